// One query, as it is typed or pasted.
#pragma once

#include "common/query/arithmetic.hpp"
#include "common/text/result.hpp"

namespace minmoves {

// It may be bare, labelled, or within a whole example. Text that holds several is an error.
Result<Query<Number>> pasted_query(std::string_view text);

}  // namespace minmoves
