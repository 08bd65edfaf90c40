#include "judge/lesson.hpp"

#include <fmt/format.h>

#include "query/number.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

// A model is compared with the solution on the front of each list of the plan, and on further
// queries on which the model fails.
constexpr std::size_t probes_of_each_list = 2000;
constexpr std::size_t most_witnesses = 100;
constexpr std::size_t fewest_witnesses = 8;

// Whether the model fails in the same way as the solution did.
bool explains(Model model, const FailedQuery& failure) {
  for (const Case& call : failure.earlier) model.answer(call);
  const std::int64_t answer = model.answer(failure.query);
  if (answer == crashes) return failure.ruling.verdict == Verdict::crash;
  return failure.got && is_answer(*failure.got, answer);
}

struct Probes {
  std::vector<Case> queries;  // those that the model answers
  std::vector<std::int64_t> answers;
  std::vector<Case> fatal;  // those on which it crashes
  std::size_t witnesses = 0;
};

Probes probes_for(Model model, const Plan& plan, bool off_the_axes) {
  Probes probes;
  for (const std::vector<Case>* list : {&plan.small, &plan.core, &plan.large, &plan.own}) {
    const std::size_t witnesses_before = probes.witnesses;
    for (std::size_t i = 0; i < list->size(); ++i) {
      const Case& query = (*list)[i];
      const bool is_further = i >= probes_of_each_list;
      if (is_further && (model.has_memo() || probes.witnesses >= witnesses_before + most_witnesses))
        break;
      if (off_the_axes && !starts_off_the_axes(query)) continue;
      const std::int64_t answer = model.answer(query);
      const bool fails = answer != true_answer(query);
      if (fails) ++probes.witnesses;
      if (answer == crashes) {
        probes.fatal.push_back(query);
      } else if (fails || !is_further) {
        probes.queries.push_back(query);
        probes.answers.push_back(answer);
      }
    }
  }
  return probes;
}

// Solutions with the same mistake often differ on the axes. So if the mistake shows off the axes,
// they are compared there alone.
Task<bool> behaves_as(Model model, Dialogue& dialogue, const Plan& plan, const Report& report,
                      Deadline deadline) {
  const FailedQuery& off_the_axes =
      report.smallest_positive ? *report.smallest_positive : *report.smallest;
  Probes probes;
  if (starts_off_the_axes(off_the_axes.query) && explains(model, off_the_axes))
    probes = probes_for(model, plan, true);
  if (probes.witnesses < fewest_witnesses && explains(model, *report.smallest))
    probes = probes_for(model, plan, false);
  if (probes.witnesses < fewest_witnesses) co_return false;

  const Attempt attempt =
      co_await dialogue.attempt(probes.queries, phases::naming.name, deadline, probes.answers);
  if (attempt.passed < probes.queries.size()) co_return false;
  // Each crash costs a process, so a few from all over the list must do.
  for (std::size_t i = 0; i < probes.fatal.size();
       i += probes.fatal.size() / fewest_witnesses + 1) {
    const std::vector<Case> one(1, probes.fatal[i]);
    const Attempt alone = co_await dialogue.attempt(one, phases::naming.name, deadline);
    if (!alone.failure || alone.failure->ruling.verdict != Verdict::crash) co_return false;
  }
  co_return true;
}

Task<const Mistake*> mistake_in_answers(Dialogue& dialogue, const Plan& plan, const Report& report,
                                        Deadline deadline) {
  const Mistake* found = nullptr;
  for (const Mistake& mistake : known_mistakes()) {
    bool matches = false;
    for (int mirror = 0; mirror < 2 && !matches && mistake.is_too_large == nullptr; ++mirror) {
      const Model model(mistake, mirror == 1);
      matches = co_await behaves_as(model, dialogue, plan, report, deadline);
    }
    if (matches && found != nullptr) co_return nullptr;
    if (matches) found = &mistake;
  }
  co_return dialogue.has_time(deadline.hard) ? found : nullptr;
}

// Large numbers with few points between start and target.
constexpr Case narrow_queries[] = {{{1, 1}, {1 << 29, 1}},
                                   {{1, 1}, {3, 999'999'999}},
                                   {{300'000'000, 200'000'000}, {600'000'000, 800'000'000}},
                                   {{123'456'789, 98'765'432}, {999'999'998, 987'654'321}}};
