// A Jupyter notebook as a solution.
#pragma once

#include "check/languages/entry_point.hpp"

namespace minmoves {

// By its name, or by how its text starts.
bool is_notebook(std::string_view file, std::string_view text);

// Its code cells, in order and without magics, as one file.
Result<Listing> listing_of_notebook(std::string_view text);

}  // namespace minmoves
