#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>

#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

using namespace std::chrono_literals;

bool progress_showing = false;

bool is_terminal(int fd) {
  const char* const kind = std::getenv("TERM");
  return isatty(fd) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

// A failure to write here has nowhere to be reported.
void to_standard_error(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

void note(std::string_view text) {
  Progress::clear();
  to_standard_error(printable(text) + '\n');
}

std::string coloured(std::string_view text, Colour colour) {
  const char* const off = std::getenv("NO_COLOR");
  if (!is_terminal(STDOUT_FILENO) || (off != nullptr && *off != 0)) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text);
}

Progress::Progress() : next_(std::chrono::steady_clock::now() + 200ms) {}

bool Progress::due() const {
  static const bool wanted = is_terminal(STDERR_FILENO);
  return wanted && std::chrono::steady_clock::now() >= next_;
}

// Spaces wipe the line, since escape codes are unwelcome under NO_COLOR.
void Progress::show(std::string_view text) {
  if (!is_terminal(STDERR_FILENO)) return;
  next_ = std::chrono::steady_clock::now() + 100ms;
  to_standard_error(fmt::format("\r{:<78.78}", printable(text)));
  progress_showing = true;
}

void Progress::clear() {
  if (progress_showing) to_standard_error(fmt::format("\r{:78}\r", ""));
  progress_showing = false;
}

}  // namespace minmoves
