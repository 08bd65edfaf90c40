// Big queries that fit in machine words, where they are answered much faster.
#pragma once

#include <cstdint>

#include <minmoves/big.hpp>

namespace minmoves {

inline std::optional<Query<std::int64_t>> in_words(const Point<mpz_class>& start,
                                                   const Point<mpz_class>& target) {
  for (const mpz_class* value : {&start.x, &start.y, &target.x, &target.y}) {
    if (!value->fits_slong_p()) return std::nullopt;
  }
  return {{{start.x.get_si(), start.y.get_si()}, {target.x.get_si(), target.y.get_si()}}};
}

inline Query<mpz_class> widened(const Query<std::int64_t>& q) {
  return {{q.start.x, q.start.y}, {q.target.x, q.target.y}};
}

}  // namespace minmoves
