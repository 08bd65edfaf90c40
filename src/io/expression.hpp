// Values in source code, of any language.
#pragma once

#include "query/number.hpp"

namespace minmoves {

// Removes an integer expression from the front of `text`: literals with +, -, *, ** and <<.
// Nothing if none starts there. It is refused if languages disagree on its value, as on 2^29.
std::optional<Result<Number>> eat_expression(std::string_view& text);

// The same, but also reads True and False, which parse_claim refuses, and looks inside matchers
// such as equalTo(2).
std::optional<Result<Number>> eat_claim(std::string_view& text);

}  // namespace minmoves
