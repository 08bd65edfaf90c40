// Naming a solution's mistake, or else saying what was observed of it.
#pragma once

#include "judge/failure_search.hpp"
#include "judge/plan.hpp"

namespace minmoves {

// The report has a smallest failure. A wrong name is worse than none, so a mistake is named only
// if the solution behaves as its model does, and as no other does.
Task<const Mistake*> mistake_of(Dialogue& dialogue, const Plan& plan, const Report& report);

// `mistake` may be null.
Lesson lesson_of(const Mistake* mistake, const FailureSearch& search, const Plan& plan,
                 const Report& report);

inline bool is_out_of_resources(const FailedQuery& failure) {
  return failure.ruling.verdict == Verdict::timeout ||
         failure.ruling.verdict == Verdict::memory_limit;
}

}  // namespace minmoves
