// The score of a solution that has failed: the share of some cases that it passes.
#pragma once

#include "check/judge/failure_search.hpp"

namespace minmoves {

struct Score {
  int points;                  // below 100
  std::string note;            // on cases that were not tried in full; mostly empty
  std::vector<Case> suspects;  // on which it gave a wrong answer, or crashed
};

// From the user's own cases, if there are any, and else from scored_pairs().
Task<Score> score_of(Dialogue& dialogue, const FailureSearch& search, const std::vector<Case>& own);

}  // namespace minmoves
