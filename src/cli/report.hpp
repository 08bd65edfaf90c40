// The verdict on a solution, for a person or for a program.
#pragma once

#include "cli/commands.hpp"
#include "judge/solution.hpp"
#include "judge/verdict.hpp"

namespace minmoves {

std::string report_in_json(const Solution& solution, const Report& report);

// One line.
std::string report_in_brief(const Solution& solution, const Report& report, std::size_t name_width);

// With the explanation of each failure, and the command that reproduces it.
std::string report_in_full(const Solution& solution, const Report& report, const Options& options);

}  // namespace minmoves
