// The command line that shows a failure again.
#pragma once

#include "check/judge/verdict.hpp"
#include "cli/commands.hpp"

namespace minmoves {

// With a heading. `name` is the operand; "-" stands for code that is in no file of the reader's.
std::string reproduction(const FailedQuery& failure, const CheckOptions& options, std::string name);

}  // namespace minmoves
