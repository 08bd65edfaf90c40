#include "common/explain/trace.hpp"

namespace minmoves {

Trace trace(const Query<Number>& query, bool as_walk_back) {
  Trace result{query, walk(query.start, query.target), {}, false};
  result.is_forwards = result.reached() && !as_walk_back;
  const std::vector<Move>& moves = result.walk.moves;
  const auto record = [&](Point<Number> at, std::size_t first, std::size_t count) {
    for (std::size_t back = first; back < first + count; ++back) {
      const std::size_t number = result.is_forwards ? moves.size() + 1 - back : back;
      result.steps.push_back({number, at, step_back(query.start, at)});
      at = result.steps.back().step.before;
    }
  };
  constexpr std::size_t in_full = 48;
  constexpr std::size_t at_each_end = 6;
  record(query.target, 1, moves.size() <= in_full ? moves.size() : at_each_end);
  if (moves.size() > in_full) {
    Point<Number> at = result.walk.last;
    for (std::size_t i = 0; i < at_each_end; ++i) at = after(at, moves[i]);
    record(at, moves.size() - at_each_end + 1, at_each_end);
  }
  return result;
}

}  // namespace minmoves
