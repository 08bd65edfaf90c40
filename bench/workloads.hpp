// The seeded queries of the benchmarks, all within 10^9.
#pragma once

#include <string_view>

#include "cases/case.hpp"
#include "cases/random.hpp"

namespace minmoves {

// A small start, and random moves until none fits.
inline Case deep_query(Random& random) {
  const CasePoint start{random.between(0, 15), random.between(1, 15)};
  const auto fits = [](const CasePoint& p) { return std::max(p.x, p.y) <= statement_limit; };
  for (CasePoint at = start;;) {
    const CasePoint right = after(at, Move::right);
    const CasePoint up = after(at, Move::up);
    if (!fits(right) && !fits(up)) return {start, at};
    at = fits(right) && (!fits(up) || random.coin()) ? right : up;
  }
}

inline Case uniform_query(Random& random) {
  const auto any = [&] { return random.between(0, statement_limit); };
  const Case q{{any(), any()}, {any(), any()}};
  return {{std::min(q.start.x, q.target.x), std::min(q.start.y, q.target.y)},
          {std::max(q.start.x, q.target.x), std::max(q.start.y, q.target.y)}};
}

// "deep", "uniform", or "mixed": thirds of deep, uniform, and deep with sx + 1, in random order.
inline std::vector<Query<std::uint32_t>> workload(std::string_view name, std::size_t count) {
  Random random(1);
  std::vector<Query<std::uint32_t>> queries(count);
  for (auto& query : queries) {
    const std::int64_t kind = name == "deep" ? 0 : name == "uniform" ? 1 : random.between(0, 2);
    Case q = kind == 1 ? uniform_query(random) : deep_query(random);
    if (kind == 2) ++q.start.x;
    const auto word = [](std::int64_t value) { return static_cast<std::uint32_t>(value); };
    query = {{word(q.start.x), word(q.start.y)}, {word(q.target.x), word(q.target.y)}};
  }
  return queries;
}

}  // namespace minmoves
