// What compilers keep between runs.
#pragma once

#include <filesystem>

namespace minmoves {

// Empty, if the user has no such place with room in it.
std::filesystem::path cache_folder();

}  // namespace minmoves
