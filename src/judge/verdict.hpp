// What the judge finds.
#pragma once

#include <array>
#include <string_view>

#include "cases/case.hpp"

namespace minmoves {

enum class Verdict {
  accepted,
  wrong_answer,
  crash,
  timeout,
  memory_limit,
  compile_error,
  not_judged
};

constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"accepted",     "wrong-answer",  "crash",     "timeout",
                             "memory-limit", "compile-error", "not-judged"};
  return names[static_cast<std::size_t>(verdict)];
}

// Also thrown, for a verdict that no query caused.
struct Fault {
  Verdict verdict;
  std::string message;
  std::optional<std::string> got = std::nullopt;
};

struct Failure {
  Case query;
  Fault fault;
  std::vector<Case> earlier = {};  // calls that must come first in the same process
  bool alone = true;               // it fails in a fresh process, with no call before it
  bool proven_minimal = false;     // every smaller query was tried, and passed
};

struct Report {
  Verdict verdict = Verdict::accepted;
  std::size_t cases = 0;
  std::string message;
  std::optional<Failure> smallest;
  std::optional<Failure>
      smallest_positive;  // with a start off the axes, where `smallest` is on one
};

}  // namespace minmoves
