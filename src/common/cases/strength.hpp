// Which known mistakes a set of test cases lets through.
#pragma once

#include "common/cases/mistakes.hpp"

namespace minmoves {

struct Survivor {
  const Mistake* mistake;
  bool only_mirrored;          // the mistake itself is stopped, but not with x and y exchanged
  std::vector<Case> stoppers;  // cases to add, in this order
};

// The cases are allowed ones, and are run in order, as in one process.
std::vector<Survivor> survivors_of(std::span<const Case> cases);

}  // namespace minmoves
