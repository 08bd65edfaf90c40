// The fewest moves from a start to a target, where a move adds max(x, y) to x or to y.
//
// Only one move can have led to a point, so walking back from the target finds the one route or
// shows that there is none. docs/algorithm.md has the proof. The walk only subtracts and halves,
// so it is exact over the whole non-negative range of every built-in integer type.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace minmoves {

template <class Int>
struct Point {
  Int x;
  Int y;
  friend bool operator==(const Point&, const Point&) = default;
};
template <class Int>
Point(Int, Int) -> Point<Int>;

template <class Int>
struct Query {
  Point<Int> start;
  Point<Int> target;
  friend bool operator==(const Query&, const Query&) = default;
};
template <class Int>
Query(Point<Int>, Point<Int>) -> Query<Int>;

enum class Move : char { right = 'R', up = 'U' };

// What the last move did to the larger coordinate, hi. The other one is lo.
enum class Rule {
  added,     // hi < 2·lo: it gained lo
  doubled,   // hi ≥ 2·lo
  diagonal,  // hi = lo: it was zero
};

// Why a walk back stops.
enum class Ending {
  reached,  // it is at the start
  origin,   // the start is (0, 0), which never moves
  passed,   // a coordinate is below the start's
  odd,      // hi > 2·lo, so it can only be a doubling, but it is odd
};

template <class Int>
struct Step {
  Point<Int> before;
  Move move;
  Rule rule;
};

// Why the walk back to `start` stops at `at`, or nothing if it goes on.
template <class Int>
constexpr std::optional<Ending> ending(const Point<Int>& start, const Point<Int>& at) {
  if (at == start) return Ending::reached;
  if (start.x == 0 && start.y == 0) return Ending::origin;
  if (at.x < start.x || at.y < start.y) return Ending::passed;
  const Int& hi = std::max(at.x, at.y);
  const Int& lo = std::min(at.x, at.y);
  if (hi - lo > lo && hi % 2 != 0) return Ending::odd;
  return std::nullopt;
}

// The one move that can have led to `at`, where ending(start, at) is empty.
template <class Int>
constexpr Step<Int> step_back(const Point<Int>& start, const Point<Int>& at) {
  // (a, a) follows both (0, a) and (a, 0). Only the one whose zero the start shares can lead on.
  const bool right = at.x == at.y ? start.x == 0 : at.x > at.y;
  const Int& hi = right ? at.x : at.y;
  const Int& lo = right ? at.y : at.x;
  const Rule rule = hi == lo ? Rule::diagonal : hi - lo < lo ? Rule::added : Rule::doubled;
  const Int was = rule == Rule::doubled ? static_cast<Int>(hi / 2) : static_cast<Int>(hi - lo);
  if (right) return {{was, lo}, Move::right, rule};
  return {{lo, was}, Move::up, rule};
}

// Throws std::domain_error if a coordinate is negative, and so does everything below.
template <class... Ints>
constexpr void require_coordinates(const Ints&... coordinates) {
  if (((coordinates < Ints{0}) || ...)) {
#ifdef __cpp_exceptions
    throw std::domain_error("minmoves: a coordinate is negative");
#else
    std::abort();
#endif
  }
}

// Moves `at` back until the walk ends, and calls visit(step) on the way. O(log max) steps.
template <class Int, class Visit>
constexpr Ending walk_back(const Point<Int>& start, Point<Int>& at, Visit visit) {
  require_coordinates(start.x, start.y, at.x, at.y);
  for (;;) {
    if (const auto end = ending(start, at)) return *end;
    Step<Int> step = step_back(start, at);
    visit(std::as_const(step));
    at = std::move(step.before);
  }
}

// The fewest moves from `start` to `target`, or nothing if no route exists. Allocates nothing.
template <class Int>
constexpr std::optional<std::int64_t> min_moves(Point<Int> start, Point<Int> target) {
  std::int64_t moves = 0;
  const Ending end = walk_back(start, target, [&](const Step<Int>&) { ++moves; });
  return end == Ending::reached ? std::optional(moves) : std::nullopt;
}

// The problem's own form: the fewest moves, or -1. The four may be integers of different types.
template <class Sx, class Sy, class Tx, class Ty>
  requires requires(Sx sx, Sy sy, Tx tx, Ty ty) { sx % sy % tx % ty; }
constexpr std::int64_t min_moves(Sx sx, Sy sy, Tx tx, Ty ty) {
  require_coordinates(sx, sy, tx, ty);
  // The common type holds every value of the four that is not negative.
  using Int = std::common_type_t<Sx, Sy, Tx, Ty>;
  const Point<Int> start{static_cast<Int>(sx), static_cast<Int>(sy)};
  const Point<Int> target{static_cast<Int>(tx), static_cast<Int>(ty)};
  return min_moves(start, target).value_or(-1);
}

// A finished walk back: `moves` lead forwards from `last`, where it stopped, to the target.
template <class Int>
struct Walk {
  Point<Int> last;
  std::vector<Move> moves;
  Ending ending;
};

template <class Int>
constexpr Walk<Int> walk(Point<Int> start, Point<Int> target) {
  Walk<Int> back{std::move(target), {}, {}};
  back.ending = walk_back(start, back.last, [&](const auto& s) { back.moves.push_back(s.move); });
  std::reverse(back.moves.begin(), back.moves.end());
  return back;
}

// An optional vector of the moves from `start` to `target`, in order; nothing if no route exists.
template <class Int>
constexpr auto route(Point<Int> start, Point<Int> target) {
  Walk<Int> back = walk(std::move(start), std::move(target));
  std::optional<decltype(back.moves)> moves;
  if (back.ending == Ending::reached) moves = std::move(back.moves);
  return moves;
}

// The point that `move` leads to. The caller sees to it that the sum fits in Int.
template <class Int>
constexpr Point<Int> after(Point<Int> at, Move move) {
  Int& grows = move == Move::right ? at.x : at.y;
  grows = static_cast<Int>(grows + std::max(at.x, at.y));
  return at;
}

}  // namespace minmoves
