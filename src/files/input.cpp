#include "files/input.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>

#include <cstring>

#include "text/strings.hpp"

namespace minmoves {
namespace {

// Large enough to make system calls and hand-overs between threads rare, and small enough to stay
// in a core's own cache.
constexpr std::size_t block_bytes = 256 << 10;

FileError system_fault() {
  return {0, errno == EISDIR ? "this is a folder, not a file"
                             : fmt::format("cannot be read: {}", std::strerror(errno))};
}

}  // namespace

std::string located(std::string_view file, std::size_t line, std::string_view text) {
  return line == 0 ? fmt::format("{}: {}", printable(file), text)
                   : fmt::format("{}:{}: {}", printable(file), line, text);
}

Input::Input(const std::string& path)
    : file_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                        : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  throw_if_interrupted();
  if (file_.get() < 0) throw system_fault();
  detect_encoding();
}

void Input::detect_encoding() {
  using namespace std::string_view_literals;
  // A line break ends the wait: whoever wrote it may be waiting for an answer.
  while (unread().size() < 4 && !contains(unread(), "\n") && fill()) {
  }
  const std::string_view head = unread();
  // Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
  const auto zeros_at = [&](std::size_t i) {
    return head.size() >= 4 && head[i] == 0 && head[i + 2] == 0 && head[1 - i] != 0;
  };
  const bool big = head.starts_with("\xFE\xFF") || zeros_at(0);
  const bool little = head.starts_with("\xFF\xFE") || zeros_at(1);
  if (big || little) {
    void* const decoder = iconv_open("UTF-8", big ? "UTF-16BE" : "UTF-16LE");
    if (reinterpret_cast<std::intptr_t>(decoder) == -1) throw system_fault();
    decoder_.reset(decoder);
    undecoded_ = head;
    end_ = begin_;
    ended_ = false;
    fill();
  }
  if (unread().starts_with("\xEF\xBB\xBF")) begin_ += 3;
  if (contains(unread().substr(0, 4096), "\0"sv)) throw BinaryFile();
  cr_ends_lines_ =
      !contains(unread(), "\n") && contains(unread().substr(0, unread().size() - 1), "\r");
  if (cr_ends_lines_) std::replace(&buffer_[begin_], &buffer_[end_], '\r', '\n');
}

std::size_t Input::read_raw(char* to, std::size_t size) {
  pollfd wanted{file_.get(), POLLIN, 0};
  if (on_wait && poll(&wanted, 1, 0) == 0) on_wait();
  while (!cancelled_) {
    throw_if_interrupted();
    if (poll(&wanted, 1, 100) <= 0) continue;
    const ssize_t count = read(file_.get(), to, size);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR && errno != EAGAIN) throw system_fault();
  }
  return 0;
}

std::size_t Input::read_decoded(char* to, std::size_t size) {
  for (;;) {
    char* from = undecoded_.data();
    std::size_t left = undecoded_.size();
    std::size_t room = size;
    const bool broken =
        iconv(decoder_.get(), &from, &left, &to, &room) == SIZE_MAX && errno == EILSEQ;
    undecoded_.erase(0, undecoded_.size() - left);
    if (room < size) return size - room;
    const std::size_t count = broken ? 0 : read_raw(to, size);
    if (count == 0 && undecoded_.empty()) return 0;
    if (count == 0) {
      throw FileError(0, "it starts as UTF-16, but is cut off or is not valid UTF-16");
    }
    undecoded_.append(to, count);
  }
}

bool Input::fill() {
  if (ended_) return false;
  if (begin_ > margin) std::memmove(&buffer_[margin], &buffer_[begin_], end_ - begin_);
  end_ -= std::exchange(begin_, margin) - margin;
  buffer_.resize(std::max(buffer_.size(), end_ + block_bytes + margin));
  char* const to = &buffer_[end_];
  const std::size_t count = decoder_ ? read_decoded(to, block_bytes) : read_raw(to, block_bytes);
  if (cr_ends_lines_) std::replace(to, to + count, '\r', '\n');
  end_ += count;
  ended_ = count == 0;
  return !ended_;
}

// The offset in unread() of the first LF from `from` on, or its size if none comes in time.
std::size_t Input::line_end(std::size_t from) {
  for (;;) {
    const std::size_t found = unread().find('\n', from);
    if (found != npos) return found;
    from = unread().size();
    if (from > max_line_bytes + 1 || !fill()) return from;
  }
}

std::optional<std::string_view> Input::line() {
  const std::size_t size = line_end(0);
  if (unread().empty()) return std::nullopt;
  const std::string_view text = unread().substr(0, size);
  begin_ = std::min(begin_ + size + 1, end_);
  return text;
}

std::string_view Input::peek_line() {
  for (std::size_t begin = 0;;) {
    const std::size_t end = line_end(begin);
    const std::string_view text = trimmed(unread().substr(begin, end - begin));
    if (!text.empty() || end == unread().size()) return text;
    begin = end + 1;
  }
}

std::string_view Input::peek(std::size_t size) {
  while (unread().size() < size && fill()) {
  }
  return unread();
}

std::string_view Input::rest() {
  const std::string_view text = peek(max_whole_file_bytes + 1);
  if (text.size() > max_whole_file_bytes) {
    throw FileError(0, "it is larger than 64 MiB, the limit for source code and prose");
  }
  begin_ = end_;
  return text;
}

std::string_view Input::lines(std::vector<char>& storage) {
  const bool whole = line_end(0) < unread().size();
  const std::string_view text = whole ? unread().substr(0, unread().rfind('\n') + 1) : unread();
  const std::string_view tail = unread().substr(text.size());
  storage.resize(std::max(storage.size(), tail.size() + 2 * margin));
  std::copy(tail.begin(), tail.end(), &storage[margin]);
  buffer_.swap(storage);
  begin_ = margin;
  end_ = margin + tail.size();
  return text;
}

}  // namespace minmoves
