#include "page_report.hpp"

#include <fmt/format.h>

#include "check/judge/report.hpp"
#include "check/judge/report_formats.hpp"
#include "check/judge/run_report.hpp"
#include "common/text/quoting.hpp"
#include "exports.hpp"

namespace minmoves {
namespace {

// Apart from the lesson's.
std::string broken_rules_in_json(const Scorecard& card, std::optional<std::size_t> taught) {
  std::vector<std::size_t> broken;
  for (std::size_t rule = 0; rule < card.size(); ++rule) {
    if (card[rule].failure && rule != taught) broken.push_back(rule);
  }
  return json_array(broken, [&](std::size_t rule) {
    const FailedQuery& failure = *card[rule].failure;
    return fmt::format(R"({{"name":"{}","query":"{}","outcome":{}}})", walk_rules[rule],
                       to_line(failure.query), json_string(outcome_in_words(failure)));
  });
}

std::string run_words_in_json(const Result<Run, std::string>& run) {
  if (!run) return fmt::format(R"({{"none":{}}})", json_string(no_run_in_words(run.error())));
  std::vector<std::string> remarks;
  for (std::size_t i = 0; i <= run->steps.size(); ++i) remarks.push_back(remark_before(i, *run));
  return fmt::format(R"({{"hint":{},"remarks":{}}})", json_string(values_are_shown),
                     json_array(remarks, json_string));
}

std::string lesson_words_in_json(const Report& report) {
  if (!report.lesson) return "null";
  const auto& [failure, rule, run] = *report.lesson;
  return fmt::format(
      R"({{"kind":{},"mistake":{},"printed":{},"run":{},"smallest":{},"broken":{},"ticks":{}}})",
      json_string(rule ? kind_in_words(report) : ""),
      json_string(report.mistake != nullptr ? mistake_in_words(*report.mistake) : ""),
      json_string(first_and_last_lines(failure.printed, 20)), run_words_in_json(run),
      json_string(smallest_in_words(report)),
      broken_rules_in_json(report.rules.value_or(Scorecard()), rule), json_string(ticks_mean));
}

}  // namespace

std::string report_for_page(const std::string& file, const Report& report,
                            std::string_view arguments, bool awaits_run) {
  const Ruling& shown = report.lesson ? report.lesson->failure.ruling : report.ruling;
  return fmt::format(
      R"({{"report":{{{},"cause":{},"quoted":{},"line":{},"notes":{},"score":"{}","words":{},"arguments":{},"awaits_run":{}}}}})",
      json_members(file, report), json_string(cause_in_words(shown)), json_string(shown.quoted),
      shown.line, json_string(joined(report.notes, "\n")),
      score_in_words(report.rules.value_or(Scorecard())), lesson_words_in_json(report),
      json_string(arguments), awaits_run);
}

}  // namespace minmoves
