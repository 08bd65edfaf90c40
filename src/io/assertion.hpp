// Calls of the solver in source code, and the answers that are expected of them.
#pragma once

#include "io/rows.hpp"

namespace minmoves {

// Reads the call whose name is text[begin, end). Returns where to go on.
std::size_t read_assertion(std::string_view text, std::size_t begin, std::size_t end,
                           std::size_t line, const Rows& rows);

}  // namespace minmoves
