#include "data/testdata/data_files.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <set>

#include "common/files/folder.hpp"
#include "common/query/case_values.hpp"
#include "common/source/syntax.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"
#include "data/formats/answers.hpp"
#include "data/formats/reader.hpp"
#include "data/formats/sign.hpp"
#include "data/testdata/file_relay.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> sibling(fs::path file, std::initializer_list<const char*> extensions) {
  for (const char* extension : extensions) {
    if (std::error_code ignored; fs::is_regular_file(file.replace_extension(extension), ignored))
      return file;
  }
  return std::nullopt;
}

// Gives each query the next line of another file as its claim.
class WithAnswers : public EntrySink {
 public:
  WithAnswers(std::string_view answers, std::string name, EntrySink& next)
      : EntrySink(Purpose::queries),
        answers_(trimmed(answers)),
        name_(std::move(name)),
        next_(next) {}

  void take(const Entry& query) override {
    if (answers_.empty())
      return next_.reject({name_ + " has no answer for this query", query.line});
    Entry entry = query;
    const auto claimed = add_claim(entry, next_answer());
    claimed ? next_.take(entry) : next_.reject(claimed.error());
  }
  void reject(const Error& error) override {
    next_answer();
    next_.reject(error);
  }
  Result<> finish() const {
    return answers_.empty() ? Result<>()
                            : error(name_ + " has more answers than there are queries");
  }

 private:
  std::string_view next_answer() {
    const std::string_view line = eat_line(answers_);
    answers_ = trimmed(answers_);
    return line;
  }

  std::string_view answers_;
  std::string name_;
  EntrySink& next_;
};

Result<> read_file(const std::string& file, const DataSink& user, bool is_in_folder,
                   EntrySink& sink) {
  const auto answer_file = file.ends_with(".in") ? sibling(file, {".ans", ".out"}) : std::nullopt;
  if (file.ends_with(".in") && !answer_file && is_in_folder && user.needs_answers)
    return error("there is no .ans or .out file beside it", 1);
  Input input(file, user.command_for_pipe);
  if (!answer_file) return read_entries(input, file, sink);

  const std::string name = printable(fs::path(*answer_file).filename().string());
  Input answer_input(*answer_file);
  const std::string_view answers = answer_input.peek(SIZE_MAX);
  if (!answer_input.status()) return error(located(name, 0, answer_input.status().error().cause));
  WithAnswers paired(answers, name, sink);
  return read_entries(input, file, paired).and_then([&] { return paired.finish(); });
}

// Passes over what a file in a folder says of other problems.
class FolderFilter : public EntrySink {
 public:
  FolderFilter(EntrySink& next, bool has_sign, bool takes_bare_rows)
      : EntrySink(Purpose::claims),
        next_(next),
        has_sign_(has_sign),
        takes_bare_rows_(takes_bare_rows) {}

  void take(const Entry& entry) override {
    has_bare_rows_ = has_bare_rows_ || entry.is_bare_row;
    if ((entry.in_arrays && !has_sign_) || (entry.is_bare_row && !takes_bare_rows_)) {
      ++dropped_;
      return;
    }
    has_queries_ = true;
    release_doubts();
    ++passed_on_;
    next_.take(entry);
  }

  void reject(const Error& error) override {
    if (error.kind == Error::other_problem ||
        (error.kind == Error::bare_row && !takes_bare_rows_)) {
      ++dropped_;
    } else if (error.kind == Error::other_call || error.kind == Error::other_record) {
      next_.reject(error);
    } else if (error.kind != Error::not_text) {
      doubts_.push_back(error);
      if (has_queries_ || error.kind != Error::other_shape) release_doubts();
    }
  }

  std::size_t passed_on() const { return passed_on_; }
  std::size_t dropped() const { return dropped_; }
  bool has_dropped_bare_rows() const { return has_bare_rows_ && !takes_bare_rows_; }

 private:
  void release_doubts() {
    passed_on_ += doubts_.size();
    for (const Error& error : doubts_) next_.reject(error);
    doubts_.clear();
  }

  EntrySink& next_;
  bool has_sign_;
  bool takes_bare_rows_;
  bool has_bare_rows_ = false;
  bool has_queries_ = false;
  std::vector<Error> doubts_;  // data of another shape, which is an error only beside queries
  std::size_t passed_on_ = 0;
  std::size_t dropped_ = 0;
};

// Whether claims bear out that they are about this problem. Another problem's are often right by
// chance where the answer is -1, 0 or 1, but hardly ever where it is more.
class Corroboration : public EntrySink {
 public:
  Corroboration() : EntrySink(Purpose::claims) {}

  void take(const Entry& entry) override {
    if (!entry.claim || entry.in_arrays || entry.is_in_other_record) return;
    const std::int64_t answer = answers_of({&entry, 1})[0];
    const auto* const claim = std::get_if<std::int64_t>(&*entry.claim);
    const bool is_right = claim != nullptr && *claim == answer;
    ++claims_;
    right_ += is_right ? 1 : 0;
    has_right_route_ = has_right_route_ || (is_right && answer >= 2);
  }
  void reject(const Error&) override {}

  std::size_t claims() const { return claims_; }
  bool is_borne_out() const { return has_right_route_ && 3 * right_ >= claims_; }

 private:
  std::size_t claims_ = 0;
  std::size_t right_ = 0;
  bool has_right_route_ = false;
};

bool holds_plain_data(const std::string& file) {
  Input input(file);
  return is_plain_data(input, file);
}

