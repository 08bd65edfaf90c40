// What the variables of one function hold, round by round.
#pragma once

#include <map>

#include "check/judge/batch.hpp"
#include "check/recording/rewriter.hpp"

namespace minmoves {

struct HeldNumber {
  double value;            // NaN, if the variable holds something else by now
  std::size_t since_mark;  // at which that was first seen
};

// A round begins at each call of the function, and at each turn of one of its loops.
struct Round {
  enum Kind { call, turn, end };  // the last round is empty, and has the values at the end

  Kind kind;
  std::size_t site;
  std::size_t first_mark;
  // As it begins. A variable `p` that holds two numbers has them under `p#0` and `p#1`.
  std::map<std::string, HeldNumber> numbers;
};

// The sites at which these marks jump back within a call. There its loops begin.
std::set<std::size_t> loop_heads_in(std::span<const Mark> marks, const Recording& recording);

// Nothing, if the function is called again after it has returned, as a helper or a search is.
std::vector<Round> rounds_of(std::size_t function, std::span<const Mark> marks,
                             const Recording& recording, const std::set<std::size_t>& loop_heads);

}  // namespace minmoves
