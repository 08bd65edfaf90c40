// What a file of queries holds that batch would not write back.
#pragma once

#include "files/input.hpp"

namespace minmoves {

// The name of its first column or member besides the query, one answer and the route, if it has
// one.
std::optional<std::string> other_column_of(Input& input);

}  // namespace minmoves
