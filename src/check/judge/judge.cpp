#include "check/judge/judge.hpp"

#include <fmt/format.h>

#include "check/judge/naming.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

std::string circumstances_of(const FailedQuery& failure) {
  if (failure.fails_alone) return "";
  if (failure.earlier.empty()) {
    return "it failed once, and not whenever it was tried again: it may depend on chance, on time "
           "or on "
           "uninitialised memory";
  }
  std::string text = fmt::format(
      "it keeps state between calls: this query passes alone, but fails after {} in the same "
      "process:",
      counted(failure.earlier.size(), "earlier call", "earlier calls"));
  for (const Case& call : failure.earlier) text += "\n  " + to_line(call);
  return first_and_last_lines(text, 4);
}

Lesson lesson_from(const FailedQuery& smallest, const Scorecard& card) {
  // A crash is mostly a slip, which must be mended before anything else can be seen.
  const auto crashes = [](const FailedQuery& failure) {
    return failure.ruling.verdict == Verdict::crash;
  };
  for (std::size_t rule = 0; rule < card.size(); ++rule) {
    const MaybeFailed& failure = card[rule].failure;
    if (failure && (crashes(*failure) || !crashes(smallest)))
      return {failure->query == smallest.query ? smallest : *failure, rule};
  }
  return {smallest};
}

// That the smaller queries passed once proves nothing, if results can change.
void withdraw_proofs(Report& report) {
  report.smallest->proven_minimal = report.is_smallest_own_case = false;
  if (report.smallest_positive) report.smallest_positive->proven_minimal = false;
  if (report.smallest->fails_alone)
    report.notes.emplace_back("during the check, some query gave two different results");
}

}  // namespace

Judge::Judge(const Plan& plan, Subject subject, Depth depth)
    : plan_(plan), depth_(depth), dialogue_(subject), task_(judge()) {}

Task<Report> Judge::judge() {
  const MaybeFailed failure = co_await first_failure();
  Report report{ruling_without_failure(), search_.passes()};
  if (failure) report = co_await report_on(*failure);
  if (report.ruling.verdict == Verdict::accepted && plan_.own.empty())
    report.notes.push_back(what_did_not_fit());
  if (report.ruling.verdict == Verdict::accepted && plan_.shows_passing_run) {
    const Case& query = plan_.own.front();
    report.lesson = Lesson{
        {query, {Verdict::accepted}, std::to_string(true_answer(query)), dialogue_.last_printed()}};
  }
  const bool has_run = report.cases > 0;
  if (has_run && plan_.own.empty() && !report.rules) {
    const bool is_accepted = report.ruling.verdict == Verdict::accepted;
    report.rules.emplace().fill({is_accepted ? Standing::held : Standing::untried});
  }
  co_return report;
}

Task<MaybeFailed> Judge::first_failure() {
  if (!plan_.own.empty()) co_return co_await search_.first_failure(plan_.own, phases::own_cases);

  // The first query shows whether a whole program needs a process for each.
  MaybeFailed small;
  MaybeFailed large;
  const std::vector<Case> first(1, plan_.small.front());
  if (dialogue_.subject().is_whole_program)
    small = co_await search_.first_failure(first, phases::first_query);
  const bool singly = search_.needs_a_process_a_query();
  if (singly) large = co_await search_.first_failure(plan_.core, phases::strongest_singly);

  const Phase small_phase = large ? phases::small_after_large : phases::small;
  if (!small) small = co_await search_.first_failure(plan_.small, small_phase);
  if (small) co_return small;
  const Phase large_phase = singly ? phases::large_singly : phases::large;
  if (!large) large = co_await search_.first_failure(plan_.core, phases::strongest);
  if (!large) large = co_await search_.first_failure(plan_.large, large_phase);
  co_return large;
}

Task<Report> Judge::report_on(FailedQuery failure) {
  Report report{failure.ruling, search_.passes() + 1, failure};
  has_failed_ = true;
  if (depth_ == Depth::verdict_alone) co_return report;

  // Where answers depend on earlier calls or on chance, they say nothing about any one rule.
  const bool tries_rules = failure.fails_alone && plan_.own.empty();
  RuleTrials trials;
  if (tries_rules) trials = co_await try_rules(search_, plan_);
  if (failure.fails_alone) failure = co_await smallest_like(failure);
  // Each slow query costs the limit, which a mere line of the scorecard is not worth.
  MaybeFailed& large = trials.card[rule::large].failure;
  if (large && (!is_out_of_resources(large->ruling.verdict) || !is_small(failure.query))) {
    const auto is_alike = [&](const Case& q) {
      return is_trial_of(rule::large, q, trials.card) &&
             starts_off_the_axes(q) == starts_off_the_axes(large->query);
    };
    large = co_await search_.shrunk(*large, plan_.large, is_alike, phases::shrinking);
    if (smaller(large->query, failure.query) && large->fails_alone) failure = *large;
  }
  report.mistake = co_await name_mistake(failure, trials);
  if (depth_ == Depth::with_positive_start && tries_rules && !starts_off_the_axes(failure.query))
    report.smallest_positive = co_await failure_off_the_axes();
  if (tries_rules) report.rules = with_earned_ticks(trials, search_);

  failure.ruling.cause = joined({circumstances_of(failure), failure.ruling.cause}, "\n");
  report.ruling = failure.ruling;
  report.is_smallest_own_case = is_smallest_of(plan_.own, failure);
  report.is_of_one_query = plan_.shows_passing_run;
  report.smallest = std::move(failure);
  if (dialogue_.has_wavered()) withdraw_proofs(report);
  report.lesson = lesson_from(*report.smallest, trials.card);
  co_return report;
}

