// Running a program under limits on time, memory, threads and disk.
#pragma once

#include <functional>
#include <limits>

#include "check/process/spawn.hpp"

namespace minmoves {

inline constexpr std::size_t max_threads_of_a_solution = 256;
inline constexpr std::size_t max_mb_of_all_files = 512;

// Time counts while the program computes or sleeps, but not while it waits for a processor, so a
// busy machine does not use it up.
struct Limits {
  double first_line_seconds;
  double line_seconds;
  double memory_mb;                                 // resident, over all its processes
  std::size_t threads = max_threads_of_a_solution;  // likewise; a process has at least one
  double abandon_after = std::numeric_limits<double>::infinity();  // seconds in all
};

struct Outcome {
  enum Kind {
    stopped,
    abandoned,
    exited,
    killed,
    out_of_time,
    out_of_memory,
    out_of_threads,
    out_of_disk
  };
  Kind kind = stopped;
  int code = 0;                 // the exit code, or the signal
  std::string errors;           // the beginning and the end of its standard error
  std::string unfinished_line;  // what it wrote after its last line break, if a limit ended it
  bool has_read_input = false;
  double seconds = 0;  // counted as in Limits

  bool succeeded() const { return kind == exited && code == 0; }
};

enum class Heard {
  answer,   // the time for the next line starts now
  chatter,  // the time runs on
  enough,   // the program is stopped
};

// Passes each line to `on_line`, with the seconds so far. No process outlives the call. Throws if
// the program cannot be started, or never gets to run.
Outcome execute(const Launch& launch, const Limits& limits,
                const std::function<Heard(std::string_view, double)>& on_line = {});

// Cuts the middle out of a flood of output.
void keep_both_ends(std::string& text);

}  // namespace minmoves
