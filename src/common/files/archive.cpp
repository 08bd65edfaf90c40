#include "common/files/archive.hpp"

#include <fmt/format.h>
#include <unzip.h>
#include <zlib.h>

#include <optional>
#include <set>

#include "common/files/encoding.hpp"
#include "common/files/folder.hpp"
#include "common/files/temporary.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 20'000;
constexpr std::uint64_t most_unpacked_bytes = 500'000'000;

auto broken_zip() { return error("it is no whole zip archive"); }

std::uint32_t eat_little_endian(std::string_view& bytes, std::size_t count) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < count && !bytes.empty(); ++i, bytes.remove_prefix(1))
    value |= std::uint32_t{static_cast<unsigned char>(bytes[0])} << (8 * i);
  return value;
}

// From an entry's extra fields. It is out of date, unless it has the checksum of the plain name.
std::optional<std::string> unicode_path_in(std::string_view fields, const std::string& name) {
  constexpr std::uint32_t unicode_path = 0x7075;
  const auto checksum =
      crc32(0, reinterpret_cast<const Bytef*>(name.data()), static_cast<uInt>(name.size()));
  while (!fields.empty()) {
    const std::uint32_t kind = eat_little_endian(fields, 2);
    const std::uint32_t size = eat_little_endian(fields, 2);
    std::string_view field = fields.substr(0, size);
    fields.remove_prefix(field.size());
    if (kind == unicode_path && eat(field, "\1") && eat_little_endian(field, 4) == checksum)
      return std::string(field);
  }
  return std::nullopt;
}

std::string decoded_name(const std::string& name, std::string_view fields, bool is_marked_as_utf8) {
  // macOS writes UTF-8 without the mark.
  const bool is_utf8 = is_marked_as_utf8 || valid_utf8(name) == name;
  const std::string text =
      unicode_path_in(fields, name).value_or(is_utf8 ? name : utf8_from_cp437(name));
  // Some programs on Windows write its own separator.
  const std::string with_slashes = replaced(text.c_str(), "\\", "/");
  return with_slashes.substr(with_slashes.starts_with("./") ? 2 : 0);
}

bool is_in_folder_of_a_tool(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, '/');
  return std::any_of(parts.begin(), parts.end() - 1, is_folder_of_a_tool);
}

bool is_document_or_media(std::string_view name) {
  return is_listed(
      folded(extension_of(name)),
      "pdf doc docx odt pages ppt pptx xls xlsx ods png jpg jpeg gif bmp heic webp mp4 "
      "mov avi mkv webm mp3 wav m4a");
}

}  // namespace

bool is_zip(const fs::path& path) {
  std::error_code ignored;
  return folded(path.extension().string()) == "zip" && fs::is_regular_file(path, ignored);
}

bool leads_out(std::string_view name) {
  return name.starts_with('/') || contains(fmt::format("/{}/", name), "/../");
}

Result<Archive> Archive::open(const fs::path& zip_or_folder) {
  Archive archive;
  archive.path_ = zip_or_folder;
  if (!is_zip(zip_or_folder)) {
    std::error_code failure;
    const fs::directory_iterator listing(zip_or_folder, failure);
    return failure ? Result<Archive>(error(failure.message())) : archive;
  }
  unzFile zip = unzOpen64(zip_or_folder.c_str());
  if (zip == nullptr) return broken_zip();
  archive.zip_.reset(zip, unzClose);
  return archive.read_list().map([&] { return archive; });
}

Result<> Archive::read_list() {
  constexpr unsigned encrypted = 1;
  constexpr unsigned marked_as_utf8 = 1 << 11;
  std::string name(UINT16_MAX, 0);
  std::string fields(UINT16_MAX, 0);
  int status = unzGoToFirstFile(zip_.get());
  for (; status == UNZ_OK; status = unzGoToNextFile(zip_.get())) {
    unz_file_info64 info{};
    if (unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), UINT16_MAX, fields.data(),
                                UINT16_MAX, nullptr, 0) != UNZ_OK)
      return broken_zip();
    in_zip_[decoded_name(name.substr(0, info.size_filename), fields.substr(0, info.size_file_extra),
                         (info.flag & marked_as_utf8) != 0)] = {
        static_cast<std::uint64_t>(info.uncompressed_size),
        static_cast<std::int64_t>(unzGetOffset64(zip_.get())), (info.flag & encrypted) != 0};
  }
  if (status != UNZ_END_OF_LIST_OF_FILE) return broken_zip();
  return {};
}

