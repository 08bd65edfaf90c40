// The rows of table-driven tests in source code.
#pragma once

#include "claims/calls.hpp"

namespace minmoves {

// Five numbers in brackets are a case only if what stands around them says so.
FoundClaims find_rows(const Tokens& tokens, const Calls& calls);

}  // namespace minmoves
