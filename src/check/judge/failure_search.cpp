#include "check/judge/failure_search.hpp"

#include "check/judge/earlier_calls.hpp"
#include "common/cases/shrink.hpp"

namespace minmoves {
namespace {

std::vector<Case> copy_of(std::span<const Case> cases) { return {cases.begin(), cases.end()}; }

}  // namespace

std::vector<Case> filtered(std::vector<Case> cases, const CaseFilter& is_wanted) {
  std::erase_if(cases, [&](const Case& query) { return !is_wanted(query); });
  return cases;
}

std::size_t FailureSearch::passes_among(const std::vector<Case>& cases) const {
  return static_cast<std::size_t>(std::count_if(
      cases.begin(), cases.end(), [&](const Case& query) { return has_passed(query); }));
}

std::optional<std::string> FailureSearch::answer_to(const Case& query) const {
  const auto wrong = wrong_answers_.find(hash_of(query));
  if (wrong != wrong_answers_.end()) return wrong->second;
  return has_passed(query) ? std::optional(std::to_string(true_answer(query))) : std::nullopt;
}

void FailureSearch::note_wrong_answer(const Case& query, std::string answer) {
  wrong_answers_[hash_of(query)] = std::move(answer);
  if (!smallest_wrong_ || smaller(query, *smallest_wrong_)) smallest_wrong_ = query;
}

Task<bool> FailureSearch::survey(std::vector<Case> cases, Phase phase) {
  std::erase_if(cases, [&](const Case& query) { return answer_to(query); });
  const auto is_fatal = [&](const Case& query) {
    return failures_.contains(hash_of(query)) || ends_of_surveys_.contains(hash_of(query));
  };
  const std::vector<Case> asked(cases.begin(), std::find_if(cases.begin(), cases.end(), is_fatal));
  const bool is_all_known = cases.empty();
  if (needs_a_process_a_query()) co_return is_all_known;
  const Reply reply = co_await dialogue_.survey(asked, phase);
  for (std::size_t i = 0; i < reply.answers.size(); ++i) {
    if (reads_as(reply.answers[i], true_answer(cases[i]))) {
      passed_.insert(hash_of(cases[i]));
    } else {
      note_wrong_answer(cases[i], reply.answers[i].substr(0, longest_answer));
    }
  }
  if (reply.ending && reply.answers.size() < asked.size())
    ends_of_surveys_.insert(hash_of(asked[reply.answers.size()]));
  co_return reply.answers.size() == cases.size();
}

Task<MaybeFailed> FailureSearch::first_failure(std::vector<Case> cases, Phase phase) {
  const auto known = std::find_if(cases.begin(), cases.end(), [&](const Case& query) {
    return failures_.contains(hash_of(query));
  });
  MaybeFailed failure;
  if (known != cases.end()) failure = failures_.at(hash_of(*known));
  cases.erase(known, cases.end());
  std::erase_if(cases, [&](const Case& query) { return has_passed(query); });

  const Pace pace{takes_all_at_once() ? cases.size() : 1, cases.size()};
  const MaybeFailed earlier =
      co_await search(cases, pace, phase.name, phase.deadline(dialogue_.now()));
  if (!earlier) co_return failure;
  if (earlier->fails_alone) {
    failures_.emplace(hash_of(earlier->query), *earlier);
    if (earlier->got) note_wrong_answer(earlier->query, *earlier->got);
  }
  co_return earlier;
}

// A whole program may answer nothing until it has read everything, so a long batch could look like
// a timeout. It starts with short batches, unless starting it is so slow that they cost too much.
bool FailureSearch::takes_all_at_once() const {
  const bool starts_slowly =
      queries_per_process_ == QueriesPerProcess::many && dialogue_.start_seconds() > 2;
  return !dialogue_.subject().is_whole_program || starts_slowly;
}

bool FailureSearch::has_small_hang() const {
  return std::any_of(failures_.begin(), failures_.end(), [](const auto& known) {
    return known.second.ruling.verdict == Verdict::timeout && is_small(known.second.query);
  });
}

Limit FailureSearch::limit_for(std::span<const Case> batch) const {
  const bool has_time_for_each = batch.size() == 1 || !dialogue_.subject().is_whole_program;
  if (has_small_hang() && has_time_for_each && std::all_of(batch.begin(), batch.end(), is_small))
    return Limit::after_hang;
  return batch.size() > 1 ? limit_in_batches_ : Limit::full;
}

Task<MaybeFailed> FailureSearch::search(std::span<const Case> cases, Pace pace,
                                        std::string_view phase, Deadline deadline) {
  while (!cases.empty() && dialogue_.has_time(deadline.soft)) {
    const std::span batch = cases.first(std::min(pace.at_once, cases.size()));
    const Limit limit = limit_for(batch);
    const Attempt attempt = co_await dialogue_.attempt(copy_of(batch), phase, deadline, limit);
    for (const Case& query : batch.first(attempt.passed)) passed_.insert(hash_of(query));

    if (attempt.failure) {
      const std::size_t suspects_end = attempt.is_pinned ? attempt.passed + 1 : batch.size();
      MaybeFailed failure =
          co_await confirm(batch.first(suspects_end), attempt, phase, deadline.hard);
      if (failure) co_return failure;
      if (attempt.is_cut_short) {
        limit_in_batches_ = Limit::full;
        continue;
      }
      if (!attempt.is_pinned) pace.most_at_once = pace.at_once = batch.size() / 4 + 1;
      cases = cases.subspan(suspects_end);
      continue;
    }
    cases = cases.subspan(attempt.passed);
    if (dialogue_.subject().is_whole_program &&
        queries_per_process_ == QueriesPerProcess::unknown && attempt.passed > 0) {
      const std::vector<Case> twice(2, batch[0]);
      const Deadline in_full{never, deadline.hard};
      const Attempt second = co_await dialogue_.attempt(twice, phase, in_full);
      const bool answered_both = !second.failure || (second.passed == 1 && second.is_pinned);
      queries_per_process_ = answered_both ? QueriesPerProcess::many : QueriesPerProcess::one;
    }
    const bool was_quick =
        attempt.seconds < (dialogue_.start_seconds() + dialogue_.subject().timeout) / 4;
    if (queries_per_process_ == QueriesPerProcess::many && was_quick)
      pace.at_once = std::min(4 * pace.at_once, pace.most_at_once);
    if (takes_all_at_once()) pace.at_once = pace.most_at_once;
  }
  co_return std::nullopt;
}

// `attempt` failed on one of the calls after those that it passed. Finds out whether that query
// fails alone, or only after others. Nothing, if the failure is no fault of the solution.
Task<MaybeFailed> FailureSearch::confirm(std::span<const Case> calls, Attempt attempt,
                                         std::string_view phase, double until) {
  if (calls.size() == 1 && !attempt.is_cut_short) co_return attempt.failure;
  const std::span suspects = calls.subspan(attempt.passed);
  const Pace pace{1, suspects.size() / 16 + 1};
  const Deadline deadline{until, until};
  MaybeFailed failure = co_await search(suspects, pace, phase, deadline);
  if (failure || attempt.is_cut_short || !dialogue_.has_time(until)) co_return failure;

  // Memory, or the time of held-back answers, may merely add up over many calls.
  const Verdict verdict = attempt.failure->ruling.verdict;
  if (verdict == Verdict::memory_limit || (verdict == Verdict::timeout && !attempt.is_pinned))
    co_return std::nullopt;
  const double budget_end =
      phases::earlier_calls.deadline(dialogue_.now()).hard + dialogue_.subject().timeout;
  failure = co_await failure_after_calls(dialogue_, copy_of(calls), std::min(until, budget_end));
  // A single slow answer may be the machine's doing, but a wrong one is the solution's.
  if (failure || verdict == Verdict::timeout) co_return failure;
  attempt.failure->fails_alone = false;
  co_return attempt.failure;
}

// Each failure costs the full limit, so this looks for only one, among sizes that are far apart.
Task<FailedQuery> FailureSearch::shrunk_slow(FailedQuery failure, CaseFilter is_wanted) {
  constexpr int stride_in_bits = 4;
  slow_shrinking_ = slow_shrinking_.begun_at(dialogue_.now());
  const std::vector<Case> candidates =
      filtered(scaled_down(failure.query, stride_in_bits), is_wanted);
  for (const Case& candidate : candidates) {
    const std::vector<Case> one(1, candidate);
    const MaybeFailed found = co_await first_failure(one, slow_shrinking_);
    if (found) co_return *found;
  }
  co_return failure;
}

Task<FailedQuery> FailureSearch::shrunk(FailedQuery failure, std::vector<Case> pool,
                                        CaseFilter is_wanted, Phase phase) {
  if (is_out_of_resources(failure.ruling.verdict))
    co_return co_await shrunk_slow(failure, is_wanted);
  phase = phase.begun_at(dialogue_.now());
  // The first round has only one or two of each size, to come down quickly.
  std::vector<Case> candidates = scaled_down(failure.query, 1);
  for (bool is_first = true; failure.fails_alone && dialogue_.has_time(phase.latest);
       is_first = false) {
    std::erase_if(candidates,
                  [&](const Case& q) { return !smaller(q, failure.query) || !is_wanted(q); });
    std::sort(candidates.begin(), candidates.end(), smaller);
    const MaybeFailed found = co_await first_failure(candidates, phase);
    const bool has_improved = found && found->fails_alone;
    if (has_improved) failure = *found;
    const bool is_costly = is_out_of_resources(failure.ruling.verdict);
    if (is_costly || (!has_improved && !is_first)) break;
    if (is_first) candidates.swap(pool);
    for (const Case& relative : smaller_relatives(failure.query)) candidates.push_back(relative);
  }
  co_return failure;
}

}  // namespace minmoves
