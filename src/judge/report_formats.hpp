// A report as JSON and as CSV. Scripts rely on both, so members and columns may only be added.
#pragma once

#include "judge/verdict.hpp"

namespace minmoves {

// The members of its JSON object, without the braces.
std::string json_members(std::string_view solution, const Report& report);

inline constexpr std::string_view csv_header =
    "solution,verdict,rules_held,broken,mistake,query,expected,got,message\n";
std::string csv_row(std::string_view solution, const Report& report);

}  // namespace minmoves
