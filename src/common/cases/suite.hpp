// The test suite, strongest case first. `generate` prints it, and `check` runs it.
#pragma once

#include <string_view>

#include "common/cases/case.hpp"
#include "common/cases/random.hpp"

namespace minmoves {

struct NamedCase {
  Case query;
  std::string_view family;
};

// The statement's three examples, then the cases that do the killing. No seed changes them.
const std::vector<NamedCase>& core_cases();

std::vector<Case> queries_of(const std::vector<NamedCase>& cases);

// The core, then seeded members of each family in turn, reachable and unreachable alike. Every
// query is allowed, and none comes twice.
class Suite {
 public:
  static constexpr std::size_t default_size = 200;
  static constexpr std::size_t max_size = 100'000'000;

  explicit Suite(std::uint64_t seed) : random_(seed) {}
  NamedCase next();

 private:
  bool is_new(const Case& q);

  Random random_;
  std::size_t given_ = 0;
  std::size_t turn_ = 0;
  // A bit for each hash: memory stays bounded, and a collision only passes over a fresh query.
  std::vector<bool> seen_ = std::vector<bool>(std::size_t{1} << 28);
};

}  // namespace minmoves
