// "Input: … Output: …" in text, comments, Markdown or HTML.
#pragma once

#include "io/rows.hpp"

namespace minmoves {

// If an example starts at the front of `text`, reads and removes it.
bool eat_example(std::string_view& text, std::size_t line, const Rows& rows);

}  // namespace minmoves
