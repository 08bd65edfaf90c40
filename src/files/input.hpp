// The text of a file or a pipe as UTF-8, however it was saved.
#pragma once

#include <iconv.h>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <vector>

#include "files/descriptor.hpp"

namespace minmoves {

// A fault after which the rest of a file cannot be read. Line 0 stands for the whole file.
struct FileError : std::runtime_error {
  FileError(std::size_t at, const std::string& cause) : runtime_error(cause), line(at) {}
  std::size_t line;
};

struct BinaryFile : FileError {
  BinaryFile() : FileError(1, "this is a binary file, not text; save a spreadsheet as CSV") {}
};

// "FILE:LINE: text", or "FILE: text" for line 0.
std::string located(std::string_view file, std::size_t line, std::string_view text);

inline constexpr std::size_t max_line_bytes = 16 << 20;
inline constexpr std::size_t max_whole_file_bytes = 64 << 20;

// Drops a byte order mark, decodes UTF-16, and ends lines with LF where a file has CR alone.
// It never waits for more than it was asked for, so it suits a dialogue over a pipe.
// Every function may throw FileError.
class Input {
 public:
  // "-" is standard input.
  explicit Input(const std::string& path);

  // The next line without its ending, valid until the next call. A line longer than
  // max_line_bytes comes back cut off, but still longer than that.
  std::optional<std::string_view> line();

  // The same for the first line that is not blank, which stays unread.
  std::string_view peek_line();

  // At least `size` bytes, if there are that many; they stay unread.
  std::string_view peek(std::size_t size);

  // All that is left, up to max_whole_file_bytes.
  std::string_view rest();

  // The next byte, or -1 at the end.
  int byte() {
    return begin_ < end_ || fill() ? static_cast<unsigned char>(buffer_[begin_++]) : -1;
  }

  // As many whole lines as are at hand, moved into `storage` with `margin` bytes to spare on both
  // sides. Empty at the end. Only the last line, or one cut off, lacks its LF.
  std::string_view lines(std::vector<char>& storage);
  static constexpr std::size_t margin = 128;

  // Called before waiting for more input.
  std::function<void()> on_wait;

  // Makes the input end, from any thread.
  void cancel() { cancelled_ = true; }

 private:
  std::string_view unread() const { return {&buffer_[begin_], end_ - begin_}; }
  std::size_t line_end(std::size_t from);
  bool fill();
  std::size_t read_raw(char* to, std::size_t size);
  std::size_t read_decoded(char* to, std::size_t size);
  void detect_encoding();

  Descriptor file_;
  std::vector<char> buffer_ = std::vector<char>(2 * margin);
  std::size_t begin_ = margin, end_ = margin;
  bool ended_ = false;
  bool cr_ends_lines_ = false;
  std::atomic<bool> cancelled_ = false;
  std::string undecoded_;
  std::unique_ptr<void, int (*)(iconv_t)> decoder_{nullptr, iconv_close};
};

}  // namespace minmoves
