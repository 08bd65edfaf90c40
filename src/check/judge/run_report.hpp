// A solution's run in words, for people.
#pragma once

#include "check/judge/verdict.hpp"

namespace minmoves {

// What stands before the step of this index, or after the last. Mostly nothing.
std::string remark_before(std::size_t index, const Run& run);

std::string no_run_in_words(std::string_view why);

// "tx = 8 → 5, ty = 3".
std::string values_in_words(const RunStep& step);

// At most so many steps: first those of the parting round and the last ones, then the first of each
// line, and then those at the start.
Run shortened(Run run, std::size_t most_steps);

// As a table, for a terminal.
std::string whole_run_in_words(const Run& run);

// The same, but only the steps that say most, and that fit in so many lines.
std::string run_in_words(const Run& run, std::size_t most_lines);

}  // namespace minmoves
