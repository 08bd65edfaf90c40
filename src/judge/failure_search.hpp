// Finding a query on which a solution fails, and making it small.
#pragma once

#include <unordered_set>

#include "judge/dialogue.hpp"

namespace minmoves {

using MaybeFailed = std::optional<FailedQuery>;

class FailureSearch {
 public:
  explicit FailureSearch(Dialogue& dialogue) : dialogue_(dialogue) {}

  // The first of `cases` that fails, confirmed in a fresh process. Skips those that passed before.
  Task<MaybeFailed> first_failure(std::vector<Case> cases, Phase phase);

  // Replaces `failure` with ever smaller ones that `is_wanted` accepts, from `pool` and from among
  // its relatives, until none fails or the time is up.
  Task<FailedQuery> shrunk(FailedQuery failure, std::vector<Case> pool,
                           bool (*is_wanted)(const Case&), Phase phase);

  bool has_passed(const Case& query) const { return passed_.contains(hash_of(query)); }
  std::size_t passes() const { return passed_.size(); }
  std::size_t passes_among(const std::vector<Case>& cases) const;

  // Known once a query has passed.
  bool needs_a_process_a_query() const { return answers_many_ == false; }

 private:
  struct Pace {
    std::size_t at_once;
    std::size_t most_at_once;
  };

  bool takes_all_at_once() const;
  Task<MaybeFailed> search(std::span<const Case> cases, Pace pace, std::string_view phase,
                           Deadline deadline);
  Task<MaybeFailed> confirm(std::span<const Case> calls, Attempt attempt, std::string_view phase,
                            double until);
  Task<MaybeFailed> with_fewest_calls(std::vector<Case> calls, double until);

  Dialogue& dialogue_;
  std::unordered_set<std::uint64_t> passed_;
  std::optional<bool> answers_many_;
};

}  // namespace minmoves
