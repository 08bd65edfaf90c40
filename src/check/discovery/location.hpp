// Where a file or a folder lies on disk, once the zips on the way to it are unpacked.
#pragma once

#include <optional>

#include "common/files/archive.hpp"
#include "common/files/temporary.hpp"
#include "common/text/strings.hpp"

namespace minmoves {

struct Location {
  std::string name;  // as the user knows it
  std::string path;  // on disk

  // For a path that starts with this one.
  std::string name_of(std::string_view inner) const {
    return eat(inner, path) ? name + std::string(inner) : std::string(inner);
  }
};

// What it unpacks lasts as long as it does.
class Unzipper {
 public:
  // A zip is a folder, so a path may also lead through one, as class.zip/ada does. Of that, only
  // the folder that it names is unpacked, or the one around the file that it names.
  Result<Location> locate(const Location& location);

  // It is empty, and apart from all others.
  std::filesystem::path new_folder();

 private:
  std::optional<TemporaryFolder> scratch_;
  std::size_t folders_ = 0;
};

}  // namespace minmoves
