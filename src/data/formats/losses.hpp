// What a file of queries holds that batch would not write back.
#pragma once

#include "data/formats/answers.hpp"

namespace minmoves {

// The first thing that would be lost if its answers took the place of the file, such as "its column
// 'name'". Nothing, if they hold all that it holds.
std::optional<std::string> first_loss(const std::string& path, Format format);

}  // namespace minmoves
