// The walk back on 64-bit words, for the rows that the vectors cannot take.
#pragma once

#include <cstdint>

#include <minmoves/minmoves.hpp>

namespace minmoves {

// The fewest moves, or -1. It uses the kernel's form of the step: which coordinate changes is as
// good as random, so a branch on it would be mispredicted half of the time.
inline std::int64_t answer_in_words(const Query<std::uint64_t>& query) {
  const auto [sx, sy] = query.start;
  auto [x, y] = query.target;
  const auto all_ones_if = [](bool condition) { return -static_cast<std::uint64_t>(condition); };
  const auto select = [](std::uint64_t mask, std::uint64_t a, std::uint64_t b) {
    return b ^ ((a ^ b) & mask);
  };
  const bool diagonal_is_from_y_axis = sx == 0;
  for (std::int64_t moves = 0; x >= sx && y >= sy; ++moves) {
    if (((x ^ sx) | (y ^ sy)) == 0) return moves;
    const std::uint64_t x_grew = all_ones_if((x > y) | ((x == y) & diagonal_is_from_y_axis));
    const std::uint64_t lo = select(x_grew, y, x);
    const std::uint64_t hi = select(x_grew, x, y);
    const std::uint64_t gain = select(all_ones_if(hi / 2 > lo), hi / 2, lo);
    if (hi - gain > gain) break;
    x -= gain & x_grew;
    y -= gain & ~x_grew;
  }
  return -1;
}

}  // namespace minmoves
