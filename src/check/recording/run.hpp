// From the marks of a copy to the run that a report shows. The copy never decides a verdict.
#pragma once

#include "check/judge/batch.hpp"
#include "check/recording/rewriter.hpp"

namespace minmoves {

// What to ask the copy.
Batch batch_to_record(const Case& query, double timeout);

// Nothing, unless the copy ended as the solution did in `failure`.
std::optional<Run> run_in(const Reply& reply, std::span<const Site> sites,
                          const FailedQuery& failure);

}  // namespace minmoves
