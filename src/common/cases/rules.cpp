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
  needed[rule::large] = std::max(query.target.x, query.target.y) > small_limit;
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

std::string_view sentence_of(std::size_t rule, const Case& query) {
  CasePoint last = query.target;
  const bool is_stuck = walk_back(query.start, last, [](const auto&) {}) == Ending::odd;
  switch (rule) {
    case rule::at_start:
      return "The walk ends when both coordinates are the start's, and counts its steps.";
    case rule::subtract:
      return "A larger coordinate below twice the other gained the other.";
    case rule::halve:
      return "An even coordinate of at least twice the other was doubled.";
    case rule::odd:
      return "An odd coordinate above twice the other comes from nowhere.";
    case rule::no_route:
      return is_stuck ? "A walk that gets stuck on the way gives -1, however many steps it took."
                      : "A walk that passes the start gives -1.";
    case rule::axis:
      return is_stuck && is_on_an_axis(last)
                 ? "On an axis, a move can only double, so an odd coordinate comes from nowhere."
                 : "On an axis, an even coordinate was doubled.";
    case rule::diagonal:
      return starts_off_the_axes(query)
                 ? "(a, a) comes only from an axis, so no move from a start off the axes leads to "
                   "it."
                 : "(a, a) comes from (0, a) or (a, 0), whichever shares the start's zero.";
    case rule::origin:
      return "(0, 0) never moves, so it reaches only itself.";
    default:
      return "Numbers up to 10^9 follow the same rules, and take at most 43 steps.";
  }
}

std::size_t rule_tried_by(const Case& query) {
  const RuleSet needed = rules_needed(query);
  std::size_t last = rule::large;
  while (!needed[last]) --last;
  return last;
}

}  // namespace minmoves
