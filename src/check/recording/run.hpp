// From the marks of a copy to the run that a report shows. The copy never decides a verdict.
#pragma once

#include "check/judge/batch.hpp"
#include "check/recording/rewriter.hpp"

namespace minmoves {

bool is_stack_overflow(const Ruling& ruling);

// What to ask the copy. Its clock stands at 0.
Batch batch_to_record(const Case& query, double timeout);
std::vector<Batch> batches_of_controls(double timeout);

// Whether the replies to the controls show a point that walks back, as those of a search do not.
bool shows_a_walk(std::span<const Reply> controls, const Recording& recording);

// Or why there is none, as when the copy did not end as the solution did in `failure`. With the
// replies to the controls, it may have a path.
Result<Run, std::string> run_in(const Reply& reply, const Recording& recording,
                                const FailedQuery& failure, std::span<const Reply> controls = {});

}  // namespace minmoves
