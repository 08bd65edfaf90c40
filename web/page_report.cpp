#include "page_report.hpp"

#include <fmt/format.h>

#include "exports.hpp"
#include "judge/report.hpp"
#include "judge/report_formats.hpp"
#include "text/quoting.hpp"

namespace minmoves {
namespace {

std::string broken_rules_in_json(const Scorecard& card) {
  std::vector<std::size_t> broken;
  for (std::size_t rule = 0; rule < card.size(); ++rule) {
    if (card[rule].failure) broken.push_back(rule);
  }
  return json_array(broken, [&](std::size_t rule) {
    const FailedQuery& failure = *card[rule].failure;
    return fmt::format(R"({{"name":"{}","sentence":{},"query":"{}","outcome":{},"as_if":{}}})",
                       walk_rules[rule], json_string(sentence_of(rule, failure.query)),
                       to_line(failure.query), json_string(outcome_in_words(failure)),
                       json_string(as_if_in_rule(rule, card)));
  });
}

std::string last_steps_in_json(const std::optional<SolverSteps>& last) {
  if (!last) return "null";
  const auto in_json = [](const SolverStep& step) {
    return fmt::format(R"({{"line":{},"code":{},"effect":{}}})", step.line, json_string(step.code),
                       json_string(step.effect));
  };
  return fmt::format(R"({{"query":"{}","steps":{}}})", to_line(last->query),
                     json_array(last->steps, in_json));
}

}  // namespace

std::string report_for_page(const std::string& file, const Report& report,
                            std::string_view arguments) {
  const Scorecard card = report.rules.value_or(Scorecard());
  return fmt::format(
      R"({{"report":{{{},"as_if":{},"how_small":{},"score":"{}","broken":{},"last_steps":{},"cause":{},"quoted":{},"line":{},"notes":{},"arguments":{}}}}})",
      json_members(file, report), json_string(as_if_of_whole(report)),
      json_string(report.smallest ? how_small(*report.smallest, report) : ""), score_in_words(card),
      broken_rules_in_json(card), last_steps_in_json(report.last_steps),
      json_string(cause_in_words(report.ruling)), json_string(report.ruling.quoted),
      report.ruling.line, json_string(joined(report.notes, "\n")), json_string(arguments));
}

}  // namespace minmoves
