// The suite, as files.
#pragma once

#include <functional>

#include "common/cases/suite.hpp"
#include "common/text/result.hpp"

namespace minmoves {

struct SuiteRequest {
  std::string format = "lines";  // or jsonl, leetcode, dir or kattis
  std::string output;
  std::uint64_t seed = 1;
  std::uint64_t count = Suite::default_size;
};

// Calls `on_case` with the number of each case that is written.
Result<> write_suite(const SuiteRequest& request, const std::function<void(std::size_t)>& on_case);

}  // namespace minmoves
