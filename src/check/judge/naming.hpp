// Naming a solution's mistakes. A wrong name is worse than none, so a mistake is named only if the
// solution answers exactly as its model does, on queries that show the mistake many times.
#pragma once

#include "check/judge/scorecard.hpp"

namespace minmoves {

// Each function gives null, if no mistake fits, or if two fit equally well.
class Naming {
 public:
  Naming(Dialogue& dialogue, FailureSearch& search, const Plan& plan);

  Task<const Mistake*> of_whole_solution(FailedQuery smallest);

  // Compares on the queries of that rule, so that one fault is named among several.
  Task<const Mistake*> within_rule(std::size_t rule, const RuleTrials& trials);

  // For a solution that runs out of time or memory on large numbers.
  Task<const Mistake*> by_size();

 private:
  struct Probes;

  Task<const Mistake*> best_match(std::function<Probes(const Model&)> probes_for);
  Task<bool> answers_as(Model model, Probes probes);
  std::size_t fit_of(Model model) const;

  Dialogue& dialogue_;
  FailureSearch& search_;
  const Plan& plan_;
  Phase phase_;
};

}  // namespace minmoves
