#include "common/files/temporary.hpp"

#include <fcntl.h>

#include <cstdlib>

#include "common/files/descriptor.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

// A solution may have taken away the permissions that removing its folders needs.
void unlock(const fs::path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored))) unlock(entry->path());
  }
}

}  // namespace

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent / ".minmoves-XXXXXX");
  checked(mkdtemp(name.data()) == nullptr ? -1 : 0, "cannot write in " + parent.string());
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code error;
  fs::remove_all(path_, error);
  if (!error) return;
  unlock(path_);
  fs::remove_all(path_, error);
}

void write_file(const fs::path& path, std::string_view text) {
  throw_if_interrupted();
  fs::create_directories(path.parent_path());
  const std::string what = "cannot write " + path.filename().string();
  const Descriptor file(checked(
      open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666), what));
  write_all(file.get(), text, what);
}

}  // namespace minmoves
