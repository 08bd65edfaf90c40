// The fast path of `batch`: plain rows, on vectors and on several threads.
#pragma once

#include "files/input.hpp"
#include "io/format.hpp"
#include "io/table.hpp"

namespace minmoves {

inline constexpr unsigned max_threads = 16;  // by then, reading and writing in order set the pace

struct Bulk {
  Format format;
  unsigned threads;

  // Gets the lines for a run of plain rows, and their count.
  std::function<void(std::string_view, std::size_t)> write;

  // Called after each block of input, as the next may be long in coming.
  std::function<void()> flush;

  // Reads the rest of a table whose plain_layout() is set. Other rows go to the table. It and the
  // two functions are called by one thread at a time, in the order of the file.
  void operator()(Input& input, Table& table) const;
};

}  // namespace minmoves
