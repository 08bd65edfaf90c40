// A solution's run in words, for people.
#pragma once

#include "check/judge/verdict.hpp"

namespace minmoves {

inline constexpr std::string_view values_are_shown =
    "values are from before a test, a call or a return, and after any other step";

// What stands before the step of this index, or after the last. Mostly nothing.
std::string remark_before(std::size_t index, const Run& run);

std::string no_run_in_words(std::string_view why);

// As a table, for a terminal.
std::string run_in_words(const Result<Run, std::string>& run);

}  // namespace minmoves