class FolderReader {
 public:
  FolderReader(std::vector<std::string> files, DataSink& sink)
      : files_(std::move(files)), sink_(sink) {
    std::erase_if(files_, [](const std::string& file) {
      return (file.ends_with(".ans") || file.ends_with(".out")) && sibling(file, {".in"});
    });
    for (const fs::path file : files_) {
      if (file.filename() == "problem.yaml") packages_.insert(file.parent_path());
    }
    sink_.files_passed_over += std::erase_if(
        files_, [&](const std::string& file) { return is_meant_to_be_invalid(file); });
    for (const std::string& file : files_) {
      const Sign sign = sign_of(file);
      if (sign != Sign::none) signed_.insert(file);
      if (sign == Sign::full) signed_places_.insert(place_of(file));
    }
  }

  void read() {
    std::map<std::string, Corroboration> evidence;
    std::map<std::string, std::size_t> claims_in_doubt;  // by file
    for (const std::string& file : files_) {
      if (needs_no_evidence(file)) continue;
      Corroboration& of_unit = evidence[unit_of(file)];
      const std::size_t before = of_unit.claims();
      read_file(file, sink_, true, of_unit).has_value();
      claims_in_doubt[file] = of_unit.claims() - before;
    }
    for (const std::string& file : files_) {
      if (!claims_in_doubt.contains(file) ||
          (evidence[unit_of(file)].is_borne_out() && holds_plain_data(file))) {
        read_one(file);
      } else {
        ++sink_.files_passed_over;
        pass_over_claims(file, claims_in_doubt[file]);
      }
    }
  }

 private:
  // A NAME.in holds a case or two, so those of a directory are weighed together.
  static std::string unit_of(const std::string& file) {
    return file.ends_with(".in") ? fs::path(file).parent_path().string() : file;
  }

  // The Kattis package that holds the file, or else its directory.
  fs::path place_of(const fs::path& file) const {
    for (fs::path above = file.parent_path(); above.has_relative_path();
         above = above.parent_path()) {
      if (packages_.contains(above)) return above;
    }
    return file.parent_path();
  }

  // A Kattis package tests its validators with data/invalid_input and its like.
  bool is_meant_to_be_invalid(const fs::path& file) const {
    const fs::path place = place_of(file);
    return packages_.contains(place) &&
           file.lexically_relative(place).string().starts_with("data/invalid_");
  }

  bool is_run(const fs::path& file) const {
    const fs::path place = place_of(file);
    const std::string name = file.lexically_relative(place);
    const bool is_case = name.ends_with(".in") && sibling(file, {".ans"});
    return !packages_.contains(place) ||
           (is_case && (name.starts_with("data/sample/") || name.starts_with("data/secret/")));
  }

  bool needs_no_evidence(const std::string& file) const {
    const Syntax* const syntax = syntax_named(extension_of(file));
    const bool is_source_code = syntax != nullptr && !syntax->is_data;
    if (signed_.contains(file) || (signed_.empty() && !is_source_code)) return true;
    Input input(file);
    const bool cannot_be_opened =
        !input.status() && input.status().error().kind == Error::unreadable;
    return cannot_be_opened ||
           (signed_places_.contains(place_of(file)) && is_plain_data(input, file));
  }

  void read_one(const std::string& file) {
    sink_.is_file_run = is_run(file);
    FileRelay relay(sink_, file);
    FolderFilter filter(relay, signed_.contains(file),
                        names_the_problem(file, true) || holds_plain_data(file));
    if (const auto done = read_file(file, sink_, true, filter); !done) filter.reject(done.error());
    relay.finish();
    if (filter.passed_on() == 0) ++sink_.files_passed_over;
    if (filter.passed_on() > 0 || filter.has_dropped_bare_rows())
      pass_over_claims(file, filter.dropped());
  }

  void pass_over_claims(const std::string& file, std::size_t count) {
    sink_.claims_passed_over += count;
    if (count > 0) sink_.files_with_such_claims.push_back(file);
  }

  std::vector<std::string> files_;
  DataSink& sink_;
  std::set<fs::path> packages_;
  std::set<std::string> signed_;
  std::set<fs::path> signed_places_;
};

}  // namespace

std::string DataSink::passed_over() const {
  constexpr std::size_t most_named = 3;
  std::string text;
  if (claims_of_other_records > 0)
    text +=
        fmt::format("Passed over {} in records whose id and text show no sign of this problem.\n",
                    counted(claims_of_other_records, "claim", "claims"));
  if (files_passed_over > 0) {
    text += fmt::format("Passed over {} with no test of this problem.\n",
                        counted(files_passed_over, "file", "files"));
  }
  if (claims_passed_over == 0) return text;
  const std::size_t count = files_with_such_claims.size();
  text += fmt::format("Passed over {} to be another problem's, in",
                      counted(claims_passed_over, "claim that seems", "claims that seem"));
  for (std::size_t i = 0; i < std::min(count, most_named); ++i)
    text += (i == 0 ? " " : ", ") + printable(files_with_such_claims[i]);
  if (count > most_named) text += " and " + counted(count - most_named, "more file", "more files");
  return text + ". If any is about this problem, audit that file by name.\n";
}

void read_test_data(const std::string& path, DataSink& sink) {
  if (std::vector<std::string> files = files_under(path); files != std::vector{path})
    return FolderReader(std::move(files), sink).read();
  sink.is_file_run = true;
  FileRelay relay(sink, path);
  if (const auto done = read_file(path, sink, false, relay); !done) relay.reject(done.error());
  relay.finish();
  if (relay.is_empty()) sink.note_empty_file();
}

}  // namespace minmoves
