// Calls of the solver in source code, and the answers that are expected of them.
#pragma once

#include "common/source/definitions.hpp"
#include "data/claims/found.hpp"

namespace minmoves {

struct Calls {
  FoundClaims claims;
  FoundClaims others;          // the equalities between a number and any other call of four numbers
  std::vector<Range> extents;  // of every call and definition, in order
  // The `(` of each call on variables, as in a table-driven test.
  std::vector<std::size_t> indirect;
  bool has_other_solver = false;  // some minMoves takes other arguments than four numbers
  bool has_our_solver = false;

  bool are_of_other_problem() const { return has_other_solver && !has_our_solver; }
};

// An asserted call gives a claim if its statement has one of the forms, and otherwise an error.
Calls find_calls(const Tokens& tokens);

}  // namespace minmoves
