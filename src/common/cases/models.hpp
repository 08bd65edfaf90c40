// What each mistaken solution in solutions/wrong/ answers. mistakes.cpp says what the mistake is.
#pragma once

#include <bit>
#include <cmath>
#include <numeric>

#include "common/cases/mistakes.hpp"

namespace minmoves::models {

using Int = std::int64_t;
using Shortcut = std::optional<Int>;  // the moves that are left; or nothing, to walk on

inline Int in_32_bits(Int value) { return static_cast<std::int32_t>(value); }
inline Int trailing_zeros(Int value) { return std::countr_zero(static_cast<std::uint64_t>(value)); }
inline Int bit_length(Int value) {
  return 64 - std::countl_zero(static_cast<std::uint64_t>(value));
}
inline bool is_power_of_two(Int value) { return value > 0 && (value & (value - 1)) == 0; }

// Mirrors the query, if need be, so that the last move changed x.
inline Case x_last(const Case& q) {
  return std::pair(q.target.x, q.start.y) < std::pair(q.target.y, q.start.x) ? mirrored(q) : q;
}
inline bool is_past_start(const Case& q) {
  return q.target.x < q.start.x || q.target.y < q.start.y;
}
inline bool has_no_step(Int hi, Int lo) { return hi > 2 * lo && hi % 2 != 0; }
inline Int stepped_back(Int hi, Int lo) { return std::min(hi - lo, hi / 2); }

// The right walk, except that it asks shortcut(sx, sy, tx, ty) before each step, with x_last.
template <class Function>
Int walk_with(Case q, Function shortcut) {
  for (Int moves = 0;; ++moves) {
    if (q.target == q.start) return moves;
    if (is_past_start(q)) return -1;
    q = x_last(q);
    auto& [tx, ty] = q.target;
    if (const Shortcut rest = shortcut(q.start.x, q.start.y, tx, ty)) {
      return *rest < 0 ? *rest : moves + *rest;
    }
    if (has_no_step(tx, ty)) return -1;
    tx = stepped_back(tx, ty);
  }
}

// The right walk, except that count(sx, tx) counts the doublings once only they are left.
template <class Function>
Int walk_to_doublings(const Case& q, Function count) {
  return walk_with(q, [&](Int sx, Int sy, Int tx, Int ty) {
    const bool only_x_doubles = ty == sy && sx >= sy && sx > 0;
    return only_x_doubles ? Shortcut(count(sx, tx)) : std::nullopt;
  });
}

// The right walk, except that it is at the start when is_same(start, point) says so.
template <class Function>
Int walk_until(const Case& q, Function is_same) {
  CasePoint at = q.target;
  for (Int moves = 0;; ++moves) {
    if (is_same(q.start, at)) return moves;
    if (at == q.start || at == CasePoint{} || is_past_start({q.start, at})) return -1;
    if (has_no_step(std::max(at.x, at.y), std::min(at.x, at.y))) return -1;
    at = step_back(q.start, at).before;
  }
}

// Wrong steps.

inline Int diagonal_is_a_dead_end(Case q) {
  return walk_with(q,
                   [](Int, Int, Int tx, Int ty) { return tx == ty ? Shortcut(-1) : std::nullopt; });
}

inline Int diagonal_one_way(Case q) {
  const bool leaves_the_x_axis = q.start.y == 0 && q.target.y > 0;
  return leaves_the_x_axis ? -1 : true_answer(q);
}

inline Int divides_by_zero(Case q) {
  for (Int moves = 0;; ++moves) {
    if (q.target == q.start) return moves;
    q = x_last(q);
    auto& [tx, ty] = q.target;
    if (ty == 0) return crashes;
    if (is_past_start(q) || has_no_step(tx, ty)) return -1;
    tx = stepped_back(tx, ty);
  }
}

inline Int divides_by_zero_unless_past(Case q) {
  return walk_with(
      q, [](Int, Int, Int, Int ty) { return ty == 0 ? Shortcut(crashes) : std::nullopt; });
}

inline Int euclid(Case q) {
  for (Int moves = 0; !is_past_start(q);) {
    if (q.target == q.start) return moves;
    q = x_last(q);
    const auto [sx, sy] = q.start;
    auto& [tx, ty] = q.target;
    if (tx == ty || ty == 0) break;
    if (ty == sy) return (tx - sx) % ty == 0 ? moves + (tx - sx) / ty : -1;
    moves += tx / ty;
    tx %= ty;
  }
  return -1;
}

inline Int finish_by_divisibility(Case q) {
  return walk_with(q, [](Int sx, Int sy, Int tx, Int ty) -> Shortcut {
    if (tx > sx && ty > sy) return tx == ty ? Shortcut(-1) : std::nullopt;
    const auto [gap, stride] = tx == sx ? std::pair(ty - sy, tx) : std::pair(tx - sx, ty);
    return stride > 0 && gap % stride == 0 ? gap / stride : -1;
  });
}

inline Int halves_odd_numbers(Case q) {
  for (Int moves = 0; !is_past_start(q); ++moves) {
    if (q.target == q.start) return moves;
    q = x_last(q);
    q.target.x = stepped_back(q.target.x, q.target.y);
  }
  return -1;
}

template <bool MindsTheDiagonal>
Int only_subtracts(Case q) {
  for (Int moves = 0; !is_past_start(q);) {
    if (q.target == q.start) return moves;
    const bool must_empty_y = !MindsTheDiagonal && q.target.x == q.target.y;
    auto& [tx, ty] = q.target;
    const bool is_x = !must_empty_y && x_last(q) == q;
    Int& hi = is_x ? tx : ty;
    const Int lo = is_x ? ty : tx;
    if (lo == 0) break;
    // Many subtractions at once, as long as none passes the start or the other coordinate.
    const Int floor = std::max(is_x ? q.start.x : q.start.y, lo);
    const Int count = std::max<Int>(1, (hi - floor) / lo);
    hi -= count * lo;
    moves += count;
  }
  return -1;
}

// The right walk, except that off the diagonal hi goes back to was(hi, lo). It is stuck unless that
// is lower.
template <class Function>
Int walk_by(Case q, Function was) {
  for (Int moves = 0; !is_past_start(q); ++moves) {
    if (q.target == q.start) return moves;
    q = x_last(q);
    auto& [tx, ty] = q.target;
    const Int before = tx == ty ? 0 : was(tx, ty);
    if (before >= tx) break;
    // An odd number stays odd as an even one is taken from it, so that run is taken at once.
    const bool is_run = tx % 2 != 0 && ty % 2 == 0 && before == tx - ty;
    const Int more = is_run ? std::max<Int>(0, (before - std::max(q.start.x, 2 * ty)) / ty) : 0;
    tx = before - more * ty;
    moves += more;
  }
  return -1;
}

template <bool SubtractsFromOdd>
Int halves_an_even_larger(Case q) {
  return walk_by(q, [](Int hi, Int lo) {
    if (hi % 2 == 0) return hi / 2;
    return SubtractsFromOdd || hi < 2 * lo ? hi - lo : hi;
  });
}

inline Int halves_any_even(Case q) {
  auto& [tx, ty] = q.target;
  const auto halves = [](Int& value) { return value > 0 && value % 2 == 0 && (value /= 2) > 0; };
  for (Int moves = 0; !is_past_start(q); ++moves) {
    if (q.target == q.start) return moves;
    if (halves(tx) || halves(ty)) continue;
    if (tx == 0 || ty == 0) break;
    (tx > ty ? tx : ty) -= std::min(tx, ty);
  }
  return -1;
}

inline Int subtracts_from_odd(Case q) {
  return walk_by(
      q, [](Int hi, Int lo) { return has_no_step(hi, lo) ? hi - lo : stepped_back(hi, lo); });
}

// Wrong endings.

struct Stop {
  Int moves;
  bool is_stuck;  // at a point that has no step back, while the loop would have gone on
  bool is_at_start;
  bool is_past;
};

// Takes right steps for as long as goes_on(query) holds, with the query's target as it moves.
template <class Function>
Stop loop_while(Case q, Function goes_on) {
  Int moves = 0;
  for (; goes_on(q); ++moves) {
    const auto [lo, hi] = std::minmax(q.target.x, q.target.y);
    if (hi == 0 || has_no_step(hi, lo)) return {moves, true, false, false};
    q.target = step_back(q.start, q.target).before;
  }
  return {moves, false, q.target == q.start, is_past_start(q)};
}

inline Stop right_loop(const Case& query) {
  return loop_while(query, [](const Case& q) { return q.target != q.start && !is_past_start(q); });
}

template <bool ChecksForStart, bool ChecksForPassing>
Int and_in_the_loop(Case query) {
  const Stop stop = loop_while(
      query, [](const Case& q) { return q.target.x > q.start.x && q.target.y > q.start.y; });
  const bool fails =
      stop.is_stuck || (ChecksForStart && !stop.is_at_start) || (ChecksForPassing && stop.is_past);
  return fails ? -1 : stop.moves;
}

template <bool ChecksInside>
Int counts_until_neither_is_above(Case query) {
  bool gives_up = false;
  const Stop stop = loop_while(query, [&](const Case& q) {
    const bool is_above = q.target.x > q.start.x || q.target.y > q.start.y;
    gives_up = ChecksInside && is_above && is_past_start(q);
    return is_above && !gives_up;
  });
  return stop.is_stuck || gives_up ? -1 : stop.moves;
}

template <bool EvenIfStuck>
Int counts_a_failed_walk(Case q) {
  const Stop stop = right_loop(q);
  return stop.is_stuck && !EvenIfStuck ? -1 : stop.moves;
}

inline Int adds_one_to_minus_one(Case q) {
  const Stop stop = right_loop(q);
  return stop.is_at_start ? stop.moves : stop.moves - 1;
}

template <bool Past, bool Stuck>
Int infinity_when(Case q) {
  const Stop stop = right_loop(q);
  if (stop.is_at_start) return stop.moves;
  const bool is_infinite = (Stuck && stop.is_stuck) || (Past && !stop.is_stuck);
  return is_infinite ? infinite : -1;
}

// Shortcuts for a run of doublings.

inline Int trusts_log2(Case q) {
  return walk_to_doublings(q, [](Int from, Int to) {
    const double count = std::log2(static_cast<double>(to)) - std::log2(static_cast<double>(from));
    return count == std::floor(count) ? static_cast<Int>(count) : -1;
  });
}

inline Int floors_the_ratio(Case q) {
  return walk_to_doublings(q, [](Int from, Int to) {
    return is_power_of_two(to / from) ? bit_length(to / from) - 1 : -1;
  });
}

inline Int shift_wraps(Case q) {
  return walk_to_doublings(q, [](Int from, Int to) {
    const Int count = trailing_zeros(to) - trailing_zeros(from);
    return count >= 0 && in_32_bits(from << count) == to ? count : -1;
  });
}

inline Int counts_trailing_zeros(Case q) {
  return walk_to_doublings(q, [](Int from, Int to) {
    const Int count = trailing_zeros(to) - trailing_zeros(from);
    return count > 0 ? count : -1;
  });
}

// Numbers that wrap or round.

inline Int overflows_int(Case q) {
  for (Int moves = 0;; ++moves) {
    if (q.target == q.start) return moves;
    q = x_last(q);
    const auto [sx, sy] = q.start;
    auto& [tx, ty] = q.target;
    if (tx * ty > INT32_MAX) return crashes;
    if (tx * ty < sx * sy || ty < sy || has_no_step(tx, ty)) return -1;
    tx = stepped_back(tx, ty);
  }
}

inline Int rounds_to_float(Case q) {
  for (Int moves = 0;; ++moves) {
    if (q.target == q.start) return moves;
    q = x_last(q);
    auto& [tx, ty] = q.target;
    const bool doubled = static_cast<float>(tx) >= 2 * static_cast<float>(ty);
    if (is_past_start(q) || (doubled && tx % 2 != 0)) return -1;
    tx = doubled ? tx / 2 : tx - ty;
  }
}

inline Int product_wraps(Case q) {
  const auto [sx, sy] = q.start;
  const bool seems_on_an_axis = in_32_bits(sx * sy) == 0;
  if (!seems_on_an_axis || true_answer(q) >= 0) return true_answer(q);
  return true_answer(Case{sx < sy ? CasePoint{0, sy} : CasePoint{sx, 0}, q.target});
}

inline Int sum_wraps(Case q) {
  return in_32_bits(q.start.x + q.start.y + q.target.x + q.target.y) <= 0 ? 0 : true_answer(q);
}

inline Int squares_wrap(Case q) {
  return walk_until(q, [](CasePoint a, CasePoint b) {
    return in_32_bits((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) == 0;
  });
}

inline Int squares_round(Case q) {
  const auto square = [](Int value) { return static_cast<double>(value * value); };
  return walk_until(q, [&](CasePoint a, CasePoint b) {
    return !is_past_start({a, b}) && square(a.x) + square(a.y) == square(b.x) + square(b.y);
  });
}

inline Int key_wraps(Case q) {
  const auto key = [](CasePoint p) { return in_32_bits(p.x * 1'000'000'007 + p.y); };
  return walk_until(q, [&](CasePoint a, CasePoint b) { return key(a) == key(b); });
}

inline Int key_rounds(Case q) {
  const auto key = [](CasePoint p) { return static_cast<double>((p.x << 32) + p.y); };
  return walk_until(q, [&](CasePoint a, CasePoint b) { return key(a) == key(b); });
}

// Comparing something other than numbers.

inline Int compares_boxes(Case q) {
  constexpr Int last_shared_box = 127;
  return std::max(q.start.x, q.start.y) > last_shared_box ? -1 : true_answer(q);
}

inline Int compares_strings(Case q) {
  return walk_with(q, [](Int sx, Int sy, Int tx, Int ty) {
    using std::to_string;
    const bool seems_passed = to_string(tx) < to_string(sx) || to_string(ty) < to_string(sy);
    return seems_passed ? Shortcut(-1) : std::nullopt;
  });
}

inline Int concatenates(Case q) {
  const auto key = [](CasePoint p) { return std::to_string(p.x) + std::to_string(p.y); };
  return walk_until(q, [&](CasePoint a, CasePoint b) { return key(a) == key(b); });
}

// Pruning that is almost right.

inline Int caps_the_steps(Case q) { return true_answer(q) < 32 ? true_answer(q) : -1; }

inline Int bounds_the_moves(Case q) {
  return true_answer(q) <= bit_length(std::max(q.target.x, q.target.y)) ? true_answer(q) : -1;
}

inline Int prunes_by_gcd(Case q) {
  return std::gcd(q.start.x, q.start.y) == std::gcd(q.target.x, q.target.y) ? true_answer(q) : -1;
}

inline Int prunes_by_distance(Case q) {
  const Int distance = q.target.x - q.start.x + q.target.y - q.start.y;
  return distance > 0 && distance <= std::max(q.start.x, q.start.y) ? -1 : true_answer(q);
}

}  // namespace minmoves::models
