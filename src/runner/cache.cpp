#include "runner/cache.hpp"

#include <unistd.h>

namespace minmoves {

namespace fs = std::filesystem;

fs::path cache_folder() {
  constexpr std::uintmax_t room_needed = 200 << 20;
  const auto folder_in = [](const char* variable) {
    const char* const value = std::getenv(variable);
    return fs::path(value != nullptr && *value == '/' ? value : "");
  };
  fs::path folder = folder_in("XDG_CACHE_HOME");
  if (folder.empty() && !folder_in("HOME").empty()) folder = folder_in("HOME") / ".cache";
  if (folder.empty()) return {};
  std::error_code ignored;
  fs::create_directories(folder /= "minmoves", ignored);
  const bool is_usable =
      access(folder.c_str(), W_OK) == 0 && fs::space(folder, ignored).available >= room_needed;
  return is_usable ? folder : fs::path();
}

}  // namespace minmoves
