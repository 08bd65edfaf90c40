#include "check/judge/scorecard.hpp"

namespace minmoves {
namespace {

// When time is short, this many passes off the axes and as many on them show that a rule holds.
constexpr std::size_t enough_passes_for(std::size_t index) {
  return index == rule::large ? 64 : 16;
}

Task<RuleResult> try_rule(FailureSearch& search, std::size_t index, const RuleTrials& trials) {
  const std::size_t enough = enough_passes_for(index);
  bool has_held = !trials.queries[index].empty();
  for (int side = 0; side < 2; ++side) {
    const auto is_on_this_side = [=](const Case& q) {
      return starts_off_the_axes(q) == (side == 0);
    };
    std::vector<Case> queries = filtered(trials.queries[index], is_on_this_side);
    if (search.needs_a_process_a_query() && queries.size() > enough) queries.resize(enough);
    // A failure that is known counts, even if there is no time to reach it.
    for (const auto& [hash, known] : search.failures()) {
      if (is_on_this_side(known.query) && is_trial_of(index, known.query, trials.card))
        queries.push_back(known.query);
    }
    const MaybeFailed failure = co_await search.first_failure(queries, phases::one_rule);
    if (failure && failure->fails_alone) co_return RuleResult{Standing::broken, failure};
    has_held =
        has_held && !failure && search.passes_among(queries) >= std::min(enough, queries.size());
  }
  co_return RuleResult{has_held ? Standing::held : Standing::untried};
}

}  // namespace

bool is_trial_of(std::size_t rule, const Case& query, const Scorecard& card) {
  RuleSet rest = rules_needed(query);
  // Most solutions do walk towards the origin, and may meet any other rule on that long way.
  if (rest[rule::origin] && rest[rule::large]) rest.set();
  for (std::size_t earlier = 0; earlier < rule; ++earlier) {
    if (card[earlier].standing == Standing::held) rest.reset(earlier);
  }
  return rest == RuleSet().set(rule);
}

Task<RuleTrials> try_rules(FailureSearch& search, const Plan& plan) {
  RuleTrials trials;
  for (const Case& query : plan.small) trials.queries[rule_tried_by(query)].push_back(query);

  // One process for all of them saves one for each rule. They go in the rules' order, since the
  // first crash or hang ends it.
  std::vector<Case> all;
  for (const std::vector<Case>& queries : trials.queries)
    all.insert(all.end(), queries.begin(), queries.end());
  co_await search.survey(all, phases::survey);

  std::vector<Case>& large = trials.queries[rule::large] = plan.core;
  large.insert(large.end(), plan.large.begin(), plan.large.end());
  for (std::size_t index = 0; index < walk_rules.size(); ++index) {
    std::erase_if(trials.queries[index],
                  [&](const Case& q) { return !is_trial_of(index, q, trials.card); });
    const RuleResult result = co_await try_rule(search, index, trials);
    trials.card[index] = result;
  }
  co_return trials;
}

Scorecard with_earned_passes(const RuleTrials& trials, const FailureSearch& search) {
  Scorecard card = trials.card;
  const auto holds = [&](std::size_t rule) { return card[rule].standing == Standing::held; };
  const auto is_passed_route = [&](const Case& q) {
    return search.has_passed(q) && true_answer(q) >= 1;
  };
  for (const std::size_t rule :
       {rule::subtract, rule::halve, rule::axis, rule::diagonal, rule::large}) {
    const std::vector<Case>& tried = trials.queries[rule];
    if (holds(rule) && std::none_of(tried.begin(), tried.end(), is_passed_route))
      card[rule].standing = Standing::untried;
  }
  const bool is_seen_to_walk = holds(rule::subtract) || holds(rule::halve);
  for (const std::size_t rule : {rule::odd, rule::no_route, rule::origin}) {
    if (holds(rule) && !is_seen_to_walk) card[rule].standing = Standing::untried;
  }
  // Without both, it was tried only on the few long routes that have one kind of step.
  if (holds(rule::large) && !(holds(rule::subtract) && holds(rule::halve)))
    card[rule::large].standing = Standing::untried;
  return card;
}

}  // namespace minmoves
