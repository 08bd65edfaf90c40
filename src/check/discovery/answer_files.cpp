#include "check/discovery/answer_files.hpp"

#include <fmt/format.h>

#include "check/discovery/notebook.hpp"
#include "check/discovery/records.hpp"
#include "check/discovery/sheet.hpp"
#include "common/text/quoting.hpp"
#include "data/formats/sign.hpp"

namespace minmoves {
namespace {

using Records = std::vector<AnswerRecord>;
using Choice = std::vector<bool>;  // for each record, whether it is this problem's

bool has_answer_that(const AnswerRecord& record, bool (*test)(std::string_view)) {
  return std::any_of(record.answers.begin(), record.answers.end(),
                     [&](const auto& answer) { return answer && test(*answer); });
}

template <class Test>
Choice choice_of(const Records& records, Test is_ours) {
  Choice choice;
  std::transform(records.begin(), records.end(), std::back_inserter(choice), is_ours);
  return choice;
}

// An id is this problem's if any of its records shows that.
Choice by_problem(const Records& records) {
  std::set<std::string_view> our_ids;
  Choice choice = choice_of(records, [&](const AnswerRecord& record) {
    const bool is_ours = our_ids.contains(record.id) || names_the_problem(record.title, true) ||
                         prompt_opens_solver(record.prompt.text) ||
                         has_answer_that(record, answer_defines_solver);
    if (is_ours && !record.id.empty()) our_ids.insert(record.id);
    return is_ours;
  });
  for (std::size_t i = 0; i < records.size(); ++i)
    choice[i] = choice[i] || our_ids.contains(records[i].id);
  return choice;
}

// A refusal or a failed request shows no problem, so the whole file has to.
Result<Choice> by_request(const Records& records) {
  const auto is_numbered = [](const AnswerRecord& record) {
    return names_the_problem(record.id, true);
  };
  // Then the 3609 only counts the requests.
  const auto solves_ours_without_number = [&](const AnswerRecord& record) {
    return !is_numbered(record) && has_answer_that(record, answer_defines_solver);
  };
  if (std::any_of(records.begin(), records.end(), is_numbered) &&
      std::none_of(records.begin(), records.end(), solves_ours_without_number))
    return choice_of(records, is_numbered);
  for (const AnswerRecord& record : records) {
    if (!has_answer_that(record, answer_solves_other_problem)) continue;
    return error(
        fmt::format(
            "the request {} holds another problem's code, and the ids do not show which requests "
            "are this problem's; give a part that theirs have in common with --id",
            excerpt(record.id)),
        record.line);
  }
  return Choice(records.size(), true);
}

Result<Choice> which_are_ours(const Records& records, const RecordOptions& options) {
  if (options.id)
    return choice_of(records, [&](const AnswerRecord& record) {
      return contains(record.id.empty() ? record.student : record.id, *options.id);
    });
  const Ids ids = records.empty() ? Ids::problems : records.front().ids;
  if (ids == Ids::students) return Choice(records.size(), true);
  return ids == Ids::requests ? by_request(records) : by_problem(records);
}

bool opens_json(Input& input) {
  const Tokens t(input.peek(1 << 12).substr(0, 1 << 12), syntax::words);
  std::size_t brackets = 0;
  while (t[brackets].is_any("[ {")) ++brackets;
  return brackets > 0 && t[brackets].is("\"");
}

// On standard input, only a quoted cell that holds a solver tells a sheet from code.
bool is_sheet(std::string_view path, Input& input) {
  if (path != "-") return is_listed(folded(extension_of(path)), "csv tsv");
  const std::string_view text = input.whole().value_or("");
  if (input.peek_line().find_first_of(",;\t") == npos || opens_json(input)) return false;
  const std::vector<Sheet::Row> rows = sheet_in(text).value_or(Sheet()).rows;
  return std::any_of(rows.begin(), rows.end(), [](const Sheet::Row& row) {
    return row.trouble.empty() &&
           std::any_of(row.cells.begin(), row.cells.end(), answer_holds_solver);
  });
}

class AnswerReader {
 public:
  AnswerReader(const std::string& path, const RecordOptions& options, Discovery& found)
      : path_(path), options_(options), found_(found), reader_(options) {}

  void read(Input& input) {
    Result<> done =
        opens_json(input) || !is_sheet(path_, input) ? read_json(input) : read_sheet(input);
    if (!input.status()) done = input.status();
    done = done.and_then([&] { return add_answers(); });
    if (done) return;
    const auto& [cause, line, kind] = done.error();
    found_.solutions.push_back(
        {path_, path_, error(line == 0 ? cause : fmt::format("line {}: {}", line, cause))});
  }

