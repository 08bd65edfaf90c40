// Finding the variables that hold a solution's point, and where their path parts from the walk.
// Whatever is in doubt gives no path.
#pragma once

#include "check/recording/steps.hpp"

namespace minmoves {

// The four numbers of each differ, so a variable's first value shows what it stands for. Their
// walks begin by subtracting from x, subtracting from y, halving x and halving y.
inline constexpr std::array<Case, 4> control_queries{
    {{{2, 3}, {8, 6}}, {{5, 3}, {10, 13}}, {{3, 1}, {14, 4}}, {{2, 5}, {7, 24}}}};

// What the copy did on one query.
struct Observed {
  Case query;
  std::span<const Mark> marks;
  bool has_passed;
  bool was_stopped;
};

bool has_point(std::span<const Observed> controls, const Recording& recording);

// The path of `taught`. Its steps are told which point they hold, and which are the parting round.
std::optional<Path> path_of(const Observed& taught, std::span<const Observed> controls,
                            const Recording& recording, RunSteps& steps);

}  // namespace minmoves
