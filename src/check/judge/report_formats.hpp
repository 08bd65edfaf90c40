// A report as JSON and as CSV. Scripts rely on both, so members and columns may only be added.
#pragma once

#include "check/judge/verdict.hpp"

namespace minmoves {

// The members of its JSON object, without the braces.
std::string json_members(std::string_view solution, const Report& report);

// These two end in no line break, since further columns may follow.
inline constexpr std::string_view csv_header =
    "solution,verdict,rules_held,broken,mistake,query,expected,got,message,lesson_query,score";
std::string csv_row(std::string_view solution, Report report);

}  // namespace minmoves
