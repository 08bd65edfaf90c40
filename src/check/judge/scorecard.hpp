// Trying the rules of the walk one by one, so that one fault does not spread blame.
#pragma once

#include "check/judge/failure_search.hpp"
#include "check/judge/plan.hpp"

namespace minmoves {

struct RuleTrials {
  Scorecard card;
  std::array<std::vector<Case>, walk_rules.size()> queries;  // that each rule could be tried on
};

// Whether the query needs the rule and, apart from it, only rules that have held.
bool is_trial_of(std::size_t rule, const Case& query, const Scorecard& card);

// Here a rule has held if none of its queries failed.
Task<RuleTrials> try_rules(FailureSearch& search, const Plan& plan);

// The card to show. A solution that gives up passes every query whose answer is -1, so such passes
// do not show by themselves that a rule holds.
Scorecard with_earned_passes(const RuleTrials& trials, const FailureSearch& search);

}  // namespace minmoves
