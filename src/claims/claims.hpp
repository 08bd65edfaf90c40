// Claims that stand among other text: in source code, Markdown or HTML.
#pragma once

#include <vector>

#include "query/entry.hpp"
#include "source/page.hpp"

namespace minmoves {

// Examples, assertions, rows of table-driven tests and tables, in the order of the text. They are
// found in comments and strings too. Without a syntax, the text is a page.
std::vector<Result<Entry>> find_claims(std::string_view text, const Syntax* syntax,
                                       Purpose purpose);

// Whether a path or a text names this problem, by its number or by its title.
bool names_the_problem(std::string_view text, bool is_path);

// Whether the text defines or calls a minMoves of four numbers.
bool uses_the_solver(std::string_view text, const Syntax* syntax);

}  // namespace minmoves
