#include "library/big/leap.hpp"

#include <cstdint>

namespace minmoves {
namespace {

// Some steps back, as one map: (x, y) goes to (xx·x − xy·y, yy·y − yx·x) / 2^halvings.
template <class Int>
struct Matrix {
  Int xx = 1, xy = 0, yx = 0, yy = 1;
  std::size_t halvings = 0;
};
using BigMatrix = Matrix<mpz_class>;

// An estimate is a point whose coordinates are each within 2 of some multiple of the true point.
// Only the ratio decides a step, so the multiple does not matter.
using Estimate = Point<mpz_class>;

Estimate shifted(const Estimate& p, std::size_t by) { return {p.x >> by, p.y >> by}; }

// Takes up to `most` steps on an estimate, as long as its error cannot change them. It doubles lo
// where the walk halves hi: the ratio is the same, and no bit is lost.
template <class Int>
Matrix<Int> certain_steps(Int x, Int y, std::size_t most, std::vector<Move>& moves) {
  struct Side {
    Int value, from_x, from_y;
    Move move;
  };
  Side hi{std::move(x), 1, 0, Move::right};
  Side lo{std::move(y), 0, 1, Move::up};
  std::size_t halvings = 0;
  for (; most > 0; --most) {
    if (hi.value < lo.value) std::swap(hi, lo);
    const Int error = 2 * (hi.from_x + hi.from_y) + 4 * (lo.from_x + lo.from_y);
    const Int rest = hi.value - lo.value;
    if (rest > lo.value + error) {
      lo = {2 * lo.value, 2 * lo.from_x, 2 * lo.from_y, lo.move};
      ++halvings;
    } else if (rest > error && rest + error < lo.value) {
      hi = {rest, hi.from_x + lo.from_x, hi.from_y + lo.from_y, hi.move};
    } else {
      break;
    }
    moves.push_back(hi.move);
  }
  if (hi.move == Move::up) std::swap(hi, lo);
  return {hi.from_x, hi.from_y, lo.from_x, lo.from_y, halvings};
}

// a·b ± c·d, without the temporary that the expression would make.
template <auto Accumulate>
mpz_class products(const mpz_class& a, const mpz_class& b, const mpz_class& c, const mpz_class& d) {
  mpz_class result = a * b;
  Accumulate(result.get_mpz_t(), c.get_mpz_t(), d.get_mpz_t());
  return result;
}

Point<mpz_class> times(const BigMatrix& m, const Point<mpz_class>& p) {
  return {products<mpz_submul>(m.xx, p.x, m.xy, p.y), products<mpz_submul>(m.yy, p.y, m.yx, p.x)};
}

BigMatrix times(const BigMatrix& second, const BigMatrix& first) {
  BigMatrix m{products<mpz_addmul>(second.xx, first.xx, second.xy, first.yx),
              products<mpz_addmul>(second.xx, first.xy, second.xy, first.yy),
              products<mpz_addmul>(second.yx, first.xx, second.yy, first.yx),
              products<mpz_addmul>(second.yx, first.xy, second.yy, first.yy),
              first.halvings + second.halvings};
  // The entries share a large power of two. Cancelling it makes them about a third shorter.
  const auto entries = {&m.xx, &m.xy, &m.yx, &m.yy};
  std::size_t twos = m.halvings;
  for (const mpz_class* e : entries) {
    twos = std::min<std::size_t>(twos, mpz_scan1(e->get_mpz_t(), 0));
  }
  for (mpz_class* e : entries) *e >>= twos;
  m.halvings -= twos;
  return m;
}

// The steps that an estimate makes certain: those of its leading half, then those of what is left.
BigMatrix read_steps(const Estimate& p, std::size_t word_bits, std::vector<Move>& moves) {
  const std::size_t size = bits(p.x, p.y);
  if (size <= word_bits) {
    const auto m = certain_steps(p.x.get_ui(), p.y.get_ui(), SIZE_MAX, moves);
    return {m.xx, m.xy, m.yx, m.yy, m.halvings};
  }
  const std::size_t known = moves.size();
  const std::size_t dropped = size <= 2 * word_bits ? size - word_bits : size / 2;
  BigMatrix first = read_steps(shifted(p, dropped), word_bits, moves);
  // Close to the edge of a wedge, the leading half decides nothing, but the whole may.
  if (moves.size() == known) first = certain_steps(p.x, p.y, 1, moves);
  if (moves.size() == known) return first;

  // The matrix magnifies the error. Dropping the bits that it spoils leaves an estimate again.
  const std::size_t spoilt = std::max(bits(first.xx, first.xy), bits(first.yx, first.yy)) + 2;
  Estimate rest = times(first, p);
  for (mpz_class* value : {&rest.x, &rest.y}) {
    if (*value < 0) *value = 0;
    *value >>= spoilt;
  }
  return times(read_steps(rest, word_bits, moves), first);
}

}  // namespace

std::optional<Point<mpz_class>> leap(const Point<mpz_class>& at, std::size_t precision,
                                     std::size_t word_bits, std::vector<Move>& moves) {
  const BigMatrix m = read_steps(shifted(at, bits(at.x, at.y) - precision), word_bits, moves);
  const Point<mpz_class> scaled = times(m, at);
  // Moves forwards keep a point whole, so a whole result proves that every halving was exact.
  for (const mpz_class* value : {&scaled.x, &scaled.y}) {
    if (mpz_divisible_2exp_p(value->get_mpz_t(), m.halvings) == 0) return std::nullopt;
  }
  return shifted(scaled, m.halvings);
}

}  // namespace minmoves
