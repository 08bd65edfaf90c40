// Trying the rules of the walk one by one, so that one fault does not spread blame.
#pragma once

#include "judge/failure_search.hpp"
#include "judge/plan.hpp"

namespace minmoves {

struct RuleTrials {
  Scorecard card;
  std::array<std::vector<Case>, walk_rules.size()> queries;  // that each rule could be tried on
};

// Whether the query needs the rule and, apart from it, only rules that have held.
bool is_trial_of(std::size_t rule, const Case& query, const Scorecard& card);

Task<RuleTrials> try_rules(FailureSearch& search, const Plan& plan);

}  // namespace minmoves
