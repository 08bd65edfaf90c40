#include "common/files/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>

#include <cstring>

#include "common/files/encoding.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// Large enough to make system calls and hand-overs between threads rare, and small enough to stay
// in a core's own cache.
constexpr std::size_t block_bytes = 256 << 10;

Error unreadable_file() {
  return {errno == EISDIR ? "this is a folder, not a file"
                          : fmt::format("cannot be read: {}", std::strerror(errno))};
}

std::string advice_on_binary(std::string_view path) {
  const std::string extension = folded(extension_of(path));
  if (is_listed(extension, "xls xlsx xlsm ods numbers")) return "; save the spreadsheet as CSV";
  if (is_listed(extension, "pdf doc docx odt pages"))
    return "; copy the document's text into a plain file";
  if (extension == "eval")
    return "; turn Inspect's log into JSON with: inspect log convert --to json";
  return "; text must be UTF-8, or UTF-16 with a byte order mark";
}

}  // namespace

Input::Input(const std::string& path, std::string_view command)
    : file_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                        : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  throw_if_interrupted();
  if (file_.get() < 0) fail(unreadable_file());
  // A line break ends the wait: whoever wrote it may be waiting for an answer.
  while (unread().size() < 4 && !contains(unread(), "\n") && read_bytes() > 0) {
  }
  if (unread().starts_with("\x1F\x8B")) {
    fail({fmt::format("this is a gzip file; read it through a pipe: zcat {} | minmoves {}",
                      path == "-" ? "FILE" : printable(shell_word(path)), command),
          1, Error::not_text});
  }
  decode();
  // In a sheet, a zero byte below the header spoils only its row.
  const bool is_sheet = is_listed(folded(extension_of(path)), "csv tsv");
  const std::string_view top = unread().substr(0, is_sheet ? unread().find('\n') : npos);
  const bool is_binary = top.substr(0, 4096).find('\0') != npos || unread().starts_with("%PDF-");
  if (is_binary)
    fail({"this is a binary file, not text" + advice_on_binary(path), 1, Error::not_text});
}

// What is unread is half a line at most, or no text at all, so it goes too.
void Input::fail(Error why) {
  status_ = failed(std::move(why));
  ended_ = true;
  end_ = margin;
}

std::size_t Input::read_bytes() {
  buffer_.resize(std::max(buffer_.size(), end_ + block_bytes + margin));
  pollfd wanted{file_.get(), POLLIN, 0};
  while (!ended_ && !cancelled_) {
    throw_if_interrupted();
    if (poll(&wanted, 1, 100) <= 0) continue;
    const ssize_t count = read(file_.get(), &buffer_[end_], block_bytes);
    if (count > 0) {
      end_ += static_cast<std::size_t>(count);
      return static_cast<std::size_t>(count);
    }
    if (count == 0) ended_ = true;
    if (count < 0 && errno != EINTR && errno != EAGAIN) fail(unreadable_file());
  }
  return 0;
}

void Input::replace_unread(std::string_view text) {
  end_ = margin + text.size();
  buffer_.resize(std::max(buffer_.size(), end_ + margin));
  std::memmove(&buffer_[margin], text.data(), text.size());
}

// Once, when the first bytes have come.
void Input::decode() {
  if (has_mark_of_utf16(unread())) {
    constexpr std::size_t most_bytes = 1 << 30;
    if (peek(most_bytes + 1).size() > most_bytes)
      return fail({"it is larger than 1 GiB, the limit for UTF-16; save it as UTF-8"});
    const Result<std::string> text = utf8_from_utf16(std::string(unread()));
    text ? replace_unread(*text) : fail(text.error());
  }
  if (std::string_view text = unread(); eat(text, "\xEF\xBB\xBF")) replace_unread(text);
  // A CR at the very end may be the first half of a CRLF.
  cr_ends_lines_ = !contains(unread(), "\n") && unread().find('\r') < unread().size() - 1;
  if (cr_ends_lines_) std::replace(&buffer_[margin], &buffer_[end_], '\r', '\n');
}

bool Input::fill() {
  const std::size_t count = read_bytes();
  if (cr_ends_lines_) std::replace(&buffer_[end_ - count], &buffer_[end_], '\r', '\n');
  return count > 0;
}

// The offset in unread() of the first LF from `from` on, or its size if none comes in time.
std::size_t Input::line_end(std::size_t from) {
  for (;;) {
    const std::size_t found = unread().find('\n', from);
    if (found != npos) return found;
    from = unread().size();
    if (from > max_line_bytes + 1 || !fill()) return unread().size();
  }
}

std::string_view Input::peek_line() {
  for (std::size_t begin = 0;;) {
    const std::size_t end = line_end(begin);
    if (!status_) return "";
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

Result<std::string_view> Input::whole() {
  const std::string_view text = peek(max_whole_file_bytes + 1);
  if (!status_) return failed(status_.error());
  if (text.size() > max_whole_file_bytes) {
    return error("it is larger than 64 MiB, the limit for source code and prose");
  }
  return text;
}

std::string_view Input::lines(std::vector<char>& storage) {
  const std::size_t first_end = line_end(0);
  const bool has_whole_line = first_end < unread().size();
  const std::string_view text =
      unread().substr(0, has_whole_line ? unread().rfind('\n') + 1 : npos);
  const std::string_view tail = unread().substr(text.size());
  storage.resize(std::max(storage.size(), tail.size() + 2 * margin));
  std::copy(tail.begin(), tail.end(), &storage[margin]);
  buffer_.swap(storage);
  end_ = margin + tail.size();
  return text;
}

}  // namespace minmoves
