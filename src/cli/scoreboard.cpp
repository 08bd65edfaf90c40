#include "cli/scoreboard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "check/judge/report.hpp"
#include "check/judge/report_formats.hpp"
#include "cli/feedback.hpp"
#include "cli/reproduction.hpp"
#include "cli/terminal.hpp"
#include "common/files/output.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// Packed entries are the verdict, the broken rules, and each solution's text and feedback, with
// this between.
constexpr char between_fields = '\0';

std::string verdict_in_colour(Verdict verdict) {
  return coloured(name_of(verdict), verdict == Verdict::accepted ? Colour::green
                                    : is_against(verdict)        ? Colour::red
                                                                 : Colour::yellow);
}

// What --keep adds to a row.
struct Kept {
  std::string in_words;
  std::string in_csv;
  std::string in_json;
};

Kept kept_of(const Solution& solution, const std::vector<std::string>& names) {
  Kept kept;
  std::vector<std::string> members;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::optional<std::string> value =
        i < solution.kept.size() ? solution.kept[i] : std::nullopt;
    if (value) kept.in_words = joined({kept.in_words, names[i] + ": " + *value}, "; ");
    kept.in_csv += ',' + csv_text(value.value_or(""));
    members.push_back(json_string(names[i]) + ':' + (value ? json_string(*value) : "null"));
  }
  if (!names.empty()) kept.in_json = ",\"record\":{" + joined(members, ",") + '}';
  return kept;
}

}  // namespace

Scoreboard::Scoreboard(const CheckOptions& options, const Discovery& found,
                       const OutputFolder* reports)
    : options_(options), found_(found), summary_(options, found), reports_(reports) {
  if (reports != nullptr) report_folders_ = feedback_folders_for(found.solutions);
  for (const Solution& solution : found.solutions)
    name_width_ = std::max(name_width_, solution.name.size());
  std::string header = fmt::format("{},id,name", csv_header);
  for (const std::string& name : options.keep) header += ',' + csv_text(name);
  if (options.csv) print(header + '\n');
}

std::string Scoreboard::text_for(const Solution& solution, Report report) const {
  const Verdict verdict = report.ruling.verdict;
  const Kept kept = kept_of(solution, options_.keep);
  const std::string name = solution.student.empty()
                               ? std::filesystem::path(solution.name).filename().string()
                               : solution.student;
  if (options_.json) {
    return fmt::format(R"({{{},"id":{},"name":{}{}}})", json_members(solution.name, report),
                       solution.id.empty() ? "null" : json_string(solution.id), json_string(name),
                       kept.in_json) +
           '\n';
  }
  if (options_.csv) {
    return fmt::format("{},{},{}{}\n", csv_row(solution.name, report), csv_text(solution.id),
                       csv_text(name), kept.in_csv);
  }
  const bool is_named = contains(solution.name, solution.student);
  const std::string author =
      joined({is_named ? "" : solution.student, solution.id.empty() ? "" : "id: " + solution.id,
              kept.in_words},
             "; ");
  if (is_table()) {
    const std::string score = report.score() ? std::to_string(*report.score()) : "";
    // The brief of a solution that is accepted has all its notes.
    const std::string remark = verdict == Verdict::accepted ? "" : solution.note;
    return fmt::format(
        "{:<{}}  {}{:{}}{:>3}  {}\n", printable(solution.name), name_width_,
        verdict_in_colour(verdict), "", 14 - name_of(verdict).size(), score,
        joined({report_in_brief(report), printable(remark), printable(author)}, "; "));
  }
  report.notes.push_back(author);
  std::string text = fmt::format("{}: {}\n{}", printable(solution.name), verdict_in_colour(verdict),
                                 report_in_full(report));
  if (!report.smallest) return text;
  // Named alone, a file that was found in a folder would lose the helpers that lie further up.
  CheckOptions again = options_;
  const std::string& folder = solution.own_files.folder;
  const bool is_found_below =
      !folder.empty() && solution.path == solution.file &&
      !std::filesystem::equivalent(folder, std::filesystem::absolute(solution.path).parent_path());
  if (is_found_below) again.allowed.push_back(folder);
  return text + '\n' + reproduction(report.lesson->failure, again, solution.name);
}

std::string Scoreboard::entries_for(const std::vector<std::size_t>& equals,
                                    const Report& report) const {
  std::string entries = fmt::format(
      "{}{}{}", name_of(report.ruling.verdict), between_fields,
      fmt::join(rules_that_are(Standing::broken, report.rules.value_or(Scorecard())), " "));
  const std::string& judged_file = found_.solutions[equals.front()].file;
  for (const std::size_t index : equals) {
    const Solution& solution = found_.solutions[index];
    Report own = report;
    rename_file(own, judged_file, solution.file);
    own.notes.push_back(solution.note);
    entries += between_fields + text_for(solution, own);
    entries += between_fields + (reports_ != nullptr ? feedback_on(solution, own, options_) : "");
  }
  return entries;
}

void Scoreboard::add(const std::vector<std::size_t>& equals, std::string_view entries) {
  const std::vector<std::string_view> fields = split(entries, between_fields);
  for (std::size_t i = 0; i < equals.size(); ++i) {
    summary_.count(found_.solutions[equals[i]], verdict_named(fields.at(0)).value(), fields.at(1));
    waiting_[equals[i]] = fields.at(2 + 2 * i);
    if (reports_ != nullptr)
      reports_->write(report_folders_[equals[i]] + "/feedback.txt", fields.at(3 + 2 * i));
  }
  Progress::clear();
  for (; waiting_.contains(printed_); ++printed_) print(waiting_.extract(printed_).mapped());
}

int Scoreboard::finish() const {
  const int code = summary_.exit_code();
  if (is_for_programs() || !is_table()) {
    for (const std::string& line :
         summary_.has_news() ? summary_.lines() : std::vector<std::string>())
      note(line);
  } else {
    std::string text = "\n";
    for (const std::string& line : summary_.lines()) text += printable(line) + '\n';
    if (code == exit_found_wrong) {
      text += summary_.rules_broken();
      if (reports_ == nullptr) text += "Check one by its name for its full report.\n";
    }
    print(text);
  }
  return code;
}

}  // namespace minmoves
