// A table's fifth value is a claim only through an equality.
#pragma once

#include "common/source/lexer.hpp"

namespace minmoves {

// Whether the code asserts anything else of the call whose `(` is at `open`, or of a variable that
// holds its result, or does arithmetic on either side.
bool is_held_to_no_equality(const Tokens& tokens, std::size_t open);

}  // namespace minmoves
