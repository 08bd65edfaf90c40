// What a query exercises: its kinds of step, and the way its walk ends.
#pragma once

#include <string_view>

#include "common/cases/case.hpp"

namespace minmoves {

// A description for each step of the walk back, and last for its ending.
std::vector<std::string_view> traits(const Case& q);

}  // namespace minmoves
