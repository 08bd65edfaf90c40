// The steps that the marks of a copy stand for.
#pragma once

#include "check/judge/batch.hpp"
#include "check/recording/rewriter.hpp"

namespace minmoves {

// All of them, as they finish. If the marks go on to the very end of the run, a statement that was
// open then is the last step.
std::vector<RunStep> steps_of(std::span<const Mark> marks, const Recording& recording,
                              bool is_whole);

}  // namespace minmoves
