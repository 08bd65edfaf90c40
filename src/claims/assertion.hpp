// What the code around a call says that its result is.
#pragma once

#include <optional>

#include "source/lexer.hpp"
#include "text/result.hpp"

namespace minmoves {

// The tokens of the expected value, given those of the call or of the variable that holds its
// result. Nothing, if no claim is made. An error, if one is made that is no plain equality.
std::optional<Result<Range>> expected_of(const Tokens& tokens, Range subject);

// Whether the token stands in an assertion.
bool is_asserted(const Tokens& tokens, std::size_t index);

}  // namespace minmoves