std::vector<std::string> Archive::children_of(const std::string& folder) const {
  std::set<std::string> children;
  std::error_code ignored;
  if (is_folder()) {
    for (const fs::directory_entry& entry : fs::directory_iterator(path_ / folder, ignored))
      children.insert(entry.path().filename().string() + (entry.is_directory(ignored) ? "/" : ""));
  }
  for (auto entry = in_zip_.upper_bound(folder);
       entry != in_zip_.end() && entry->first.starts_with(folder); ++entry) {
    const std::string rest = entry->first.substr(folder.size());
    children.insert(contains(rest, "/") ? rest.substr(0, rest.find('/') + 1) : rest);
  }
  return {children.begin(), children.end()};
}

// Of the file, or of the files in the folder.
Archive::Entries Archive::entries_of(const std::string& name) const {
  const bool is_of_folder = name.empty() || name.ends_with('/');
  Entries entries;
  if (!is_folder()) {
    for (auto entry = in_zip_.lower_bound(name); entry != in_zip_.end(); ++entry) {
      if (is_of_folder ? !entry->first.starts_with(name) : entry->first != name) break;
      if (!entry->first.empty() && !entry->first.ends_with('/')) entries.insert(*entry);
    }
    return entries;
  }
  // A link could lead to a classmate's file.
  std::error_code ignored;
  const fs::path path = (path_ / name).lexically_normal();
  if (fs::is_symlink(is_of_folder ? path.parent_path() : path, ignored)) return entries;
  if (fs::is_regular_file(path, ignored)) entries[name] = {fs::file_size(path, ignored)};
  for (const std::string& child : is_of_folder ? children_of(name) : std::vector<std::string>()) {
    if (!is_in_folder_of_a_tool(child)) entries.merge(entries_of(name + child));
  }
  return entries;
}

Result<> Archive::unpack(const std::string& name, const fs::path& destination,
                         Unpacked& so_far) const {
  for (const auto& [file, entry] : entries_of(name)) {
    const std::string within = file.substr(name.size());
    const auto trouble = [&, &file = file](std::string_view what) {
      return error(fmt::format("its entry {} {}", excerpt(file), what));
    };
    if (leads_out(file) || leads_out(within)) return trouble("leads out of the zip");
    if (is_in_folder_of_a_tool(within)) continue;
    if (++so_far.files > most_files) return error("it has more than the limit of 20,000 files");
    try {
      const Result<> done =
          unpack_file(file, entry, within.empty() ? destination : destination / within, so_far);
      if (!done) return trouble(done.error().cause);
    } catch (const std::system_error& failure) {
      return trouble("cannot be unpacked: " + failure.code().message());
    }
  }
  return {};
}

Result<> Archive::unpack_file(const std::string& name, const Entry& entry,
                              const fs::path& destination, Unpacked& so_far) const {
  if (is_document_or_media(name)) {
    write_file(destination, std::string(1, 0));
    return {};
  }
  if (entry.is_encrypted) return error("needs a password");
  if (entry.size > most_unpacked_bytes - so_far.bytes)
    return error("passes the limit of 500 MB in all");
  so_far.bytes += entry.size;
  if (is_folder()) {
    fs::create_directories(destination.parent_path());
    fs::copy_file(path_ / name, destination, fs::copy_options::overwrite_existing);
    return {};
  }
  // No more is read than the entry declares.
  std::string bytes(entry.size, 0);
  const bool is_whole = unzSetOffset64(zip_.get(), entry.place) == UNZ_OK &&
                        unzOpenCurrentFile(zip_.get()) == UNZ_OK &&
                        (bytes.empty() || unzReadCurrentFile(zip_.get(), bytes.data(),
                                                             static_cast<unsigned>(bytes.size())) ==
                                              std::ssize(bytes));
  if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || !is_whole)
    return error("is damaged, or packed in an unknown way");
  write_file(destination, bytes);
  return {};
}

}  // namespace minmoves
