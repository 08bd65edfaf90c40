// Naming a solution's mistake, or else saying what was observed of it.
#pragma once

#include "judge/failure_search.hpp"
#include "judge/plan.hpp"

namespace minmoves {

// The report has a smallest failure. A wrong name is worse than none, so a mistake is named only
// if the solution behaves as its model does, and as no other does.
Task<Lesson> lesson_of(Dialogue& dialogue, FailureSearch& search, const Plan& plan,
                       const Report& report);

}  // namespace minmoves
