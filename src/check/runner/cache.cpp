#include "check/runner/cache.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "common/files/embedded.hpp"
#include "common/files/input.hpp"
#include "common/files/temporary.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

std::string_view text_of_driver(std::string_view name) {
  return embedded(fmt::format("drivers/{}", name));
}

bool holds(const fs::path& file, std::string_view text) { return Input(file).whole() == text; }

// The headers in a compiler's list of dependencies, which is written for make.
std::vector<std::string> headers_in(const fs::path& list) {
  const std::string text =
      replaced(replaced(Input(list).whole().value_or(""), "\\\n", " "), "\\ ", "\t");
  std::vector<std::string> headers;
  for (const std::string_view word : split(trimmed(text), ' ')) {
    if (!word.empty() && !word.ends_with(':')) headers.push_back(replaced(word, "\t", " "));
  }
  return headers;
}

// It changes whenever the file does, as in an upgrade.
std::string stamp_of(const fs::path& file) {
  struct stat status {};
  stat(file.c_str(), &status);
  return fmt::format("{} {}.{}\n", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

std::string hashed(std::string_view text) {
  return fmt::format("{:016x}", std::hash<std::string_view>()(text));
}

}  // namespace

fs::path cache_folder(const Language& language) {
  constexpr std::uintmax_t room_needed = 200 << 20;
  const auto folder_in = [](const char* variable) {
    const char* const value = std::getenv(variable);
    return fs::path(value != nullptr && *value == '/' ? value : "");
  };
  fs::path folder = folder_in("XDG_CACHE_HOME");
  if (folder.empty() && !folder_in("HOME").empty()) folder = folder_in("HOME") / ".cache";
  if (folder.empty()) return {};
  std::error_code ignored;
  fs::create_directories(folder /= fs::path("minmoves") / language.extension, ignored);
  const bool is_usable =
      access(folder.c_str(), W_OK) == 0 && fs::space(folder, ignored).available >= room_needed;
  return is_usable ? folder : fs::path();
}

CachedHeader::CachedHeader(const Language& language, std::string_view version)
    : drivers_(split(language.drivers, ' ')) {
  const fs::path cache = cache_folder(language);
  if (cache.empty()) return;
  std::string key = fmt::format("{}\n{}\n", version, language.precompile);
  for (const std::string_view driver : drivers_) key += text_of_driver(driver);
  const std::string_view compiler = eat_line(version);
  folder_ = cache / hashed(compiler) / hashed(key);
  header_ = folder_ / drivers_.front();
}

// g++ passes over a precompiled file that is cut short, and would be slow for good. Nor does it
// notice that a header has changed.
std::string CachedHeader::stamps() const {
  std::error_code ignored;
  std::string text = std::to_string(fs::file_size(precompiled(), ignored)) + '\n';
  for (const std::string& header : headers_in(folder_ / "dependencies")) text += stamp_of(header);
  return text;
}

bool CachedHeader::is_ready() const {
  const auto is_intact = [&](std::string_view driver) {
    return holds(folder_ / driver, text_of_driver(driver));
  };
  return !folder_.empty() && holds(folder_ / "stamps", stamps()) &&
         std::all_of(drivers_.begin(), drivers_.end(), is_intact);
}

void CachedHeader::make(const std::function<bool(const fs::path&)>& precompile) const try {
  if (folder_.empty()) return;
  const fs::path of_compiler = folder_.parent_path();
  fs::create_directories(of_compiler);
  const Descriptor lock(open(of_compiler.c_str(), O_RDONLY | O_CLOEXEC));
  if (flock(lock.get(), LOCK_EX | LOCK_NB) < 0 || is_ready()) return;
  for (const fs::directory_entry& old : fs::directory_iterator(of_compiler)) fs::remove_all(old);

  // Clang remembers where the header was, so only the precompiled file is renamed into place.
  for (const std::string_view driver : drivers_)
    write_file(folder_ / driver, text_of_driver(driver));
  const TemporaryFolder work(folder_);
  const fs::path made = work.path() / "header.gch";
  if (!precompile(made)) return;
  fs::rename(made.string() + ".d", folder_ / "dependencies");
  fs::rename(made, precompiled());
  write_file(folder_ / "stamps", stamps());
} catch (const std::system_error&) {
  discard();
}

void CachedHeader::discard() const {
  std::error_code ignored;
  fs::remove(precompiled(), ignored);
}

}  // namespace minmoves
