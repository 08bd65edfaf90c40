// Many steps back at once, read from the leading bits of a point. See docs/algorithm.md.
#pragma once

#include <limits>

#include <minmoves/big.hpp>

namespace minmoves {

// Sizes at which the method changes. They affect speed alone; tests force them low.
struct Thresholds {
  // This many bits are handled in machine words. The three to spare hold a step's error.
  std::size_t word_bits = std::numeric_limits<unsigned long>::digits - 3;
  std::size_t leap_bits = 48;    // with fewer leading bits than this, plain steps are cheaper
  std::size_t first_steps = 32;  // most unreachable targets fail this early, so try that first
};

Walk<mpz_class> walk_in_leaps(const Point<mpz_class>& start, Point<mpz_class> at,
                              const Thresholds& thresholds);

// The point that the walk comes to from `at` by the steps that its leading `precision` bits make
// certain. The steps are appended to `moves`. Nothing, if one of them would halve an odd number.
std::optional<Point<mpz_class>> leap(const Point<mpz_class>& at, std::size_t precision,
                                     std::size_t word_bits, std::vector<Move>& moves);

inline std::size_t bits(const mpz_class& x, const mpz_class& y) {
  return std::max(mpz_sizeinbase(x.get_mpz_t(), 2), mpz_sizeinbase(y.get_mpz_t(), 2));
}

}  // namespace minmoves
