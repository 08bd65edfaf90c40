// The steps that the marks of a copy stand for.
#pragma once

#include "check/judge/batch.hpp"
#include "check/recording/rewriter.hpp"

namespace minmoves {

struct RunSteps {
  std::vector<RunStep> all;  // as they finish
  // For each mark, and for the end after the last, the index of the step that finishes next.
  std::vector<std::size_t> next_at_mark;
};

// If the marks go on to the very end of the run, a statement that was open then is the last step.
RunSteps run_steps_of(std::span<const Mark> marks, const Recording& recording, bool is_whole);

}  // namespace minmoves
