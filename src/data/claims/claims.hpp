// Claims that stand among other text: in source code, Markdown or HTML.
#pragma once

#include <vector>

#include "common/query/entry.hpp"
#include "common/source/page.hpp"

namespace minmoves {

// Examples, assertions, rows of table-driven tests and tables, in the order of the text. They are
// found in comments and strings too. Without a syntax, the text is a page.
std::vector<Result<Entry>> find_claims(std::string_view text, const Syntax* syntax,
                                       Purpose purpose);

}  // namespace minmoves
