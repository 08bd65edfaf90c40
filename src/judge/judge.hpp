// From a solution to its verdict.
#pragma once

#include "judge/hunter.hpp"

namespace minmoves {

class Judge {
 public:
  // With `own_cases`, those alone are tried.
  Judge(const Rules& rules, std::uint64_t seed, std::optional<std::vector<Case>> own_cases,
        OnProgress on_progress);

  // A failure of the judge itself is Verdict::not_judged.
  Report operator()(const Solution& solution) const;

 private:
  Report hunt(Hunter& hunter) const;
  Report hunt_own_cases(Hunter& hunter) const;
  std::optional<Failure> with_positive_start(Hunter& hunter, Clock::time_point until) const;
  std::optional<std::string> fault_of_toolchain(const Language& language) const;

  Rules rules_;
  OnProgress on_progress_;
  std::optional<std::vector<Case>> own_cases_;
  std::vector<Case> small_, core_, large_;
};

}  // namespace minmoves
