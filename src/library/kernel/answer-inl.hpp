// The walk back on vectors, a query to a lane.
#pragma once

#include <hwy/highway.h>

#include <cstring>

#include "library/kernel/kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace minmoves {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint32_t, 16> u32;
constexpr hn::RebindToSigned<decltype(u32)> i32;
constexpr std::size_t lanes = hn::MaxLanes(u32);
using Words = hn::Vec<decltype(u32)>;

// A lane keeps its point sorted, and takes only steps that do not pass the start. So it comes to
// rest on the start, or on its mirror image, if there is a route.
struct Walkers {
  Words hi, lo, start_hi, start_lo;
  Words least_hi;  // start_hi, but not 0, where the walk would never rest
  Words least_lo;  // start_lo, but within 31 bits, as signed vectors compare faster
  Words steps = hn::Zero(u32);
  Words swapped = hn::Zero(u32);  // all ones after an odd number of swaps of hi and lo

  HWY_INLINE explicit Walkers(const std::uint32_t* queries) {
    Words sx, sy, tx, ty;
    hn::LoadInterleaved4(u32, queries, sx, sy, tx, ty);
    hi = hn::Max(tx, ty);
    lo = hn::Min(tx, ty);
    start_hi = hn::Max(sx, sy);
    start_lo = hn::Min(sx, sy);
    least_hi = hn::Max(start_hi, hn::Set(u32, 1));
    least_lo = hn::Min(start_lo, hn::Set(u32, INT32_MAX));
  }

  // Returns the lanes that moved. A move adds the larger coordinate of the point before it, so what
  // hi was may not exceed what it gained. It does if an odd number is halved.
  HWY_INLINE auto step() {
    const Words gain = hn::Max(lo, hn::ShiftRight<1>(hi));
    const Words was = hi - gain;
    const auto too_low = hn::RebindMask(u32, hn::BitCast(i32, was) < hn::BitCast(i32, least_lo));
    const auto moves = hn::AndNot(too_low, hn::Max(hn::Max(was, least_hi), gain) == gain);
    const Words now = hi - hn::IfThenElseZero(moves, gain);
    hi = hn::Max(now, lo);
    swapped = hn::Xor(swapped, hn::VecFromMask(u32, hi == lo));
    lo = hn::Min(now, lo);
    steps = steps - hn::VecFromMask(u32, moves);
    return moves;
  }

  HWY_INLINE auto arrived() const { return hn::And(hi == start_hi, lo == start_lo); }

  HWY_INLINE void store(const std::uint32_t* queries, std::int32_t* answers) const {
    Words sx, sy, tx, ty;
    hn::LoadInterleaved4(u32, queries, sx, sy, tx, ty);
    const auto mirrored = hn::Xor(hn::Xor(tx < ty, sx < sy), hn::MaskFromVec(swapped));
    // The two sides meet on the diagonal, which every route from an axis into the plane crosses.
    const Words zero = hn::Zero(u32);
    const auto either_side =
        hn::Or(sx == sy, hn::AndNot(hn::Min(tx, ty) == zero, start_lo == zero));
    const auto no_route = hn::Or(hn::Not(arrived()), hn::AndNot(either_side, mirrored));
    hn::StoreU(hn::Or(steps, hn::VecFromMask(u32, no_route)), u32,
               reinterpret_cast<std::uint32_t*>(answers));
  }
};

// Each step waits for the one before, so four independent vectors keep the processor busy.
constexpr std::size_t group = 4 * lanes;

HWY_INLINE void answer_group(const std::uint32_t* queries, std::int32_t* answers) {
  Walkers a(queries), b(queries + 4 * lanes), c(queries + 8 * lanes), d(queries + 12 * lanes);
  const auto any = [](auto p, auto q, auto r, auto s) {
    return !hn::AllFalse(u32, hn::Or(hn::Or(p, q), hn::Or(r, s)));
  };
  // Most groups of random queries rest within four steps, so not asking sooner is predictable.
  for (int i = 0; i < 3; ++i) a.step(), b.step(), c.step(), d.step();
  while (any(a.step(), b.step(), c.step(), d.step())) {
  }
  if (!any(a.arrived(), b.arrived(), c.arrived(), d.arrived())) {
    std::memset(answers, -1, group * sizeof *answers);
    return;
  }
  a.store(queries, answers);
  b.store(queries + 4 * lanes, answers + lanes);
  c.store(queries + 8 * lanes, answers + 2 * lanes);
  d.store(queries + 12 * lanes, answers + 3 * lanes);
}

HWY_FLATTEN void answer(const std::uint32_t* queries, std::int32_t* answers, std::size_t count) {
  for (; count >= group; count -= group, queries += 4 * group, answers += group) {
    answer_group(queries, answers);
  }
  if (count == 0) return;
  std::uint32_t padded[4 * group] = {};
  std::int32_t results[group];
  std::memcpy(padded, queries, 4 * count * sizeof *queries);
  answer_group(padded, results);
  std::memcpy(answers, results, count * sizeof *answers);
}

}  // namespace
}  // namespace minmoves
HWY_AFTER_NAMESPACE();
