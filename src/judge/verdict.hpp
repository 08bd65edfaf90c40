// What the judge finds.
#pragma once

#include <array>

#include "cases/mistakes.hpp"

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

inline constexpr std::array<std::string_view, 7> verdict_names{
    "accepted", "wrong-answer", "crash", "timeout", "memory-limit", "compile-error", "not-judged"};

constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<std::size_t>(verdict)];
}

constexpr std::optional<Verdict> verdict_named(std::string_view name) {
  for (std::size_t i = 0; i < verdict_names.size(); ++i) {
    if (verdict_names[i] == name) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

constexpr bool is_against(Verdict verdict) {
  return verdict != Verdict::accepted && verdict != Verdict::not_judged;
}

// A verdict with its reason.
struct Ruling {
  Verdict verdict;
  std::string message;
};

struct FailedQuery {
  Case query;
  Ruling ruling;
  std::optional<std::string> got = {};
  std::string printed = {};
  std::vector<Case> earlier = {};  // calls that must come first in the same process
  bool fails_alone = true;         // in a fresh process, with no call before it
  bool proven_minimal = false;     // every smaller query was tried, and passed
};

// What helps a learner on: the known mistake, or else something that was observed.
struct Lesson {
  const Mistake* mistake = nullptr;
  std::string sentence;
  std::string_view section;  // of docs/algorithm.md
};

struct Report {
  Ruling ruling;
  std::size_t cases = 0;
  std::optional<FailedQuery> smallest = {};
  // The smallest off the axes, where `smallest` starts on one.
  std::optional<FailedQuery> smallest_positive = {};
  Lesson lesson = {};
  bool used_own_cases = false;
};

}  // namespace minmoves
