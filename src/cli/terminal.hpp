// What is shown to a person: notes, colour and progress.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace minmoves {

// A line on standard error. It may hold users' text.
void note(std::string_view text);

enum class Colour { red = 31, green = 32, yellow = 33 };

// Plain, unless standard output is a terminal and NO_COLOR is not set.
std::string coloured(std::string_view text, Colour colour);

// A line on standard error that overwrites itself, if that is a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Whether it is time to show something new.
  bool due() const;
  void show(std::string_view text);
  static void clear();

 private:
  std::chrono::steady_clock::time_point next_;
};

}  // namespace minmoves
