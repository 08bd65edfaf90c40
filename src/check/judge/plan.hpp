// The queries that a solution is tried on.
#pragma once

#include "common/cases/case.hpp"

namespace minmoves {

struct Plan {
  std::vector<Case> small;         // every query up to small_limit, smallest first
  std::vector<Case> core;          // of the suite
  std::vector<Case> large;         // from the seed, and then against linear keys
  std::vector<Case> own;           // if there are any, the others are empty
  bool shows_passing_run = false;  // of its one own case
};

Plan standard_plan(std::uint64_t seed);

}  // namespace minmoves
