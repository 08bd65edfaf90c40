// A zip or a folder, from which single parts are unpacked. So one bad entry spoils only its part.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <vector>

#include "common/text/result.hpp"

namespace minmoves {

// By its name. It must be a file.
bool is_zip(const std::filesystem::path& path);

// Whether a name in a zip would lead out of the folder that it is unpacked into.
bool leads_out(std::string_view name);

// What has been unpacked for one purpose, such as one submission. The limits are on this.
struct Unpacked {
  std::size_t files = 0;
  std::uint64_t bytes = 0;
};

// A name is a path from the top, with `/` after a folder's. The top itself is "".
class Archive {
 public:
  static Result<Archive> open(const std::filesystem::path& zip_or_folder);

  bool is_folder() const { return zip_ == nullptr; }
  const std::filesystem::path& path() const { return path_; }

  // The names of what is directly within the folder, without the folder's, in order.
  std::vector<std::string> children_of(const std::string& folder) const;

  // Writes a file, or what a folder holds, to `destination`. Tools' own folders, such as .git, are
  // left out. A document or a picture becomes one byte that is no text. A link in a zip becomes a
  // plain file.
  Result<> unpack(const std::string& name, const std::filesystem::path& destination,
                  Unpacked& so_far) const;

 private:
  struct Entry {
    std::uint64_t size;
    std::int64_t place = 0;  // in the zip's list
    bool is_encrypted = false;
  };
  using Entries = std::map<std::string, Entry>;

  Result<> read_list();
  Entries entries_of(const std::string& name) const;
  Result<> unpack_file(const std::string& name, const Entry& entry,
                       const std::filesystem::path& destination, Unpacked& so_far) const;

  std::filesystem::path path_;
  std::shared_ptr<void> zip_;
  Entries in_zip_;
};

}  // namespace minmoves
