// The walk back on vectors, a query to a lane.
#pragma once

#include <hwy/highway.h>

#include <cstring>

#include "kernel/kernel.hpp"

namespace minmoves {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint32_t, 16> u32;
constexpr std::size_t lanes = hn::MaxLanes(u32);
using Words = hn::Vec<decltype(u32)>;

struct Walkers {
  Words sx, sy, x, y, steps;

  // Mirrors each query so that sx ≤ sy. Then the way off the diagonal is always to x = 0.
  HWY_INLINE void load(const std::uint32_t* queries) {
    Words a, b, c, d;
    hn::LoadInterleaved4(u32, queries, a, b, c, d);
    sx = hn::Min(a, b);
    sy = hn::Max(a, b);
    x = hn::IfThenElse(sx == a, c, d);
    y = hn::IfThenElse(sx == a, d, c);
    steps = hn::Zero(u32);
  }

  // A lane rests once hi is down to the start's, or has no valid step. Returns those that moved.
  HWY_INLINE auto step() {
    const Words hi = hn::Max(x, y);
    const Words lo = hn::Min(x, y);
    const Words was = hn::Min(hi - lo, hn::ShiftRight<1>(hi));
    const Words gain = hn::Max(was, lo);
    const auto moves = hn::AndNot(hn::Max(hi, sy) == sy, was + gain == hi);
    const Words loss = hn::IfThenElseZero(moves, gain);
    const auto right = x == hi;
    x = x - hn::IfThenElseZero(right, loss);
    y = y - hn::IfThenZeroElse(right, loss);
    steps = steps - hn::VecFromMask(u32, moves);
    return moves;
  }

  // Only the step off the diagonal leaves hi as it is, so a lane may rest one step short.
  HWY_INLINE void store(std::int32_t* answers) const {
    const Words none = hn::Set(u32, ~0U);
    const auto one_short = hn::And(x == y, sx == hn::Zero(u32));
    const Words moves = hn::IfThenElse(x == sx, steps, hn::IfThenElse(one_short, steps - none, none));
    hn::StoreU(hn::IfThenElse(y == sy, moves, none), u32, reinterpret_cast<std::uint32_t*>(answers));
  }
};

// Each step waits for the one before, so four independent vectors keep the processor busy.
constexpr std::size_t group = 4 * lanes;

HWY_INLINE void answer_group(const std::uint32_t* queries, std::int32_t* answers) {
  Walkers a, b, c, d;
  a.load(queries);
  b.load(queries + 4 * lanes);
  c.load(queries + 8 * lanes);
  d.load(queries + 12 * lanes);
  const auto step = [&] { return hn::Or(hn::Or(a.step(), b.step()), hn::Or(c.step(), d.step())); };
  // Most groups of random queries rest within these steps, so the exit below is predictable.
  for (int i = 0; i < 4; ++i) step();
  while (!hn::AllFalse(u32, step())) {
  }
  a.store(answers);
  b.store(answers + lanes);
  c.store(answers + 2 * lanes);
  d.store(answers + 3 * lanes);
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
