// The solution in what a language model wrote.
#pragma once

#include "discovery/solution.hpp"

namespace minmoves {

// The answer may be a whole file, code among words or tags, or the bare body of a Python function.
Result<Draft> draft_of_answer(std::string_view answer);

// Whether it defines our solver by name, as a bare body does not.
bool answer_defines_solver(std::string_view answer);

}  // namespace minmoves
