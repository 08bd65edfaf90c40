// A full report for the author of a solution, as --reports writes it.
#pragma once

#include "check/discovery/solution.hpp"
#include "check/judge/verdict.hpp"
#include "cli/commands.hpp"

namespace minmoves {

// It calls files as they are called in the author's own folder.
std::string feedback_on(const Solution& solution, Report report, const CheckOptions& options);

// A folder's name for each solution. None has a slash, and no two are equal.
std::vector<std::string> feedback_folders_for(const std::vector<Solution>& solutions);

}  // namespace minmoves
