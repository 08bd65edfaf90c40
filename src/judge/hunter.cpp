#include "judge/hunter.hpp"

#include <bit>

#include "cases/shrink.hpp"

namespace minmoves {

using namespace std::chrono_literals;

std::optional<Failure> Hunter::first_failure(std::string_view phase, std::vector<Case> cases,
                                             const Deadlines& deadlines) {
  std::erase_if(cases, [&](const Case& query) { return passed(query); });
  on_pass_ = [this, phase, total = cases.size(), done = std::size_t{0}]() mutable {
    on_progress_(phase, std::min(++done, total), total);
  };
  on_progress_(phase, 0, cases.size());
  return search(cases, takes_all_at_once() ? cases.size() : 1, cases.size(), deadlines);
}

// A whole program may answer nothing until it has read everything. So its share grows only while
// that takes a small part of one query's time, unless starting it costs more than the caution
// saves.
bool Hunter::takes_all_at_once() const {
  return program_.driven() || (answers_many_ == true && program_.start_seconds() > 2);
}

std::optional<Failure> Hunter::search(std::span<const Case> cases, std::size_t at_once,
                                      std::size_t most_at_once, const Deadlines& deadlines) {
  while (!cases.empty() && Clock::now() < deadlines.soft) {
    const std::span batch = cases.first(std::min(at_once, cases.size()));
    const Attempt attempt = program_.attempt(batch, deadlines, on_pass_);
    for (const Case& query : batch.first(attempt.passed)) passed_.insert(hash_of(query));
    cases = cases.subspan(attempt.passed);

    if (!attempt.fault) {
      if (!answers_many_ && !program_.driven()) {
        const Attempt twice =
            program_.attempt(std::array{batch[0], batch[0]}, {.hard = deadlines.hard});
        answers_many_ = !twice.fault || (twice.passed == 1 && twice.pinned);
      }
      const bool quick = attempt.seconds < (program_.start_seconds() + rules_.timeout) / 4;
      if (answers_many_ == true && quick) at_once = std::min(4 * at_once, most_at_once);
      if (takes_all_at_once()) at_once = most_at_once;
      continue;
    }
    const std::span suspects =
        batch.subspan(attempt.passed, attempt.pinned ? 1 : std::dynamic_extent);
    if (attempt.passed == 0 && suspects.size() == 1) return Failure{batch[0], *attempt.fault};
    if (auto failure = search(suspects, 1, suspects.size() / 16 + 1, {.hard = deadlines.hard})) {
      return failure;
    }

    // No query fails alone. Memory or time that merely adds up over many calls is no fault.
    const Verdict verdict = attempt.fault->verdict;
    if (verdict != Verdict::memory_limit && (verdict != Verdict::timeout || attempt.pinned)) {
      const std::span calls = batch.first(attempt.passed + suspects.size());
      if (auto failure = with_fewest_calls(
              calls, std::min(deadlines.hard,
                              Clock::now() + 10s +
                                  std::chrono::seconds(static_cast<long>(rules_.timeout))))) {
        return failure;
      }
      if (verdict != Verdict::timeout) return Failure{suspects[0], *attempt.fault, {}, false};
    }
    if (!attempt.pinned) most_at_once = at_once = batch.size() / 4 + 1;
    cases = cases.subspan(suspects.size());
  }
  return std::nullopt;
}

// Drops ever shorter stretches of the calls, as long as the rest still fail. Nothing, if even all
// of them do not fail again.
std::optional<Failure> Hunter::with_fewest_calls(std::span<const Case> calls,
                                                 Clock::time_point until) {
  std::vector<Case> kept;
  std::optional<Fault> fault;
  const auto still_fails = [&](std::vector<Case> fewer) {
    on_progress_("looking for the earlier calls that matter", 0, 0);
    const Attempt attempt = program_.attempt(fewer, {.hard = until});
    if (!attempt.fault) return false;
    if (attempt.pinned) fewer.resize(attempt.passed + 1);
    kept = std::move(fewer);
    fault = attempt.fault;
    return true;
  };
  try {
    if (!still_fails({calls.begin(), calls.end()})) return std::nullopt;
    for (auto stretch = static_cast<std::ptrdiff_t>(std::bit_floor(kept.size())); stretch > 0;
         stretch /= 2) {
      for (std::ptrdiff_t at = 0; at + 1 < std::ssize(kept);) {
        std::vector<Case> fewer = kept;
        fewer.erase(fewer.begin() + at,
                    fewer.begin() + std::min(at + stretch, std::ssize(fewer) - 1));
        if (fewer.size() == 1 || !still_fails(std::move(fewer))) at += stretch;
      }
    }
  } catch (const Abandoned&) {
    if (!fault) return std::nullopt;
  }
  return Failure{kept.back(), *fault, {kept.begin(), kept.end() - 1}, false};
}

void Hunter::shrink(Failure& failure, std::vector<Case> pool, bool (*wanted)(const Case&),
                    Clock::time_point until) {
  const auto improves = [&](std::vector<Case>& cases) {
    std::erase_if(cases, [&](const Case& query) {
      return !smaller(query, failure.query) || !wanted(query) || passed(query);
    });
    std::sort(cases.begin(), cases.end(), smaller);
    auto found = first_failure("shrinking", cases, {until, until});
    if (found && found->alone) failure = *found;
    return found && found->alone;
  };
  if (!failure.alone) return;
  try {
    std::vector<Case> coarse = scaled_down(failure.query);
    improves(coarse);
    do {
      for (const Case& relative : smaller_relatives(failure.query)) pool.push_back(relative);
    } while (improves(pool));
  } catch (const Abandoned&) {
    // The smallest so far stands.
  }
}

}  // namespace minmoves
