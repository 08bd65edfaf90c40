// The text of a file or a pipe, as UTF-8 whose lines end in LF or CRLF.
#pragma once

#include <atomic>
#include <vector>

#include "common/files/descriptor.hpp"
#include "common/text/result.hpp"

namespace minmoves {

inline constexpr std::size_t max_line_bytes = 16 << 20;
inline constexpr std::size_t max_whole_file_bytes = 64 << 20;

// It never waits for more than it was asked for, so it suits a dialogue over a pipe. If the file
// cannot be read, its text ends there, and status() says why.
class Input {
 public:
  // "-" is standard input. The error for a gzip file advises to pipe it to `command`.
  explicit Input(const std::string& path, std::string_view command = "…");

  const Result<>& status() const { return status_; }

  // If not, more may come only once what came so far is answered.
  bool is_file() const { return lseek(file_.get(), 0, SEEK_CUR) >= 0; }

  // The first line that is not blank, trimmed. It stays unread.
  std::string_view peek_line();

  // At least `size` bytes, if there are that many. They stay unread.
  std::string_view peek(std::size_t size);

  // All of the text, up to max_whole_file_bytes.
  Result<std::string_view> whole();

  // As many whole lines as are at hand, moved into `storage` with `margin` bytes to spare on both
  // sides. Empty at the end. Only the last line lacks its LF, or one beyond max_line_bytes.
  std::string_view lines(std::vector<char>& storage);
  static constexpr std::size_t margin = 128;

  // Makes the input end, from any thread.
  void cancel() { cancelled_ = true; }

 private:
  std::string_view unread() const { return {&buffer_[margin], end_ - margin}; }
  std::size_t line_end(std::size_t from);
  std::size_t read_bytes();
  void decode();
  void replace_unread(std::string_view text);
  bool fill();
  void fail(Error why);

  Descriptor file_;
  bool cr_ends_lines_ = false;
  std::vector<char> buffer_ = std::vector<char>(2 * margin);
  std::size_t end_ = margin;
  bool ended_ = false;
  Result<> status_;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace minmoves
