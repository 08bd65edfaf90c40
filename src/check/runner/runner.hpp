// The judge, answered by sandboxed programs.
#pragma once

#include "check/discovery/solution.hpp"
#include "check/judge/judge.hpp"
#include "check/runner/program.hpp"

namespace minmoves {

// A fault of the judge or of the machine gives the verdict not-judged.
struct Runner {
  const Plan& plan;
  ProgramLimits limits;
  Judge::Depth depth;
  bool shows_runs;
  // Called with a phase's name and its progress, very often.
  std::function<void(std::string_view phase, std::size_t done, std::size_t total)> on_progress;
  OnNote on_note;

  Report judge(const Solution& solution) const;
  Report judge_command(const std::string& command) const;
};

}  // namespace minmoves
