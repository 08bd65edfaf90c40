// Finding files.
#pragma once

#include <string>
#include <vector>

namespace minmoves {

// The files in a folder at any depth, in order of name; or the path itself. Hidden files, pipes,
// devices and node_modules are left out.
std::vector<std::string> files_under(const std::string& path);

}  // namespace minmoves