// Whether the failure is among the cases, and every smaller one of them was run and passed.
bool Judge::is_smallest_of(const std::vector<Case>& cases, const FailedQuery& failure) const {
  const auto is_cleared = [&](const Case& q) {
    return !smaller(q, failure.query) || search_.has_passed(q);
  };
  return failure.fails_alone &&
         std::find(cases.begin(), cases.end(), failure.query) != cases.end() &&
         std::all_of(cases.begin(), cases.end(), is_cleared);
}

Task<FailedQuery> Judge::smallest_like(FailedQuery failure) {
  if (!plan_.own.empty()) {
    std::vector<Case> less =
        filtered(plan_.own, [&](const Case& q) { return smaller(q, failure.query); });
    std::sort(less.begin(), less.end(), smaller);
    const MaybeFailed smaller_failure =
        co_await search_.first_failure(less, phases::smaller_own_cases);
    co_return smaller_failure.value_or(failure);
  }
  for (const auto& [hash, known] : search_.failures()) {
    if (smaller(known.query, failure.query)) failure = known;
  }
  if (!is_smallest_of(plan_.small, failure))
    failure =
        co_await search_.shrunk(failure, plan_.large, allowed<std::int64_t>, phases::shrinking);
  failure.proven_minimal = is_smallest_of(plan_.small, failure);
  co_return failure;
}

Task<MaybeFailed> Judge::failure_off_the_axes() {
  const Phase phase = phases::positive_start.begun_at(dialogue_.now());
  const std::array lists{&plan_.small, &plan_.core, &plan_.large};
  for (const std::vector<Case>* list : lists) {
    const std::vector<Case> positive = filtered(*list, starts_off_the_axes);
    MaybeFailed failure = co_await search_.first_failure(positive, phase);
    if (!failure) continue;
    if (list != &plan_.small)
      co_return co_await search_.shrunk(*failure, plan_.large, starts_off_the_axes, phase);
    failure->proven_minimal = is_smallest_of(positive, *failure);
    co_return failure;
  }
  co_return std::nullopt;
}

// That of the whole solution or, failing that, of the lesson's rule, or else the one that its
// running out of time or memory shows.
Task<const Mistake*> Judge::name_mistake(FailedQuery smallest, const RuleTrials& trials) {
  Naming naming(dialogue_, search_, plan_);
  const Mistake* mistake = co_await naming.of_whole_solution(smallest);
  const MaybeFailed& large = trials.card[rule::large].failure;
  const bool is_too_slow = large && is_out_of_resources(large->ruling.verdict);
  const std::optional<std::size_t> taught = lesson_from(smallest, trials.card).rule;
  if (mistake == nullptr && taught && !(is_too_slow && taught == rule::large))
    mistake = co_await naming.within_rule(*taught, trials);
  if (mistake == nullptr && is_too_slow) mistake = co_await naming.by_size();
  co_return mistake;
}

Ruling Judge::ruling_without_failure() const {
  if (dialogue_.dead_end()) return *dialogue_.dead_end();
  const std::size_t passes = search_.passes();
  if (!plan_.own.empty()) {
    const std::string count = counted(passes, "case", "cases");
    if (search_.passes_among(plan_.own) == plan_.own.size()) {
      return {Verdict::accepted, "passed your " + count + "; nothing else was tried"};
    }
    return {Verdict::not_judged, fmt::format("it passed {}, but the rest did not fit in {} s",
                                             count, phases::own_cases.latest)};
  }
  if (const std::size_t core = search_.passes_among(plan_.core); core < plan_.core.size()) {
    return {Verdict::not_judged,
            fmt::format("it was right on {}, but so slowly that only {} of the {} strongest cases "
                        "fit in the time",
                        counted(passes, "query", "queries"), core, plan_.core.size())};
  }
  const std::size_t small = search_.passes_among(plan_.small);
  const bool all_small = small == plan_.small.size();
  return {Verdict::accepted,
          fmt::format(
              "passed {} {} with numbers up to {}, and {} up to 10^9; this is testing, not a proof",
              all_small ? "all" : with_commas(small) + " of the",
              counted(plan_.small.size(), "query", "queries"), small_limit,
              counted(passes - small, "larger one", "larger ones"))};
}

// Empty, if every case was tried.
std::string Judge::what_did_not_fit() const {
  if (search_.needs_a_process_a_query()) {
    return fmt::format(
        "it needs a process for each query, so it got the strongest cases and as many others as "
        "fit in {} s",
        phases::large_singly.latest);
  }
  const auto has_passed_all = [&](const std::vector<Case>& cases) {
    return search_.passes_among(cases) == cases.size();
  };
  if (has_passed_all(plan_.small) && has_passed_all(plan_.large)) return "";
  return "it is too slow for every case to fit in the time, so it got the strongest and as many "
         "others as fit";
}

}  // namespace minmoves
