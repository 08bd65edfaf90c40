// The language of pasted code.
#pragma once

#include "check/languages/language.hpp"

namespace minmoves {

// The language that the code is in, which may not be the one that was chosen. Null for one that
// not even the command knows.
const Language* language_of_code(const Language& chosen, std::string_view source);

}  // namespace minmoves
