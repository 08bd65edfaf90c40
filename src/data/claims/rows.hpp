// The rows of table-driven tests in source code.
#pragma once

#include "data/claims/calls.hpp"

namespace minmoves {

// A table is sure if its values are labelled, if it stands in a test's attribute, or if it feeds
// the solver. The rows of any other table of five numbers are marked as unsure.
FoundClaims find_rows(const Tokens& tokens, const Calls& calls);

}  // namespace minmoves
