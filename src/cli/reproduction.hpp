// The command line that shows a failure again.
#pragma once

#include "cli/commands.hpp"
#include "judge/verdict.hpp"

namespace minmoves {

// `name` is the row's. `piped_code` is the solution, if it came on standard input.
std::string reproduction(const FailedQuery& failure, const CheckOptions& options,
                         const std::string& name, std::string_view piped_code);

}  // namespace minmoves
