// All the queries of a file, answered in order and on several threads.
#pragma once

#include <functional>

#include "common/files/input.hpp"
#include "data/formats/answers.hpp"

namespace minmoves {

inline constexpr unsigned max_threads = 16;  // by then, reading and writing in order set the pace

// Its functions are called by one thread at a time, in the order of the file.
struct Bulk {
  Format format;
  unsigned threads;

  // Gets lines of answers. They should go out at once, as the next may be long in coming.
  std::function<void(std::string_view lines)> write;

  // Gets a bad row, and says whether to go on.
  std::function<bool(const Error&)> reject;

  struct Work {
    std::size_t blocks = 0;
    std::size_t in_parallel = 0;  // the other blocks had to wait for the one before
  };

  // Returns the error that ends the file, if there is one.
  Result<Work> answer(Input& input, std::string_view name) const;
};

}  // namespace minmoves
