// What the words around a call say that its result is.
#pragma once

#include "common/source/lexer.hpp"
#include "common/text/result.hpp"

namespace minmoves {

// The value in `// Expected: 2`, in "(expected 2)" on the same line, or in a doctest. The subject
// is the call, or a use of its result. Empty if there is none, and an error if it may be another
// call's.
Result<std::string_view> expected_in_remark(const Tokens& tokens, Range subject);

}  // namespace minmoves
