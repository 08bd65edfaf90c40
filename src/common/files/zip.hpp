// Zip files, unpacked into a temporary folder.
#pragma once

#include <map>
#include <optional>

#include "common/files/temporary.hpp"
#include "common/text/result.hpp"

namespace minmoves {

// By its name. It must be a file.
bool is_zip(const std::filesystem::path& path);

// What it unpacks lasts as long as it does.
class Unzipper {
 public:
  // The folder that holds the zip's files, and has the zip's own name. A link becomes a plain file.
  Result<std::filesystem::path> unpacked(const std::filesystem::path& zip);

 private:
  Result<std::filesystem::path> unpack(const std::filesystem::path& zip);

  std::optional<TemporaryFolder> scratch_;
  std::map<std::filesystem::path, Result<std::filesystem::path>> folders_;
  std::uint64_t bytes_in_all_ = 0;
};

}  // namespace minmoves
