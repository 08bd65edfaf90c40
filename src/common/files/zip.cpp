#include "common/files/zip.hpp"

#include <unzip.h>

#include <array>
#include <memory>

#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_entries = 20'000;
constexpr std::uint64_t most_bytes = 500'000'000;
constexpr std::uint64_t most_bytes_in_all =
    4'000'000'000;  // since each zip of a class may hold more

struct ZipEntry {
  std::string name;
  std::uint64_t size;
  bool is_encrypted;
};

auto broken_zip() { return error("it is no whole zip archive"); }

Result<std::vector<ZipEntry>> entries_of(unzFile zip) {
  std::vector<ZipEntry> entries;
  int status = unzGoToFirstFile(zip);
  for (; status == UNZ_OK; status = unzGoToNextFile(zip)) {
    unz_file_info64 info{};
    std::array<char, 4096> name{};
    if (unzGetCurrentFileInfo64(zip, &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
        UNZ_OK)
      return broken_zip();
    // Some programs on Windows write its own separator.
    entries.push_back({replaced(name.data(), "\\", "/"),
                       static_cast<std::uint64_t>(info.uncompressed_size), (info.flag & 1) != 0});
    if (entries.size() > most_entries)
      return error("the zip has more than the limit of 20,000 entries");
  }
  if (status != UNZ_END_OF_LIST_OF_FILE) return broken_zip();
  return entries;
}

// Returns the size of them all.
Result<std::uint64_t> checked_size_of(const std::vector<ZipEntry>& entries) {
  std::uint64_t bytes = 0;
  for (const auto& [name, size, is_encrypted] : entries) {
    if (name.starts_with('/') || contains('/' + name + '/', "/../"))
      return error("the zip's entry " + excerpt(name) + " leads out of it");
    if (is_encrypted) return error("the zip needs a password; unpack it first");
    if (size > most_bytes - bytes) return error("the zip unpacks to more than the limit of 500 MB");
    bytes += size;
  }
  return bytes;
}

// No more is read than the entry declares.
Result<> unpack_current(unzFile zip, const ZipEntry& entry, const fs::path& folder) try {
  if (entry.name.starts_with("__MACOSX/")) return {};  // macOS's notes on the other files
  if (entry.name.ends_with('/')) {
    fs::create_directories(folder / entry.name);
    return {};
  }
  std::string bytes(entry.size, 0);
  const bool is_whole =
      unzOpenCurrentFile(zip) == UNZ_OK &&
      unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size())) ==
          std::ssize(bytes);
  if (unzCloseCurrentFile(zip) != UNZ_OK || !is_whole)
    return error("the zip's entry " + excerpt(entry.name) +
                 " is damaged, or packed in an unknown way");
  write_file(folder / entry.name, bytes);
  return {};
} catch (const std::system_error& failure) {
  return error("the zip's entry " + excerpt(entry.name) +
               " cannot be unpacked: " + failure.code().message());
}

}  // namespace

bool is_zip(const fs::path& path) {
  std::error_code ignored;
  return folded(path.extension().string()) == "zip" && fs::is_regular_file(path, ignored);
}

Result<fs::path> Unzipper::unpacked(const fs::path& zip) {
  if (!folders_.contains(zip)) folders_.emplace(zip, unpack(zip));
  return folders_.at(zip);
}

Result<fs::path> Unzipper::unpack(const fs::path& zip) {
  const std::unique_ptr<void, int (*)(unzFile)> file(unzOpen64(zip.c_str()), unzClose);
  if (!file) return broken_zip();
  const auto entries = entries_of(file.get());
  const auto bytes = entries.and_then(checked_size_of);
  if (!bytes) return failed(bytes.error());
  if (*bytes > most_bytes_in_all - bytes_in_all_)
    return error("the zips unpack to more than the limit of 4 GB in all");
  bytes_in_all_ += *bytes;

  if (!scratch_) scratch_.emplace();
  const fs::path folder = scratch_->path() / std::to_string(folders_.size()) / zip.filename();
  fs::create_directories(folder);
  unzGoToFirstFile(file.get());
  for (const ZipEntry& entry : *entries) {
    if (Result<> done = unpack_current(file.get(), entry, folder); !done)
      return failed(done.error());
    unzGoToNextFile(file.get());
  }
  return folder;
}

}  // namespace minmoves
