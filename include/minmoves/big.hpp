// The walk on GMP's integers, in near-linear time. Link minmoves::big.
//
// These overloads give the same results as the templates of minmoves.hpp, which are quadratic in
// the digits. A negative coordinate throws std::domain_error.
#pragma once

#include <gmpxx.h>

#include <minmoves/minmoves.hpp>

namespace minmoves {

Walk<mpz_class> walk(const Point<mpz_class>& start, const Point<mpz_class>& target);

std::optional<std::int64_t> min_moves(const Point<mpz_class>& start,
                                      const Point<mpz_class>& target);

std::optional<std::vector<Move>> route(const Point<mpz_class>& start,
                                       const Point<mpz_class>& target);

}  // namespace minmoves
