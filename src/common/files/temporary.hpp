// A private folder that is removed after any ending, Ctrl-C included.
#pragma once

#include <filesystem>
#include <string_view>

#include "common/files/interrupt.hpp"

namespace minmoves {

class TemporaryFolder {
 public:
  explicit TemporaryFolder(
      const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  DeferInterrupts defer_;
  std::filesystem::path path_;
};

// Creates the folders above `path` too.
void write_file(const std::filesystem::path& path, std::string_view text);

}  // namespace minmoves
