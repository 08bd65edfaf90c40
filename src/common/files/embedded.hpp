// Files of the project that are compiled into the command: drivers/, solutions/ and kattis/.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace minmoves {

struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

// In order of path. The build writes the definition.
std::span<const EmbeddedFile> embedded_files();

inline std::string_view embedded(const std::string& path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.text;
  }
  throw std::logic_error(path + " is not built in");
}

}  // namespace minmoves