// Billions of points, though the walk back ends at once in the first and is long in the second.
constexpr Case wide_queries[] = {{{1, 1}, {999'999'999, 400'000'000}},
                                 {{2, 3}, {701'408'733, 433'494'438}}};

// The verdict on each query alone, if it is the same for all.
Task<std::optional<Verdict>> common_verdict(Dialogue& dialogue, std::span<const Case> queries,
                                            Deadline deadline) {
  std::optional<Verdict> common;
  for (const Case& query : queries) {
    const std::vector<Case> one(1, query);
    const Attempt attempt = co_await dialogue.attempt(one, phases::naming.name, deadline);
    if (attempt.passed == 0 && !attempt.failure) co_return std::nullopt;
    Verdict verdict = attempt.failure ? attempt.failure->ruling.verdict : Verdict::accepted;
    // A search runs out of whichever comes first.
    if (common == Verdict::timeout && verdict == Verdict::memory_limit) verdict = Verdict::timeout;
    if (common == Verdict::memory_limit && verdict == Verdict::timeout) common = verdict;
    if (common && common != verdict) co_return std::nullopt;
    common = verdict;
  }
  co_return common;
}

Task<const Mistake*> mistake_in_size(Dialogue& dialogue, Deadline deadline) {
  const auto on_narrow = co_await common_verdict(dialogue, narrow_queries, deadline);
  if (on_narrow == Verdict::memory_limit) co_return &mistake_named("table_of_all_values");
  if (on_narrow != Verdict::accepted) co_return nullptr;
  const auto on_wide = co_await common_verdict(dialogue, wide_queries, deadline);
  const bool searches = on_wide == Verdict::timeout || on_wide == Verdict::memory_limit;
  co_return searches ? &mistake_named("forward_search") : nullptr;
}

std::string step_in_words(const Case& query, const CasePoint& before) {
  return fmt::format(
      "It is right from the same start to ({}, {}), one step back, so look at the step from there "
      "to ({}, {}).",
      before.x, before.y, query.target.x, query.target.y);
}

Lesson observation(const FailureSearch& search, const Plan& plan, const Report& report) {
  const FailedQuery& failure = *report.smallest;
  const Case query = failure.query;
  const std::int64_t moves = true_answer(query);
  Lesson lesson{nullptr, "", sections::the_step};
  if (!failure.fails_alone) return lesson;

  if (!plan.small.empty() && search.passes_among(plan.small) == plan.small.size()) {
    lesson.section = moves > 20 ? sections::the_length : sections::shortcuts;
    lesson.sentence = fmt::format(
        "It is right on every query with numbers up to {}; the smallest failure found has {}{}.",
        small_limit, with_commas(std::max(query.target.x, query.target.y)),
        moves > 20 ? fmt::format(" and a route of {} moves", moves) : "");
    return lesson;
  }
  const std::vector<CasePoint> points = points_back(query);
  if (points.size() > 1 && search.has_passed({query.start, points[1]})) {
    lesson.sentence = step_in_words(query, points[1]);
  } else if (!plan.small.empty() && !starts_off_the_axes(query) && !report.smallest_positive &&
             search.passes() > plan.small.size() / 2) {
    lesson.sentence = "It was right on every query that was tried with a start off the axes.";
  } else if (query.start == query.target) {
    lesson.sentence = "Here the start is the target, so no move is needed.";
  }
  return lesson;
}

}  // namespace

Task<const Mistake*> mistake_of(Dialogue& dialogue, const Plan& plan, const Report& report) {
  const Deadline deadline = phases::naming.deadline(dialogue.now());
  if (!is_out_of_resources(*report.smallest))
    co_return co_await mistake_in_answers(dialogue, plan, report, deadline);
  // Among the small queries, it loops rather than searches. The user's own cases allow no others.
  const bool may_probe_sizes = plan.own.empty() && !report.smallest->proven_minimal;
  if (may_probe_sizes) co_return co_await mistake_in_size(dialogue, deadline);
  co_return nullptr;
}

Lesson lesson_of(const Mistake* mistake, const FailureSearch& search, const Plan& plan,
                 const Report& report) {
  if (mistake == nullptr) return observation(search, plan, report);
  return {mistake, std::string(mistake->sentence), mistake->section};
}

}  // namespace minmoves
