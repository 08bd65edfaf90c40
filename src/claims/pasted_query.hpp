// One query, as it is typed or pasted.
#pragma once

#include "query/arithmetic.hpp"
#include "text/result.hpp"

namespace minmoves {

// It may be bare, labelled, or within a whole example. Text that holds several is an error.
Result<Query<Number>> pasted_query(std::string_view text);

}  // namespace minmoves
