// Tables that stand among other text: in Markdown, in HTML, or as lines of numbers.
#pragma once

#include "data/claims/found.hpp"

namespace minmoves {

// `plain` is from plain_text.
FoundClaims find_text_tables(std::string_view plain, Purpose purpose);

}  // namespace minmoves
