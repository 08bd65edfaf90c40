#include "discovery/answer_files.hpp"

#include <fmt/format.h>

#include <set>

#include "discovery/model_answer.hpp"
#include "discovery/records.hpp"
#include "formats/sign.hpp"
#include "text/quoting.hpp"

namespace minmoves {
namespace {

bool shows_our_problem(const AnswerRecord& record) {
  return names_the_problem(record.title, true) ||
         std::any_of(record.answers.begin(), record.answers.end(), answer_defines_solver);
}

class AnswerReader {
 public:
  AnswerReader(const std::string& path, const RecordOptions& options, Discovery& found)
      : path_(path), options_(options), found_(found) {}

  void read(Input& input) {
    const std::string_view first = input.peek_line();
    const bool is_a_record_a_line =
        !first.starts_with('[') && (folded(extension_of(path_)) == "jsonl" || first.ends_with('}'));
    if (is_a_record_a_line) {
      read_lines(input);
    } else {
      read_value(input.peek(max_document_bytes + 1), 1);
    }
    const Result<> added = add_answers();
    if (const Result<> done = input.status() ? added : input.status(); !done)
      found_.solutions.push_back({path_, path_, failed(done.error())});
  }

 private:
  void read_lines(Input& input) {
    std::vector<char> storage;
    std::size_t line = 0;
    for (std::string_view block; !(block = input.lines(storage)).empty();) {
      while (!block.empty()) {
        const std::string_view text = eat_line(block);
        if (text.size() > max_line_bytes)
          return reject(
              {"the line is longer than the limit of 16 MiB; the rest of the file was not read",
               line + 1});
        read_value(text, ++line);
      }
    }
  }

  void read_value(std::string_view text, std::size_t line) {
    if (trimmed(text).empty()) return;
    if (text.size() > max_document_bytes)
      return reject({"the JSON is larger than the limit of 1 GiB; write it as JSON Lines", line});
    const auto value = parser_.parse(text, line);
    if (!value) return reject(value.error());
    for (AnswerRecord& record : records_in(**value, options_))
      records_.push_back(std::move(record));
  }

  // An id is this problem's if any of its records shows that, so all are read before this.
  std::vector<bool> which_are_ours() const {
    std::vector<bool> are_ours(records_.size());
    std::set<std::string_view> our_ids;
    for (std::size_t i = 0; i < records_.size(); ++i) {
      are_ours[i] = our_ids.contains(records_[i].id) || shows_our_problem(records_[i]);
      if (are_ours[i] && !records_[i].id.empty()) our_ids.insert(records_[i].id);
    }
    for (std::size_t i = 0; i < records_.size(); ++i)
      are_ours[i] = are_ours[i] || our_ids.contains(records_[i].id);
    return are_ours;
  }

  // Where no record shows this problem, any may be its own, with the answer under another name.
  Result<> find_answer_member(const std::vector<bool>& are_ours) const {
    const bool any_is_ours = std::find(are_ours.begin(), are_ours.end(), true) != are_ours.end();
    std::set<std::string> members;
    for (std::size_t i = 0; i < records_.size(); ++i) {
      if (any_is_ours && !are_ours[i]) continue;
      if (records_[i].has_answer_member) return {};
      members.insert(records_[i].members.begin(), records_[i].members.end());
    }
    const std::string names = joined({members.begin(), members.end()}, ", ");
    if (names.empty()) return {};
    return error(
        fmt::format("no record has its answer in {}. Their members are {:.300}; name the right one "
                    "with --field",
                    joined(answer_members(options_), " or "), names));
  }

  Result<> add_answers() {
    const std::vector<bool> are_ours = which_are_ours();
    if (Result<> has_member = find_answer_member(are_ours); !has_member) return has_member;
    std::size_t count = 0;
    for (std::size_t i = 0; i < records_.size(); ++i) {
      const AnswerRecord& record = records_[i];
      if (are_ours[i]) {
        for (const std::string& answer : record.answers) {
          const std::string name = fmt::format("{}:{}", path_, ++count);
          found_.solutions.push_back(
              {name, name, draft_of_answer(answer), true, record.id, record.kept});
        }
      } else if (record.id.empty()) {
        reject({"the record has no task_id or question_id, and no solver", record.line});
      } else {
        ++found_.records_passed_over;
      }
    }
    return count > 0 ? Result<>() : error("it holds no model's answer to this problem");
  }

  void reject(const Error& why) { found_.errors.push_back(located(path_, why.line, why.cause)); }

  const std::string& path_;
  const RecordOptions& options_;
  Discovery& found_;
  JsonParser parser_;
  std::vector<AnswerRecord> records_;
};

}  // namespace

bool is_answer_file(std::string_view path, Input& input) {
  if (path != "-") return is_listed(folded(extension_of(path)), "json jsonl");
  const std::string_view opening = input.peek(1 << 12).substr(0, 1 << 12);
  const Tokens t(opening, syntax::words);
  const bool is_notebook = t.has("cell_type");
  return (t.match(0, "{ \"") || t.match(0, "[ { \"")) && !is_notebook;
}

void read_answer_file(const std::string& path, Input& input, const RecordOptions& options,
                      Discovery& found) {
  AnswerReader(path, options, found).read(input);
}

}  // namespace minmoves
