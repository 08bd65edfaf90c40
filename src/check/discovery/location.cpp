#include "check/discovery/location.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

// The innermost folder of the zip that the path leads through.
std::string folder_towards(const fs::path& path, const Archive& zip) {
  std::string folder;
  for (const fs::path& part : path) {
    const std::string inner = folder + part.string() + '/';
    if (zip.children_of(inner).empty()) break;
    folder = inner;
  }
  return folder;
}

}  // namespace

Result<Location> Unzipper::locate(const Location& location) {
  const fs::path whole = location.path;
  fs::path path;
  for (const fs::path& part : whole) {
    path /= part;
    if (!is_zip(path)) continue;
    const Result<Archive> zip = Archive::open(path);
    if (!zip) return failed(zip.error());
    const fs::path rest = whole.lexically_relative(path);
    const std::string folder = folder_towards(rest, *zip);
    // What is unpacked has the zip's name, which may show the problem.
    const fs::path unpacked = new_folder() / part;
    fs::create_directories(unpacked);
    Unpacked so_far;
    if (const Result<> done = zip->unpack(folder, unpacked / folder, so_far); !done)
      return failed(done.error());
    return locate({location.name, rest == "." ? unpacked : unpacked / rest});
  }
  return location;
}

fs::path Unzipper::new_folder() {
  if (!scratch_) scratch_.emplace();
  fs::path folder = scratch_->path() / std::to_string(folders_++);
  fs::create_directory(folder);
  return folder;
}

}  // namespace minmoves
