#include "cli/scoreboard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/reproduction.hpp"
#include "cli/terminal.hpp"
#include "files/output.hpp"
#include "judge/report.hpp"
#include "judge/report_formats.hpp"
#include "text/quoting.hpp"

namespace minmoves {
namespace {

// Packed entries are the verdict, the broken rules, and each solution's text, with this between.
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

// The report of one file, for another that has the same code.
Report renamed(Report report, std::string_view from, std::string_view to) {
  const auto rename = [&](Ruling& ruling) { ruling.quoted = replaced(ruling.quoted, from, to); };
  if (from == to) return report;
  rename(report.ruling);
  if (report.lesson) rename(report.lesson->failure.ruling);
  return report;
}

}  // namespace

Scoreboard::Scoreboard(const CheckOptions& options, const Discovery& found)
    : options_(options), found_(found) {
  for (const Solution& solution : found.solutions)
    name_width_ = std::max(name_width_, solution.name.size());
  std::string header(csv_header);
  for (const std::string& name : options.keep) header += ',' + csv_text(name);
  if (options.csv) print(header + '\n');
}

std::string Scoreboard::text_for(const Solution& solution, Report report) const {
  const Verdict verdict = report.ruling.verdict;
  std::string id = solution.id.empty() ? "" : "id: " + solution.id;
  const Kept kept = kept_of(solution, options_.keep);
  if (!is_for_programs()) id = joined({id, kept.in_words}, "; ");
  if (is_table() && !is_for_programs()) {
    const std::string score =
        report.rules ? fmt::format("{}/{}", rules_that_are(Standing::held, *report.rules).size(),
                                   walk_rules.size())
                     : "";
    return fmt::format("{:<{}}  {}{:{}}{:<5}{}{}\n", printable(solution.name), name_width_,
                       verdict_in_colour(verdict), "", 15 - name_of(verdict).size(), score,
                       report_in_brief(report), id.empty() ? "" : "; " + printable(id));
  }
  report.notes.push_back(id);
  if (options_.json) return '{' + json_members(solution.name, report) + kept.in_json + "}\n";
  if (options_.csv) return csv_row(solution.name, report) + kept.in_csv + '\n';
  std::string text = fmt::format("{}: {}\n{}", printable(solution.name), verdict_in_colour(verdict),
                                 report_in_full(report));
  if (report.lesson) text += '\n' + reproduction(report.lesson->failure, options_, solution.name);
  return text;
}

std::string Scoreboard::entries_for(const std::vector<std::size_t>& equals,
                                    const Report& report) const {
  std::string entries = fmt::format(
      "{}{}{}", name_of(report.ruling.verdict), between_fields,
      fmt::join(rules_that_are(Standing::broken, report.rules.value_or(Scorecard())), " "));
  const std::string& judged_file = found_.solutions[equals.front()].file;
  for (const std::size_t index : equals) {
    const Solution& solution = found_.solutions[index];
    entries += between_fields + text_for(solution, renamed(report, judged_file, solution.file));
  }
  return entries;
}

void Scoreboard::add(const std::vector<std::size_t>& equals, std::string_view entries) {
  const std::vector<std::string_view> fields = split(entries, between_fields);
  tally_[verdict_named(fields.at(0)).value()] += equals.size();
  for (std::size_t rule = 0; rule < walk_rules.size(); ++rule) {
    if (is_listed(walk_rules[rule], fields.at(1))) times_broken_[rule] += equals.size();
  }
  for (std::size_t i = 0; i < equals.size(); ++i) waiting_[equals[i]] = fields.at(2 + i);
  Progress::clear();
  for (; waiting_.contains(printed_); ++printed_) print(waiting_.extract(printed_).mapped());
}

std::string Scoreboard::summary() const {
  const std::size_t total = found_.solutions.size();
  std::vector<std::string> verdicts;
  for (const auto& [verdict, count] : tally_) {
    verdicts.push_back(fmt::format("{} {}", count, name_of(verdict)));
    if (verdict == Verdict::accepted)
      verdicts.back() += fmt::format(
          " ({:.3g}%)", 100.0 * static_cast<double>(count) / static_cast<double>(total));
  }
  if (!tally_.contains(Verdict::accepted)) verdicts.insert(verdicts.begin(), "0 accepted (0%)");
  std::string text =
      fmt::format("{}: {}", counted(total, "solution", "solutions"), fmt::join(verdicts, ", "));
  if (found_.files_passed_over > 0)
    text += fmt::format("; {} passed over", counted(found_.files_passed_over, "file", "files"));
  if (found_.records_passed_over > 0) {
    text += fmt::format("; {} passed over",
                        counted(found_.records_passed_over, "record of another problem",
                                "records of other problems"));
  }
  return text + '.';
}

int Scoreboard::finish() const {
  const bool any_wrong = std::any_of(tally_.begin(), tally_.end(),
                                     [](const auto& row) { return is_against(row.first); });
  const bool any_passed_over = found_.files_passed_over + found_.records_passed_over > 0;
  if (is_for_programs() && any_passed_over) note(summary());
  if (!is_for_programs() && (is_table() || any_passed_over)) print('\n' + summary() + '\n');
  if (!is_for_programs() && is_table() && any_wrong) {
    std::vector<std::string> broken;
    for (std::size_t rule = 0; rule < walk_rules.size(); ++rule) {
      if (times_broken_[rule] > 0)
        broken.push_back(fmt::format("{} by {}", walk_rules[rule], times_broken_[rule]));
    }
    if (!broken.empty()) print(fmt::format("Rules broken: {}.\n", fmt::join(broken, ", ")));
    print("Check one by its name for its full report.\n");
  }
  if (any_wrong) return exit_found_wrong;
  return tally_.contains(Verdict::not_judged) || !found_.errors.empty() ? exit_trouble : exit_done;
}

}  // namespace minmoves
