#include "page_report.hpp"

#include <fmt/format.h>

#include "check/judge/path_report.hpp"
#include "check/judge/report.hpp"
#include "check/judge/report_formats.hpp"
#include "check/judge/run_report.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

std::string failing_kinds_in_json(const Report& report) {
  std::vector<std::size_t> broken;
  for (std::size_t rule = 0; report.rules && rule < walk_rules.size(); ++rule) {
    if ((*report.rules)[rule].failure) broken.push_back(rule);
  }
  return json_array(broken, [&](std::size_t rule) {
    const FailedQuery& failure = *(*report.rules)[rule].failure;
    return fmt::format(R"({{"kind":{},"query":"{}","queryInWords":"{}","outcome":{},"line":{}}})",
                       json_string(kinds_of_query[rule]), to_line(failure.query),
                       query_in_words(failure.query), json_string(failure_of_kind(rule, report)),
                       failure.ruling.line);
  });
}

std::string steps_in_json(const Run& run) {
  std::size_t index = 0;
  return json_array(run.steps, [&](const RunStep& step) {
    const std::string before = remark_before(index, run);
    const std::string after = ++index == run.steps.size() ? remark_before(index, run) : "";
    return fmt::format(
        R"({{"line":{},"outcome":{},"values":{},"remark":{},"point":{},"isParting":{}}})",
        step.line, json_string(step.outcome), json_string(values_in_words(step)),
        json_string(joined({before, after}, " ")), step.point, step.is_of_parting_round);
  });
}

std::string path_in_json(const Lesson& lesson) {
  const Path* const path = lesson.path();
  if (path == nullptr) return "null";
  return fmt::format(
      R"({{"lastShared":{},"places":{},"keepsToWalk":{},"rows":{}}})", path->last_shared,
      json_array(path->places, [](std::size_t place) { return std::to_string(place); }),
      path->keeps_to_walk(), json_string(both_paths_in_words(lesson.failure.query, *path)));
}

std::string lesson_in_json(const Report& report) {
  if (!report.lesson) return "null";
  const Lesson& lesson = *report.lesson;
  return fmt::format(
      R"({{"query":"{}","outcome":{},"sentences":{},"printed":{},"steps":{},"noRun":{},"path":{}}})",
      to_line(lesson.failure.query), json_string(outcome_in_words(lesson.failure)),
      json_string(lesson_in_words(lesson)),
      json_string(first_and_last_lines(lesson.failure.printed, 20)),
      lesson.run ? steps_in_json(*lesson.run) : "[]",
      json_string(lesson.run ? "" : no_run_in_words(lesson.run.error())), path_in_json(lesson));
}

}  // namespace

std::string report_for_page(const std::string& file, const Report& report,
                            std::string_view arguments) {
  const Ruling& shown = report.lesson ? report.lesson->failure.ruling : report.ruling;
  const std::string words = fmt::format(
      R"({{"lesson":{},"example":{},"mistake":{},"kinds":{},"smallest":{},"score":{}}})",
      lesson_in_json(report), json_string(example_in_words(report)),
      json_string(mistake_in_words(report)), failing_kinds_in_json(report),
      json_string(report.lesson ? smallest_in_words(report) : ""),
      json_string(score_in_words(report)));
  return fmt::format(
      R"({{"report":{{{},"cause":{},"quoted":{},"line":{},"notes":{},"words":{},"arguments":{}}}}})",
      json_members(file, report), json_string(cause_in_words(shown)), json_string(shown.quoted),
      shown.line, json_string(joined(report.notes, "\n")), words, json_string(arguments));
}

}  // namespace minmoves
