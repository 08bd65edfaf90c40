// What the words around a call say that its result is.
#pragma once

#include "source/lexer.hpp"

namespace minmoves {

// The value in `// Expected: 2` after a call, or on the next line of a doctest. It may be empty.
std::string_view expected_in_comment(const Tokens& tokens, Range call);

}  // namespace minmoves
