#include "check/judge/report_formats.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "check/judge/report.hpp"
#include "common/query/number.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

std::string members_of(const FailedQuery& failure) {
  std::string got = "null";
  if (failure.got) {
    const auto number = parse_integer(*failure.got);
    got = number ? json_number(*number) : json_string(*failure.got);
  }
  return fmt::format(R"({},"expected":{},"got":{},"proven_minimal":{})",
                     json_members(widened(failure.query)), true_answer(failure.query), got,
                     failure.proven_minimal);
}

std::string failure_in_json(const std::optional<FailedQuery>& failure) {
  return failure ? '{' + members_of(*failure) + '}' : "null";
}

std::string run_in_json(const Result<Run, std::string>& run) {
  if (!run) return "null";
  std::vector<std::string> steps;
  for (const RunStep& step : run->steps) {
    std::vector<std::string> values;
    values.reserve(step.values.size());
    for (const auto& [name, value] : step.values)
      values.push_back(json_string(name) + ':' + json_string(value));
    steps.push_back(fmt::format(
        R"({{"line":{},"code":{},"values":{{{}}},"outcome":{},"depth":{}}})", step.line,
        json_string(step.code), joined(values, ","), json_string(step.outcome), step.depth));
  }
  return '[' + joined(steps, ",") + ']';
}

std::string lesson_in_json(const std::optional<Lesson>& lesson) {
  if (!lesson) return "null";
  const auto& [failure, rule, run] = *lesson;
  std::size_t left_out = 0;
  for (std::size_t i = 0; run && i < run->steps.size(); ++i)
    left_out += run->steps[i].left_out_before;
  return fmt::format(
      R"({{{},"ending":"{}","line":{},"rule":{},"run":{},"steps_left_out":{},"steps_repeating":{},"why_no_run":{}}})",
      members_of(failure), name_of(failure.ruling.verdict),
      failure.ruling.line == 0 ? "null" : std::to_string(failure.ruling.line),
      rule ? json_string(walk_rules[*rule]) : "null", run_in_json(run), left_out,
      run ? run->repeating : 0, run ? "null" : json_string(run.error()));
}

std::string rules_in_json(const std::optional<Scorecard>& card) {
  if (!card) return "null";
  std::vector<std::string> members;
  for (std::size_t rule = 0; rule < card->size(); ++rule)
    members.push_back(
        fmt::format(R"("{}":"{}")", walk_rules[rule], name_of((*card)[rule].standing)));
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

}  // namespace

std::string json_members(std::string_view solution, const Report& report) {
  const Mistake* const mistake = report.mistake;
  std::vector<std::string> warnings = report.warnings;
  for (std::string& warning : warnings) warning = json_string(warning);
  return fmt::format(
      R"("solution":{},"verdict":"{}","cases":{},"smallest":{},"smallest_positive":{},"message":{},"mistake":{},"printed":{},"rules":{},"lesson":{},"warnings":[{}])",
      json_string(solution), name_of(report.ruling.verdict), report.cases,
      failure_in_json(report.smallest), failure_in_json(report.smallest_positive),
      json_string(message_of(report)), mistake != nullptr ? json_string(mistake->name) : "null",
      json_string(report.smallest ? first_and_last_lines(report.smallest->printed, 20) : ""),
      rules_in_json(report.rules), lesson_in_json(report.lesson), joined(warnings, ","));
}

std::string csv_row(std::string_view solution, const Report& report) {
  std::string rules = ",";
  if (report.rules) {
    rules = fmt::format("{},{}", rules_that_are(Standing::held, *report.rules).size(),
                        fmt::join(rules_that_are(Standing::broken, *report.rules), " "));
  }
  std::string failure = ",,";
  if (report.smallest) {
    const std::string got = report.smallest->got.value_or("");
    const auto number = parse_integer(got);
    failure =
        fmt::format("{},{},{}", to_line(report.smallest->query),
                    true_answer(report.smallest->query), number ? decimal(*number) : csv_text(got));
  }
  return fmt::format("{},{},{},{},{},{},{}", csv_text(solution), name_of(report.ruling.verdict),
                     rules, report.mistake != nullptr ? report.mistake->name : "", failure,
                     csv_text(message_of(report)),
                     report.lesson ? to_line(report.lesson->failure.query) : "");
}

}  // namespace minmoves
