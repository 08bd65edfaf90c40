// Claims that stand among other text: in source code, Markdown or HTML.
#pragma once

#include "io/rows.hpp"

namespace minmoves {

// Finds examples, assertions, rows of table-driven tests and plain tables, in time linear in the
// text. It knows no language's grammar, so a claim is found in a comment or a string as well.
void read_prose(std::string_view text, const Rows& rows);

}  // namespace minmoves
