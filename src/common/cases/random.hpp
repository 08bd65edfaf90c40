// Seeded random numbers that are the same with every compiler and standard library, which the
// standard's distributions are not. Draw one number a statement, or within braces: the order in
// which a function's arguments are evaluated differs between compilers too.
#pragma once

#include <cstdint>

namespace minmoves {

// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
constexpr std::uint64_t mixed(std::uint64_t z) {
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
  z = (z ^ z >> 27) * 0x94D049BB133111EB;
  return z ^ z >> 31;
}

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mixed(seed)) {}

  std::uint64_t next() { return mixed(state_ += 0x9E3779B97F4A7C15); }
  bool coin() { return next() % 2 == 0; }

  // Both ends included.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(high - low + 1));
  }

  // From 1 to `high`, with every number of bits about as likely.
  std::int64_t any_size(std::int64_t high) {
    std::int64_t top = 0;
    while (top == 0) top = high >> between(0, 29);
    return between((top + 1) / 2, top);
  }

 private:
  std::uint64_t state_;
};

}  // namespace minmoves