 private:
  Result<> read_sheet(Input& input) {
    return input.whole()
        .and_then([](std::string_view text) { return sheet_in(text); })
        .map([&](Sheet sheet) { sheet_ = std::move(sheet); });
  }

  Result<> read_json(Input& input) {
    const std::string_view first = input.peek_line();
    const bool is_a_record_a_line =
        !first.starts_with('[') && (folded(extension_of(path_)) == "jsonl" || first.ends_with('}'));
    if (!is_a_record_a_line) return read_value(input.peek(max_document_bytes + 1), 1);
    std::vector<char> storage;
    std::size_t line = 0;
    for (std::string_view block; !(block = input.lines(storage)).empty();) {
      while (!block.empty()) {
        const std::string_view text = eat_line(block);
        if (text.size() > max_line_bytes)
          return reject(
              {"the line is longer than the limit of 16 MiB; the rest of the file was not read",
               line + 1});
        if (Result<> done = read_value(text, ++line); !done) return done;
      }
    }
    return {};
  }

  Result<> read_value(std::string_view text, std::size_t line) {
    if (trimmed(text).empty()) return {};
    if (text.size() > max_document_bytes)
      return reject({"the JSON is larger than the limit of 1 GiB; write it as JSON Lines", line});
    const auto value = parser_.parse(text, line);
    if (!value) return reject(value.error());
    for (const JsonNode* const item : select(**value, "[]")) {
      if (std::optional<Sheet> sheet = sheet_in(*item)) {
        if (sheet_)
          return error("it holds several sheets; check each in a file of its own", item->line);
        sheet_ = std::move(sheet);
        continue;
      }
      if (Result<> added = reader_.add(*item, form_of(*item)); !added) return added;
    }
    return {};
  }

  // Where no record shows this problem, any may be its own, with the answer under another name.
  static bool lacks_answer_member(const Records& records, const Choice& are_ours) {
    const bool any_is_ours = std::find(are_ours.begin(), are_ours.end(), true) != are_ours.end();
    for (std::size_t i = 0; i < are_ours.size(); ++i) {
      if ((are_ours[i] || !any_is_ours) && records[i].has_answer_member) return false;
    }
    return !are_ours.empty();
  }

  Result<> add_answers() {
    const Result<AnswerRecords> read = sheet_ ? records_of(*sheet_, options_) : reader_.take();
    if (!read) return failed(read.error());
    const Records& records = read->records;
    const Result<Choice> are_ours = which_are_ours(records, options_);
    if (!are_ours) return failed(are_ours.error());
    if (lacks_answer_member(records, *are_ours)) return error(reader_.question());
    std::size_t count = 0;
    for (std::size_t i = 0; i < records.size(); ++i) {
      const AnswerRecord& record = records[i];
      if ((*are_ours)[i]) {
        for (const Result<std::string>& answer : record.answers)
          add_answer(record, answer, ++count);
      } else if (record.id.empty() && !sheet_) {
        reject({"the record has no task_id or question_id, and no solver", record.line})
            .has_value();
      } else {
        ++found_.records_passed_over;
      }
    }
    if (count == 0)
      return error(options_.id ? "no record's id holds " + excerpt(*options_.id)
                               : "it holds no answer to this problem");
    found_.forms_read.push_back(fmt::format("{} was read as {}.", path_, read->form));
    return {};
  }

  void add_answer(const AnswerRecord& record, const Result<std::string>& answer,
                  std::size_t number) {
    const std::string name = fmt::format("{}:{}", path_, number);
    const auto listing = [&](std::string_view text) {
      return listing_of_answer(text, record.prompt);
    };
    Solution solution{name, name, answer.and_then(listing), true, record.id, record.kept};
    solution.student = record.student;
    solution.is_in_sheet = sheet_.has_value();
    found_.solutions.push_back(std::move(solution));
  }

  // The rest of the file is still judged.
  Result<> reject(const Error& why) {
    found_.errors.push_back(located(path_, why.line, why.cause));
    return {};
  }

  const std::string& path_;
  const RecordOptions& options_;
  Discovery& found_;
  JsonParser parser_;
  RecordReader reader_;
  std::optional<Sheet> sheet_;
};

}  // namespace

bool is_answer_file(std::string_view path, Input& input) {
  if (path != "-") return has_name_of_answer_file(path);
  return opens_json(input) ? !is_notebook(path, input.peek(1 << 12)) : is_sheet(path, input);
}

void read_answer_file(const std::string& path, Input& input, const RecordOptions& options,
                      Discovery& found) {
  AnswerReader(path, options, found).read(input);
}

}  // namespace minmoves
