// A report, for a person or for a program.
#pragma once

#include "judge/verdict.hpp"

namespace minmoves {

// The members of its JSON object, without the braces.
std::string json_members(std::string_view solution, const Report& report);

// What follows the verdict in a row of a table.
std::string report_in_brief(const Report& report);

// What follows the verdict when there is one solution. It fits on a screen.
std::string report_in_full(const Report& report);

// How sure it is that no smaller query fails.
std::string_view how_small(const FailedQuery& failure, const Report& report);

}  // namespace minmoves
