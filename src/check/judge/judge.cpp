#include "check/judge/judge.hpp"

#include <fmt/format.h>

#include "check/judge/naming.hpp"
#include "check/judge/score.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

std::string circumstances_of(const FailedQuery& failure) {
  if (failure.fails_alone) return "";
  if (failure.earlier.empty()) {
    return "it failed once, and not whenever it was tried again: it may depend on chance, on time "
           "or on uninitialised memory";
  }
  std::string text = fmt::format(
      "it keeps state between calls: this query passes alone, but fails after {} in the same "
      "process:",
      counted(failure.earlier.size(), "earlier call", "earlier calls"));
  for (const Case& call : failure.earlier) text += "\n  " + to_line(call);
  return first_and_last_lines(text, 4);
}

// The first kind of query whose failure passes the test.
std::optional<Lesson> first_kind_that(const Scorecard& card, bool (*test)(const FailedQuery&)) {
  for (std::size_t rule = 0; rule < card.size(); ++rule) {
    if (card[rule].failure && test(*card[rule].failure)) return Lesson{*card[rule].failure, rule};
  }
  return std::nullopt;
}

bool is_wrong_or_crash(const FailedQuery& failure) {
  return !is_out_of_resources(failure.ruling.verdict);
}

// That the smaller queries passed once proves nothing, if results can change.
void withdraw_proofs(Report& report) {
  report.smallest->proven_minimal = report.is_smallest_own_case = false;
  report.lesson->failure.proven_minimal = false;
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
  report.is_of_one_query = plan_.shows_passing_run;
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
  if (tries_rules) {
    const std::vector<Case> examples(std::begin(statement_examples), std::end(statement_examples));
    report.failed_example = co_await search_.first_failure(examples, phases::examples);
  }
  if (depth_ == Depth::with_positive_start && tries_rules && !starts_off_the_axes(failure.query))
    report.smallest_positive = co_await failure_off_the_axes();

  const Score score = co_await score_of(dialogue_, search_, plan_.own);
  report.partial_score = score.points;
  report.notes.push_back(score.note);

  Lesson lesson{failure};
  if (failure.fails_alone)
    lesson = co_await choose_lesson(*report.smallest, trials.card, score.suspects);
  if (lesson.failure.query == failure.query) lesson.failure.proven_minimal = failure.proven_minimal;
  if (!smaller(failure.query, lesson.failure.query)) failure = lesson.failure;
  Ruling& ruling = lesson.failure.ruling;
  ruling.cause = joined({circumstances_of(lesson.failure), ruling.cause}, "\n");
  report.ruling = ruling;
  report.is_smallest_own_case = is_smallest_of(plan_.own, failure);
  report.smallest = std::move(failure);
  report.lesson = std::move(lesson);

  report.mistake = co_await name_mistake(report, trials);
  if (tries_rules) report.rules = with_earned_passes(trials, search_);
  if (dialogue_.has_wavered()) withdraw_proofs(report);
  co_return report;
}

// A wrong answer or a crash shows a fault of the method, which more time would not mend. So a hang
// is taught only where neither was found. `first` is the first failure that was seen.
Task<Lesson> Judge::choose_lesson(FailedQuery first, Scorecard& card, std::vector<Case> suspects) {
  if (const auto kind = first_kind_that(card, is_wrong_or_crash)) co_return *kind;
  if (search_.smallest_wrong()) suspects.push_back(*search_.smallest_wrong());
  for (const auto& [hash, known] : search_.failures()) {
    if (is_wrong_or_crash(known)) suspects.push_back(known.query);
  }
  std::sort(suspects.begin(), suspects.end(), smaller);
  const MaybeFailed confirmed = co_await search_.first_failure(suspects, phases::lesson);
  if (confirmed && is_wrong_or_crash(*confirmed)) co_return Lesson{*confirmed};

  Lesson lesson{first};
  for (const auto& [hash, known] : search_.failures()) {
    if (known.had_full_time && smaller(known.query, lesson.failure.query)) lesson.failure = known;
  }
  const auto kind = first_kind_that(card, [](const FailedQuery&) { return true; });
  if (!kind || kind->failure.had_full_time) co_return kind.value_or(lesson);

  // The verdict must hold under the limit that the report states.
  const std::vector<Case> one(1, kind->failure.query);
  const Attempt again = co_await dialogue_.attempt(one, phases::lesson.name, Deadline());
  RuleResult& result = card[*kind->rule];
  result = {again.failure ? Standing::broken : Standing::untried, again.failure};
  co_return again.failure ? Lesson{*again.failure, kind->rule} : lesson;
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
Task<const Mistake*> Judge::name_mistake(const Report& report, const RuleTrials& trials) {
  Naming naming(dialogue_, search_, plan_);
  const Mistake* mistake = co_await naming.of_whole_solution(*report.smallest);
  const MaybeFailed& large = trials.card[rule::large].failure;
  const bool is_too_slow = large && is_out_of_resources(large->ruling.verdict);
  if (mistake == nullptr && report.lesson->rule && !report.lesson->is_too_slow())
    mistake = co_await naming.within_rule(*report.lesson->rule, trials);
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
