#include "common/files/folder.hpp"

#include <fts.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace minmoves {

bool is_folder_of_a_tool(std::string_view name) {
  return name.starts_with('.') || name == "site-packages" || name == "__MACOSX";
}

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
    if (is_folder_of_a_tool(name) || name == "node_modules" || entry.is_other(ignored)) continue;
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

std::uint64_t bytes_on_disk(const std::filesystem::path& folder, std::uint64_t enough) {
  constexpr std::uint64_t least_of_an_entry = 4096;  // empty files fill a disk too
  std::string name = folder;
  const std::array<char*, 2> roots{name.data(), nullptr};
  FTS* const walk = fts_open(roots.data(), FTS_PHYSICAL | FTS_NOCHDIR, nullptr);
  std::uint64_t bytes = 0;
  for (const FTSENT* entry = nullptr; bytes <= enough && (entry = fts_read(walk)) != nullptr;) {
    // A file may vanish at any moment. What is hidden from us in any other way may hold anything.
    if (entry->fts_errno != 0 && entry->fts_errno != ENOENT) bytes = enough + 1;
    if (entry->fts_errno == 0 && entry->fts_info != FTS_DP)
      bytes += std::max<std::uint64_t>(entry->fts_statp->st_blocks * S_BLKSIZE, least_of_an_entry);
  }
  fts_close(walk);
  return bytes;
}

bool is_inside(const std::filesystem::path& path, const std::filesystem::path& folder) {
  std::error_code ignored;
  const auto way = canonical(path, ignored).lexically_relative(canonical(folder, ignored));
  return !way.empty() && *way.begin() != ".." && exists(path, ignored);
}

}  // namespace minmoves
