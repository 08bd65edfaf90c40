// Finding files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace minmoves {

// The files in a folder at any depth, in order of name; or the path itself. Hidden files, pipes,
// devices and node_modules are left out.
std::vector<std::string> files_under(const std::string& path);

// Whether `path` is the folder or lies within it, once all links are followed. Both must exist.
bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace minmoves
