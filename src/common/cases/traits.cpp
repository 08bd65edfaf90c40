#include "common/cases/traits.hpp"

namespace minmoves {
namespace {

std::string_view step_trait(const Step<std::int64_t>& step) {
  const bool right = step.move == Move::right;
  if (step.rule == Rule::added) return right ? "x gains y" : "y gains x";
  if (step.rule == Rule::diagonal) {
    return right ? "x goes from 0 to the diagonal" : "y goes from 0 to the diagonal";
  }
  if (step.before.x == step.before.y) {
    return right ? "x doubles to exactly 2·y" : "y doubles to exactly 2·x";
  }
  return right ? "x doubles" : "y doubles";
}

std::string_view ending_trait(const Case& q, const CasePoint& last, Ending end) {
  switch (end) {
    case Ending::reached:
      return q.start == q.target ? "the start is the target" : "the walk reaches the start";
    case Ending::origin:
      return "the start is stuck at the origin";
    case Ending::odd:
      return last.x > last.y ? "x is odd and too large to be a doubling"
                             : "y is odd and too large to be a doubling";
    case Ending::passed:
      break;
  }
  return last.x < q.start.x ? "the walk passes the start in x" : "the walk passes the start in y";
}

}  // namespace

std::vector<std::string_view> traits(const Case& q) {
  std::vector<std::string_view> found;
  CasePoint at = q.target;
  const Ending end =
      walk_back(q.start, at, [&](const auto& step) { found.push_back(step_trait(step)); });
  found.push_back(ending_trait(q, at, end));
  return found;
}

}  // namespace minmoves
