// The solution in what a language model wrote.
#pragma once

#include "check/discovery/solution.hpp"

namespace minmoves {

// What the model was given. Either part may be empty.
struct Prompt {
  std::string text;
  std::string language;
};

// The answer may be a whole file, code among words or tags, or the bare body of a function.
Result<Listing> listing_of_answer(std::string_view answer, const Prompt& prompt = {});

// Whether it defines our solver by name, as a bare body does not. A stub counts.
bool answer_defines_solver(std::string_view answer);

// The same, but the solver must have code in it.
bool answer_holds_solver(std::string_view answer);

// Whether it defines functions, and none of them is our solver.
bool answer_solves_other_problem(std::string_view answer);

// Whether it shows the heading of our solver.
bool prompt_opens_solver(std::string_view prompt);

}  // namespace minmoves
