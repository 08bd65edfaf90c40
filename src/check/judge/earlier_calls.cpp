#include "check/judge/earlier_calls.hpp"

#include <bit>

namespace minmoves {
namespace {

// State gives the same result every time. A solution that fails at random gets through all these
// rounds once in a thousand times at most.
Task<bool> repeats(Dialogue& dialogue, std::vector<Case> calls, Verdict verdict) {
  const int rounds = is_out_of_resources(verdict) ? 1 : 5;  // a slow round takes seconds
  const std::vector<Case> last(1, calls.back());
  for (int round = 0; round < rounds; ++round) {
    const Attempt together =
        co_await dialogue.attempt(calls, phases::earlier_calls.name, Deadline());
    const bool fails_at_last =
        together.failure && (!together.is_pinned || together.passed + 1 == calls.size());
    if (!fails_at_last) co_return false;
    const Attempt alone = co_await dialogue.attempt(last, phases::earlier_calls.name, Deadline());
    if (alone.passed == 0) co_return false;
  }
  co_return true;
}

}  // namespace

Task<std::optional<FailedQuery>> failure_after_calls(Dialogue& dialogue, std::vector<Case> calls,
                                                     double until) {
  const Deadline deadline{never, until};
  Attempt best = co_await dialogue.attempt(calls, phases::earlier_calls.name, deadline);
  if (!best.failure) co_return std::nullopt;
  if (best.is_pinned) calls.resize(best.passed + 1);

  // Drops ever shorter stretches of the calls, as long as the rest still fail.
  for (auto stretch = static_cast<std::ptrdiff_t>(std::bit_floor(calls.size())); stretch > 0;
       stretch /= 2) {
    for (std::ptrdiff_t at = 0; at + 1 < std::ssize(calls) && dialogue.has_time(until);) {
      std::vector<Case> fewer = calls;
      fewer.erase(fewer.begin() + at,
                  fewer.begin() + std::min(at + stretch, std::ssize(fewer) - 1));
      Attempt attempt;
      if (fewer.size() > 1)
        attempt = co_await dialogue.attempt(fewer, phases::earlier_calls.name, deadline);
      if (!attempt.failure) {
        at += stretch;
        continue;
      }
      if (attempt.is_pinned) fewer.resize(attempt.passed + 1);
      calls = std::move(fewer);
      best = std::move(attempt);
    }
  }
  const bool is_state = co_await repeats(dialogue, calls, best.failure->ruling.verdict);
  if (!is_state) co_return std::nullopt;
  best.failure->query = calls.back();
  best.failure->earlier.assign(calls.begin(), calls.end() - 1);
  best.failure->fails_alone = false;
  co_return best.failure;
}

}  // namespace minmoves
