// The command line that shows a failure again.
#pragma once

#include "cli/commands.hpp"
#include "judge/verdict.hpp"

namespace minmoves {

// `file` is empty for a command. `piped_code` is the solution, if it came on standard input.
std::string reproduction(const FailedQuery& failure, const CheckOptions& options,
                         const std::string& file, std::string_view piped_code);

}  // namespace minmoves
