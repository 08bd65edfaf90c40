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
  return fmt::format(R"({},"expected":{},"got":{},"proven_minimal":{},"ending":"{}")",
                     json_members(widened(failure.query)), true_answer(failure.query), got,
                     failure.proven_minimal, name_of(failure.ruling.verdict));
}

std::string failure_in_json(const std::optional<FailedQuery>& failure) {
  return failure ? '{' + members_of(*failure) + '}' : "null";
}

std::string values_in_json(const NamedValues& values) {
  std::vector<std::string> members;
  members.reserve(values.size());
  for (const auto& [name, value] : values)
    members.push_back(json_string(name) + ':' + json_string(value));
  return '{' + joined(members, ",") + '}';
}

std::string run_in_json(const Result<Run, std::string>& run) {
  if (!run) return "null";
  return json_array(run->steps, [](const RunStep& step) {
    return fmt::format(
        R"({{"line":{},"code":{},"values":{},"old_values":{},"outcome":{},"depth":{}}})", step.line,
        json_string(step.code), values_in_json(step.values), values_in_json(step.old_values),
        json_string(step.outcome), step.depth);
  });
}

std::string path_in_json(const Path* path) {
  if (path == nullptr) return "null";
  const auto pair = [](const HeldPoint& point) { return fmt::format("[{},{}]", point.x, point.y); };
  return fmt::format(R"({{"names":{},"points":{},"parts":"{}","lines":[{}]}})",
                     json_array(path->names, json_string), json_array(path->points, pair),
                     name_of(path->parts), fmt::join(path->lines, ","));
}

std::string lesson_in_json(const std::optional<Lesson>& lesson) {
  if (!lesson) return "null";
  const auto& [failure, rule, run] = *lesson;
  std::size_t left_out = 0;
  for (std::size_t i = 0; run && i < run->steps.size(); ++i)
    left_out += run->steps[i].left_out_before;
  return fmt::format(
      R"({{{},"line":{},"rule":{},"run":{},"steps_left_out":{},"steps_repeating":{},"why_no_run":{},"path":{}}})",
      members_of(failure), failure.ruling.line == 0 ? "null" : std::to_string(failure.ruling.line),
      rule ? json_string(walk_rules[*rule]) : "null", run_in_json(run), left_out,
      run ? run->repeating : 0, run ? "null" : json_string(run.error()),
      path_in_json(lesson->path()));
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
  return fmt::format(
      R"("solution":{},"verdict":"{}","cases":{},"smallest":{},"smallest_positive":{},"message":{},"mistake":{},"printed":{},"rules":{},"lesson":{},"warnings":{},"score":{})",
      json_string(solution), name_of(report.ruling.verdict), report.cases,
      failure_in_json(report.smallest), failure_in_json(report.smallest_positive),
      json_string(message_of(report)), mistake != nullptr ? json_string(mistake->name) : "null",
      json_string(report.smallest ? first_and_last_lines(report.smallest->printed, 20) : ""),
      rules_in_json(report.rules), lesson_in_json(report.lesson),
      json_array(report.warnings, json_string),
      report.score() ? std::to_string(*report.score()) : "null");
}

std::string csv_row(std::string_view solution, Report report) {
  // The row's query must end as its verdict says.
  if (report.smallest && report.smallest->ruling.verdict != report.ruling.verdict)
    report.smallest = report.lesson->failure;
  if (report.smallest && report.smallest->fails_alone) report.ruling = report.smallest->ruling;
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
  return fmt::format("{},{},{},{},{},{},{},{}", csv_text(solution), name_of(report.ruling.verdict),
                     rules, report.mistake != nullptr ? report.mistake->name : "", failure,
                     csv_text(message_of(report)),
                     report.lesson ? to_line(report.lesson->failure.query) : "",
                     report.score() ? std::to_string(*report.score()) : "");
}

}  // namespace minmoves
