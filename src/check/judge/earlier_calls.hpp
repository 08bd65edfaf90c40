// A solution that keeps state fails only after certain calls in the same process.
#pragma once

#include "check/judge/dialogue.hpp"

namespace minmoves {

// The last of the calls has failed after the others, and passed alone. Gives that failure with as
// few earlier calls as will do; or nothing, if it does not repeat every time.
Task<std::optional<FailedQuery>> failure_after_calls(Dialogue& dialogue, std::vector<Case> calls,
                                                     double until);

}  // namespace minmoves
