// From the marks of a copy to the run that a report shows. The copy never decides a verdict.
#pragma once

#include "check/judge/batch.hpp"
#include "check/recording/rewriter.hpp"

namespace minmoves {

// What to ask the copy.
Batch batch_to_record(const Case& query, double timeout);

// Or why there is none, as when the copy did not end as the solution did in `failure`.
Result<Run, std::string> run_in(const Reply& reply, const Recording& recording,
                                const FailedQuery& failure);

}  // namespace minmoves
