#include "common/files/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>

namespace minmoves {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_bytes = 16 << 10;

// The N of /dev/fd/N, or of a path that leads there, as /dev/stderr does.
std::optional<int> descriptor_named(fs::path path) {
  constexpr int most_links = 40;
  std::error_code failure;
  for (int links = 0; links < most_links && !failure; ++links) {
    path = fs::absolute(path);
    if (fs::equivalent(path.parent_path(), "/proc/self/fd", failure) && fs::is_symlink(path))
      return std::stoi(path.filename());
    path = path.parent_path() / fs::read_symlink(path, failure);
  }
  return std::nullopt;
}

fs::path nearest_existing(fs::path path) {
  while (!fs::exists(path)) path = path.parent_path();
  return path;
}

}  // namespace

Output::Output(const std::string& path) : failure_("cannot write to standard output") {
  if (path.empty() || path == "-") return;
  failure_ = "cannot write " + path;
  if (const auto descriptor = descriptor_named(path)) {
    fd_ = *descriptor;
    return;
  }
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  fs::path opened = path;
  // A device or a pipe is written as it is.
  if (!exists || S_ISREG(old.st_mode)) {
    if (exists) checked(access(path.c_str(), W_OK), failure_);
    target_ = fs::weakly_canonical(fs::absolute(path));
    opened = pending_.emplace(target_.parent_path()).path() / "new";
  }
  file_ = Descriptor(checked(open(opened.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666), failure_));
  fd_ = file_.get();
  if (exists && pending_) fchmod(fd_, old.st_mode & 0777);
}

void Output::write(std::string_view text) {
  if (buffer_.size() + text.size() < buffer_bytes) {
    buffer_ += text;
    return;
  }
  flush();
  write_all(fd_, text, failure_);
}

void Output::flush() {
  throw_if_interrupted();
  write_all(fd_, buffer_, failure_);
  buffer_.clear();
}

void Output::commit() {
  flush();
  if (!pending_) return;
  checked(fsync(fd_), failure_);
  checked(rename((pending_->path() / "new").c_str(), target_.c_str()), failure_);
}

bool Output::replaces(const std::string& path) const {
  std::error_code ignored;
  return pending_ && fs::equivalent(target_, path == "-" ? "/dev/stdin" : path, ignored);
}

bool Output::feeds(const std::string& path) const {
  struct stat out {};
  struct stat in {};
  const bool both_exist = fstat(fd_, &out) == 0 &&
                          (path == "-" ? fstat(STDIN_FILENO, &in) : stat(path.c_str(), &in)) == 0;
  return both_exist && S_ISREG(out.st_mode) && out.st_dev == in.st_dev && out.st_ino == in.st_ino;
}

void print(std::string_view text) {
  Output output;
  output.write(text);
  output.flush();
}

Result<fs::path> vacant_folder(const std::string& path) {
  fs::path target = fs::weakly_canonical(fs::absolute(path));
  if (!target.has_filename()) target = target.parent_path();
  if (fs::exists(target) && !(fs::is_directory(target) && fs::is_empty(target))) {
    return error(path + " exists and is not an empty folder; nothing was written");
  }
  return target;
}

OutputFolder::OutputFolder(const fs::path& vacant)
    : existing_(nearest_existing(vacant)),
      pending_(existing_),
      folder_(pending_.path() / vacant.lexically_relative(existing_)) {
  fs::create_directories(folder_);
}

void OutputFolder::commit() const {
  // An existing folder is filled, not replaced: a shell may be standing in it.
  for (const auto& entry : fs::directory_iterator(pending_.path())) {
    fs::rename(entry, existing_ / entry.path().filename());
  }
}

}  // namespace minmoves
