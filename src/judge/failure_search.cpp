#include "judge/failure_search.hpp"

#include <bit>

#include "cases/shrink.hpp"

namespace minmoves {
namespace {

std::vector<Case> copy_of(std::span<const Case> cases) { return {cases.begin(), cases.end()}; }

}  // namespace

std::size_t FailureSearch::passes_among(const std::vector<Case>& cases) const {
  return static_cast<std::size_t>(std::count_if(
      cases.begin(), cases.end(), [&](const Case& query) { return has_passed(query); }));
}

Task<MaybeFailed> FailureSearch::first_failure(std::vector<Case> cases, Phase phase) {
  std::erase_if(cases, [&](const Case& query) { return has_passed(query); });
  const Pace pace{takes_all_at_once() ? cases.size() : 1, cases.size()};
  co_return co_await search(cases, pace, phase.name, phase.deadline(dialogue_.now()));
}

// A whole program may answer nothing until it has read everything, so a long batch could look like
// a timeout. It starts with short batches, unless starting it is so slow that they cost too much.
bool FailureSearch::takes_all_at_once() const {
  const bool starts_slowly = answers_many_ == true && dialogue_.start_seconds() > 2;
  return !dialogue_.subject().is_whole_program || starts_slowly;
}

Task<MaybeFailed> FailureSearch::search(std::span<const Case> cases, Pace pace,
                                        std::string_view phase, Deadline deadline) {
  while (!cases.empty() && dialogue_.has_time(deadline.soft)) {
    const std::span batch = cases.first(std::min(pace.at_once, cases.size()));
    const Attempt attempt = co_await dialogue_.attempt(copy_of(batch), phase, deadline);
    for (const Case& query : batch.first(attempt.passed)) passed_.insert(hash_of(query));

    if (attempt.failure) {
      const std::size_t suspects_end = attempt.is_pinned ? attempt.passed + 1 : batch.size();
      MaybeFailed failure =
          co_await confirm(batch.first(suspects_end), attempt, phase, deadline.hard);
      if (failure) co_return failure;
      if (!attempt.is_pinned) pace.most_at_once = pace.at_once = batch.size() / 4 + 1;
      cases = cases.subspan(suspects_end);
      continue;
    }
    cases = cases.subspan(attempt.passed);
    if (dialogue_.subject().is_whole_program && !answers_many_ && attempt.passed > 0) {
      const std::vector<Case> twice(2, batch[0]);
      const Deadline in_full{never, deadline.hard};
      const Attempt second = co_await dialogue_.attempt(twice, phase, in_full);
      answers_many_ = !second.failure || (second.passed == 1 && second.is_pinned);
    }
    const bool was_quick =
        attempt.seconds < (dialogue_.start_seconds() + dialogue_.subject().timeout) / 4;
    if (answers_many_ == true && was_quick)
      pace.at_once = std::min(4 * pace.at_once, pace.most_at_once);
    if (takes_all_at_once()) pace.at_once = pace.most_at_once;
  }
  co_return std::nullopt;
}

// `attempt` failed on one of the calls after those that it passed. Finds out whether that query
// fails alone, or only after others. Nothing, if the failure is no fault of the solution.
Task<MaybeFailed> FailureSearch::confirm(std::span<const Case> calls, Attempt attempt,
                                         std::string_view phase, double until) {
  if (calls.size() == 1) co_return attempt.failure;
  const std::span suspects = calls.subspan(attempt.passed);
  const Pace pace{1, suspects.size() / 16 + 1};
  const Deadline deadline{until, until};
  MaybeFailed failure = co_await search(suspects, pace, phase, deadline);
  if (failure || !dialogue_.has_time(until)) co_return failure;

  // Memory, or the time of held-back answers, may merely add up over many calls.
  const Verdict verdict = attempt.failure->ruling.verdict;
  if (verdict == Verdict::memory_limit || (verdict == Verdict::timeout && !attempt.is_pinned))
    co_return std::nullopt;
  const double budget_end =
      phases::earlier_calls.deadline(dialogue_.now()).hard + dialogue_.subject().timeout;
  failure = co_await with_fewest_calls(copy_of(calls), std::min(until, budget_end));
  // A single slow answer may be the machine's doing, but a wrong one is the solution's.
  if (failure || verdict == Verdict::timeout) co_return failure;
  attempt.failure->fails_alone = false;
  co_return attempt.failure;
}

// Drops ever shorter stretches of the calls, as long as the rest still fail. Nothing, if even all
// of them do not fail again.
Task<MaybeFailed> FailureSearch::with_fewest_calls(std::vector<Case> calls, double until) {
  const Deadline deadline{never, until};
  Attempt best = co_await dialogue_.attempt(calls, phases::earlier_calls.name, deadline);
  if (!best.failure) co_return std::nullopt;
  if (best.is_pinned) calls.resize(best.passed + 1);
  for (auto stretch = static_cast<std::ptrdiff_t>(std::bit_floor(calls.size())); stretch > 0;
       stretch /= 2) {
    for (std::ptrdiff_t at = 0; at + 1 < std::ssize(calls) && dialogue_.has_time(until);) {
      std::vector<Case> fewer = calls;
      fewer.erase(fewer.begin() + at,
                  fewer.begin() + std::min(at + stretch, std::ssize(fewer) - 1));
      Attempt attempt;
      if (fewer.size() > 1)
        attempt = co_await dialogue_.attempt(fewer, phases::earlier_calls.name, deadline);
      if (!attempt.failure) {
        at += stretch;
        continue;
      }
      if (attempt.is_pinned) fewer.resize(attempt.passed + 1);
      calls = std::move(fewer);
      best = std::move(attempt);
    }
  }
  best.failure->query = calls.back();
  best.failure->earlier.assign(calls.begin(), calls.end() - 1);
  best.failure->fails_alone = false;
  co_return best.failure;
}

Task<FailedQuery> FailureSearch::shrunk(FailedQuery failure, std::vector<Case> pool,
                                        bool (*is_wanted)(const Case&), Phase phase) {
  phase.latest = phase.deadline(dialogue_.now()).hard;  // one budget for all rounds
  // A slow query takes seconds to try, so the first round has only one or two of each size.
  std::vector<Case> candidates = scaled_down(failure.query);
  for (bool is_first = true; failure.fails_alone && dialogue_.has_time(phase.latest);
       is_first = false) {
    std::erase_if(candidates,
                  [&](const Case& q) { return !smaller(q, failure.query) || !is_wanted(q); });
    std::sort(candidates.begin(), candidates.end(), smaller);
    const MaybeFailed found = co_await first_failure(candidates, phase);
    const bool has_improved = found && found->fails_alone;
    if (has_improved) failure = *found;
    if (!has_improved && !is_first) break;
    if (is_first) candidates.swap(pool);
    for (const Case& relative : smaller_relatives(failure.query)) candidates.push_back(relative);
  }
  co_return failure;
}

}  // namespace minmoves
