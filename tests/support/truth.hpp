// Expected values, from the rule of the problem alone.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/cases/random.hpp"
#include "common/cases/search.hpp"

namespace minmoves {

using Route = std::vector<Move>;

template <class Int>
Point<Int> replay(Point<Int> p, const Route& moves) {
  for (const Move move : moves) {
    const Int m = p.x > p.y ? p.x : p.y;
    Int& grows = move == Move::right ? p.x : p.y;
    grows = static_cast<Int>(grows + m);
  }
  return p;
}

// Random moves from a start off the origin, until the next would pass `top`.
template <class Int>
Route random_route(Point<Int> p, const Int& top, Random& random) {
  const std::int64_t repeats = random.between(0, 15);
  for (Route moves{random.coin() ? Move::right : Move::up};;) {
    const bool right = moves.back() == Move::right;
    if (std::max(p.x, p.y) > top - (right ? p.x : p.y)) return moves.pop_back(), moves;
    p = replay(p, {moves.back()});
    moves.push_back(right == (random.between(0, 15) < repeats) ? Move::right : Move::up);
  }
}

// Calls check(start, target, route) for every query with numbers up to `limit`.
template <class Int, class Check>
void for_all_queries(int limit, Check check) {
  std::vector<Point<Int>> points;
  for (int x = 0; x <= limit; ++x) {
    for (int y = 0; y <= limit; ++y) points.push_back({static_cast<Int>(x), static_cast<Int>(y)});
  }
  for (const Point<Int>& start : points) {
    const Search<Int> search(start, points.back(), SIZE_MAX);
    for (const Point<Int>& target : points) {
      if (!check(start, target, search.route_to(target))) {
        FAIL() << start.x << ' ' << start.y << ' ' << target.x << ' ' << target.y;
      }
    }
  }
}

}  // namespace minmoves
