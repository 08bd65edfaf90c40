// The cases that a score comes from. No seed changes them.
#pragma once

#include "common/cases/case.hpp"

namespace minmoves {

// `return -1` is right on every near miss. So one counts only if its partner passed.
struct ScoredPair {
  Case with_route;
  Case near_miss;    // differs by 1 in one number, and has no route
  std::size_t kind;  // a solution that hangs on some of a kind is likely to hang on the rest
};

// A hundred. Half are so small that any search answers at once, and half so large that none does.
const std::vector<ScoredPair>& scored_pairs();

}  // namespace minmoves
