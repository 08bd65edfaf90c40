// What the judge is told of a solution's code.
#pragma once

#include "check/judge/dialogue.hpp"
#include "check/languages/builds.hpp"

namespace minmoves {

// Only the loops that the solver can come to count, and not those of its own tests.
Subject subject_of(const Build& build, double timeout);

}  // namespace minmoves
