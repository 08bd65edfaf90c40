// Test cases: the queries that the statement allows, and their order.
#pragma once

#include <cstdint>
#include <string>

#include <minmoves/minmoves.hpp>

namespace minmoves {

// Signed, so that a candidate may stray below zero before `allowed` turns it down.
using CasePoint = Point<std::int64_t>;
using Case = Query<std::int64_t>;

inline constexpr std::int64_t statement_limit = 1'000'000'000;
inline constexpr std::int64_t small_limit = 24;
inline constexpr int longest_route = 43;

inline constexpr Case statement_examples[] = {{{1, 2}, {5, 4}}, {{0, 1}, {2, 3}}, {{1, 1}, {2, 2}}};

template <class Int>
constexpr bool allowed(const Query<Int>& q) {
  return 0 <= q.start.x && q.start.x <= q.target.x && q.target.x <= statement_limit &&
         0 <= q.start.y && q.start.y <= q.target.y && q.target.y <= statement_limit;
}

// The fewest moves, or -1.
template <class Int>
std::int64_t true_answer(const Query<Int>& q) {
  return min_moves(q.start, q.target).value_or(-1);
}

constexpr Case mirrored(const Case& q) {
  return {{q.start.y, q.start.x}, {q.target.y, q.target.x}};
}

constexpr bool starts_off_the_axes(const Case& q) { return q.start.x > 0 && q.start.y > 0; }

// By largest coordinate, then sum, then (sx, sy, tx, ty).
bool smaller(const Case& a, const Case& b);

// Every allowed query with numbers up to `limit`, smallest first.
std::vector<Case> all_cases(std::int64_t limit);

// The points of the walk back, from the target on.
std::vector<CasePoint> points_back(const Case& q);

// "sx sy tx ty".
std::string to_line(const Case& q);

// Equal queries have equal hashes, on every platform.
std::uint64_t hash_of(const Case& q);

}  // namespace minmoves
