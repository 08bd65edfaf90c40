#include <cstdint>

#include "library/big/leap.hpp"

namespace minmoves {
namespace {

// A query that fits in GMP's own word, `long`, is answered much faster there.
std::optional<Query<long>> in_words(const Point<mpz_class>& start, const Point<mpz_class>& target) {
  for (const mpz_class* value : {&start.x, &start.y, &target.x, &target.y}) {
    if (!value->fits_slong_p()) return std::nullopt;
  }
  return {{{start.x.get_si(), start.y.get_si()}, {target.x.get_si(), target.y.get_si()}}};
}

}  // namespace

Walk<mpz_class> walk_in_leaps(const Point<mpz_class>& start, Point<mpz_class> at,
                              const Thresholds& thresholds) {
  if (start.x < 0 || start.y < 0 || at.x < 0 || at.y < 0) {
    throw std::domain_error("minmoves: a coordinate is negative");
  }
  std::vector<Move> moves;
  // Halves whenever a leap overshoots the end of the walk: a binary search for that end.
  std::size_t precision = SIZE_MAX;
  for (;;) {
    if (const auto end = ending(start, at)) {
      std::reverse(moves.begin(), moves.end());
      return {std::move(at), std::move(moves), *end};
    }
    const std::size_t known = moves.size();
    precision = std::min(precision, bits(at.x, at.y) / 2);
    if (known >= thresholds.first_steps && precision >= thresholds.leap_bits) {
      auto landed = leap(at, precision, thresholds.word_bits, moves);
      if (landed && landed->x >= start.x && landed->y >= start.y) {
        at = std::move(*landed);
      } else {
        moves.resize(known);
        precision /= 2;
      }
    }
    if (moves.size() == known) {
      Step<mpz_class> step = step_back(start, at);
      moves.push_back(step.move);
      at = std::move(step.before);
    }
  }
}

Walk<mpz_class> walk(const Point<mpz_class>& start, const Point<mpz_class>& target) {
  const auto small = in_words(start, target);
  if (!small) return walk_in_leaps(start, target, {});
  Walk<long> back = walk(small->start, small->target);
  return {{back.last.x, back.last.y}, std::move(back.moves), back.ending};
}

std::optional<std::vector<Move>> route(const Point<mpz_class>& start,
                                       const Point<mpz_class>& target) {
  Walk<mpz_class> back = walk(start, target);
  if (back.ending != Ending::reached) return std::nullopt;
  return std::move(back.moves);
}

std::optional<std::int64_t> min_moves(const Point<mpz_class>& start,
                                      const Point<mpz_class>& target) {
  if (const auto small = in_words(start, target)) return min_moves(small->start, small->target);
  const auto moves = route(start, target);
  return moves ? std::optional<std::int64_t>(std::ssize(*moves)) : std::nullopt;
}

}  // namespace minmoves
