// The seeded queries of the benchmarks.
#pragma once

#include <string_view>

#include "common/cases/case.hpp"
#include "common/cases/random.hpp"

namespace minmoves {

// A small start, and random moves until none fits.
template <class Int>
Query<Int> deep_query(Int limit, Random& random) {
  const Point<Int> start{static_cast<Int>(random.between(0, 15)),
                         static_cast<Int>(random.between(1, 15))};
  for (Point<Int> at = start;;) {
    const Int room = limit - std::max(at.x, at.y);
    const bool right_fits = at.x <= room;
    const bool up_fits = at.y <= room;
    if (!right_fits && !up_fits) return {start, at};
    at = after(at, right_fits && (!up_fits || random.coin()) ? Move::right : Move::up);
  }
}

template <class Int>
Query<Int> uniform_query(Int limit, Random& random) {
  const auto any = [&] { return static_cast<Int>(random.next() % limit); };
  const Query<Int> q{{any(), any()}, {any(), any()}};
  return {{std::min(q.start.x, q.target.x), std::min(q.start.y, q.target.y)},
          {std::max(q.start.x, q.target.x), std::max(q.start.y, q.target.y)}};
}

// "deep", "uniform", or "mixed": thirds of deep, uniform, and deep with sx + 1, in random order.
template <class Int = std::uint32_t>
std::vector<Query<Int>> workload(std::string_view name, std::size_t count,
                                 Int limit = statement_limit) {
  Random random(1);
  std::vector<Query<Int>> queries(count);
  for (Query<Int>& query : queries) {
    const std::int64_t kind = name == "deep" ? 0 : name == "uniform" ? 1 : random.between(0, 2);
    query = kind == 1 ? uniform_query(limit, random) : deep_query(limit, random);
    if (kind == 2) ++query.start.x;
  }
  return queries;
}

}  // namespace minmoves
