#include "common/files/folder.hpp"

#include <algorithm>
#include <filesystem>

namespace minmoves {

std::vector<std::string> files_under(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    std::error_code ignored;
    const bool is_folder = entry.is_directory(ignored);
    // A link to a folder could lead in a circle, and a pipe would never end.
    const std::string name = entry.path().filename();
    if (name.starts_with('.') || name == "node_modules" || entry.is_other(ignored)) continue;
    if (!is_folder || entry.is_symlink(ignored)) {
      files.push_back(entry.path());
    } else {
      for (std::string& file : files_under(entry.path())) files.push_back(std::move(file));
    }
  }
  if (error) return {path};  // opening it then reports the cause
  std::sort(files.begin(), files.end());
  return files;
}

bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder) {
  std::error_code ignored;
  const auto way = canonical(path, ignored).lexically_relative(canonical(folder, ignored));
  return !way.empty() && *way.begin() != ".." && exists(path, ignored);
}

}  // namespace minmoves
