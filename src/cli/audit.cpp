#include "data/testdata/audit.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "common/explain/explain.hpp"
#include "common/files/output.hpp"
#include "common/query/number.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"
#include "data/formats/answers.hpp"
#include "data/testdata/data_files.hpp"

namespace minmoves {
namespace {

std::string survivors_in_words(const Audit::Strength& strength) {
  if (!strength.is_measured)
    return "  Against the known mistakes it is not measured, as no case is within the "
           "constraints.\n";
  const std::string tried =
      strength.is_sample ? fmt::format("the first and the last {} cases (--strict tries all)",
                                       with_commas(Audit::sample_size))
                         : "the data";
  if (strength.survivors.empty()) {
    return fmt::format("  Each of the {} known mistakes fails on {}.\n", known_mistakes().size(),
                       tried);
  }
  std::string text =
      fmt::format("  {} of the {} known mistakes would pass {}. Add these cases to stop them:\n",
                  strength.survivors.size(), known_mistakes().size(), tried);
  std::vector<Case> shown;
  for (const auto& [mistake, only_mirrored, stoppers] : strength.survivors) {
    std::string remark = only_mirrored ? ", with x and y exchanged" : "";
    if (!mistake->size.empty()) remark = fmt::format(", taken to fail with {}", mistake->size);
    if (mistake->memo_key != nullptr) remark = ", if both run in one process";
    for (const Case& query : stoppers) {
      if (std::find(shown.begin(), shown.end(), query) != shown.end()) continue;
      shown.push_back(query);
      text += fmt::format("    {:<45} # {}{}\n",
                          fmt::format("{} {}", to_line(query), true_answer(query)), mistake->name,
                          remark);
    }
  }
  return text;
}

std::string strength_in_words(const Audit& audit, const Audit::Strength& strength) {
  if (audit.cases() == 0)
    return "\nKattis would run none of these cases, so they stop no mistake.\n";
  const double share =
      100.0 * static_cast<double>(audit.unreachable()) / static_cast<double>(audit.cases());
  const std::string longest =
      audit.longest() < 0 ? "none"
                          : counted(static_cast<std::size_t>(audit.longest()), "move", "moves");
  return "\nStrength of the data:\n" +
         fmt::format("  answer -1:      {} of {} ({:.0f}%)\n", audit.unreachable(), audit.cases(),
                     share) +
         fmt::format("  duplicates:     {}\n", audit.duplicates()) +
         fmt::format("  longest route:  {} (the constraints allow {})\n", longest, longest_route) +
         survivors_in_words(strength);
}

class Auditor : public DataSink {
 public:
  explicit Auditor(const AuditOptions& options) : DataSink("audit", true), options_(options) {}

  void take(const Entry& entry) override {
    if (entry.lacks_output) return reject({"the example has an input but no output", entry.line});
    if (!entry.claim) return note_unanswered(entry);
    waiting_.push_back(entry);
    // Huge numbers gain nothing by waiting, and would fill the memory.
    const bool is_huge = std::holds_alternative<Query<Number>>(entry.query);
    if (is_huge || waiting_.size() == entries_at_once) check_waiting();
  }

  void end_file() override { check_waiting(); }

  void reject(const Error& error) override {
    check_waiting();
    ++unreadable_;
    remark(error.line, "unreadable: " + error.cause, 0);
  }

  void take_note(std::size_t line, const std::string& text) override {
    remark(line, "note: " + text, 0);
  }

  void note_empty_file() override {
    if (counts_in_full(empty_files_)) remark(0, "note: it holds no test case", empty_files_);
  }

  Result<int> finish() {
    const Audit::Strength strength =
        audit_.claims() > 0 ? audit_.strength(options_.strict) : Audit::Strength{};
    const std::string text =
        summary() + (audit_.claims() > 0 ? strength_in_words(audit_, strength) : "");
    Progress::clear();
    if (!options_.json) output_.write(text);
    output_.flush();
    if (options_.json) std::fputs(text.c_str(), stderr);
    if (audit_.claims() == 0)
      return error("found no claim to audit: a claim is a query with its expected answer");
    const bool is_unfit = !strength.stops_all() || outside_ > 0;
    if (audit_.wrong() > 0 || (options_.strict && is_unfit)) return exit_found_wrong;
    return unreadable_ > 0 ? exit_trouble : exit_done;
  }

 private:
  static constexpr std::size_t notes_in_full = 20;     // of each kind
  static constexpr std::size_t entries_at_once = 256;  // for the vector kernel

  void check_waiting() {
    const std::vector<std::int64_t> answers = answers_of(waiting_);
    for (std::size_t i = 0; i < answers.size(); ++i) check(waiting_[i], answers[i]);
    waiting_.clear();
  }

  void note_unanswered(const Entry& entry) {
    if (!counts_in_full(unanswered_)) return;
    check_waiting();  // so that the messages keep the order of the file
    remark(entry.line, "note: no expected answer stands beside " + to_text(entry.wide_query()),
           unanswered_);
  }

  void check(const Entry& entry, std::int64_t answer) {
    const Audit::Checked checked = audit_.check(entry, answer, is_file_run);
    if (options_.json) {
      output_.write(fmt::format("{{\"file\":{},\"line\":{},{},\"claimed\":{},\"moves\":{}}}\n",
                                json_string(file), entry.line, json_members(entry.wide_query()),
                                json_number(entry.wide_claim()), answer));
    } else if (!checked.is_right) {
      const Query<Number> query = entry.wide_query();
      Progress::clear();
      output_.write(located(
          file, entry.line,
          fmt::format("{} {} is claimed to be {}, but is {}: {}\n", coloured("wrong:", Colour::red),
                      to_text(query), shortened(entry.wide_claim()), answer,
                      reason(query, walk(query.start, query.target)))));
    }
    if (!checked.is_allowed && counts_in_full(outside_)) {
      remark(entry.line,
             "note: " + to_text(entry.wide_query()) + " is outside the statement's constraints",
             outside_);
    }
    if (progress_.due()) progress_.show(counted(audit_.claims(), "claim", "claims") + " checked");
  }

  static bool counts_in_full(std::size_t& count) { return ++count <= notes_in_full; }

  void remark(std::size_t line, const std::string& text, std::size_t count) {
    output_.flush();
    note(located(file, line,
                 count == notes_in_full ? text + "; further ones are only counted" : text));
  }

  std::string summary() const {
    std::string text =
        fmt::format("{}: {} wrong", counted(audit_.claims(), "claim", "claims"), audit_.wrong());
    if (unreadable_ > 0) text += fmt::format("; {} more could not be read", unreadable_);
    if (outside_ > 0) text += fmt::format("; {} outside the constraints", outside_);
    if (unanswered_ > 0)
      text += fmt::format("; {} with no expected answer", counted(unanswered_, "query", "queries"));
    if (empty_files_ >= notes_in_full)
      text += fmt::format("; {} with no test case", counted(empty_files_, "file", "files"));
    return text + ".\n" + passed_over();
  }

  const AuditOptions& options_;
  Output output_;
  Progress progress_;
  Audit audit_;
  std::vector<Entry> waiting_;
  std::size_t unreadable_ = 0, outside_ = 0, unanswered_ = 0, empty_files_ = 0;
};

}  // namespace

Result<int> audit_command(const AuditOptions& options, const Operands& paths) {
  Auditor auditor(options);
  for (const std::string& path : or_standard_input(paths)) read_test_data(path, auditor);
  return auditor.finish();
}

}  // namespace minmoves
