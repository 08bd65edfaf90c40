#include "common/cases/rules.hpp"

namespace minmoves {
namespace {

bool is_on_an_axis(const CasePoint& point) { return point.x == 0 || point.y == 0; }

std::size_t rule_of_step(const Step<std::int64_t>& step) {
  if (step.rule == Rule::added) return rule::subtract;
  if (step.rule == Rule::diagonal) return rule::diagonal;
  return is_on_an_axis(step.before) ? rule::axis : rule::halve;
}

}  // namespace

RuleSet rules_needed(const Case& query) {
  RuleSet needed;
  needed[rule::large] = !is_small(query);
  if (query.start == CasePoint{}) return needed.set(rule::origin);

  CasePoint at = query.target;
  const Ending end =
      walk_back(query.start, at, [&](const auto& step) { needed.set(rule_of_step(step)); });
  if (end == Ending::reached) return needed.set(rule::at_start);
  if (end == Ending::odd) needed.set(is_on_an_axis(at) ? rule::axis : rule::odd);
  const bool has_stepped = at != query.target;
  needed[rule::no_route] = end == Ending::passed || has_stepped;
  return needed;
}

std::size_t rule_tried_by(const Case& query) {
  const RuleSet needed = rules_needed(query);
  std::size_t last = rule::large;
  while (!needed[last]) --last;
  return last;
}

}  // namespace minmoves
