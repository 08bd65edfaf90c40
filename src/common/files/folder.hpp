// Finding files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace minmoves {

// A hidden one, such as .git, or one of installed Python or of macOS's notes on other files.
bool is_folder_of_a_tool(std::string_view name);

// The files in a folder at any depth, in order of name; or the path itself. Hidden files, pipes,
// devices, tools' folders and node_modules are left out.
std::vector<std::string> files_under(const std::string& path);

// The room that all within the folder takes. It stops counting once that is more than `enough`.
std::uint64_t bytes_on_disk(const std::filesystem::path& folder, std::uint64_t enough);

// Whether `path` is the folder or lies within it, once all links are followed. Both must exist.
bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace minmoves
