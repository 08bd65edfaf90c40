// Finding a query on which a solution fails, and making it small. No query is asked twice.
#pragma once

#include <functional>
#include <map>
#include <unordered_set>

#include "check/judge/dialogue.hpp"

namespace minmoves {

using MaybeFailed = std::optional<FailedQuery>;
using CaseFilter = std::function<bool(const Case&)>;

std::vector<Case> filtered(std::vector<Case> cases, const CaseFilter& is_wanted);

class FailureSearch {
 public:
  explicit FailureSearch(Dialogue& dialogue) : dialogue_(dialogue) {
    passed_.reserve(usual_count_of_queries);
  }

  // The first of `cases` that fails, confirmed in a fresh process and under the full limit.
  Task<MaybeFailed> first_failure(std::vector<Case> cases, Phase phase);

  // Replaces `failure` with ever smaller ones that `is_wanted` accepts, from `pool` and from among
  // its relatives, until none fails or the time is up.
  Task<FailedQuery> shrunk(FailedQuery failure, std::vector<Case> pool, CaseFilter is_wanted,
                           Phase phase);

  // Learns many answers from one process. Returns whether all of these are known now.
  Task<bool> survey(std::vector<Case> cases, Phase phase);

  bool has_passed(const Case& query) const { return passed_.contains(hash_of(query)); }
  std::size_t passes() const { return passed_.size(); }
  std::size_t passes_among(const std::vector<Case>& cases) const;

  // What it has answered to the query, right or wrong.
  std::optional<std::string> answer_to(const Case& query) const;

  // Of those that it has answered wrongly, alone or among others.
  const std::optional<Case>& smallest_wrong() const { return smallest_wrong_; }

  // Those that were confirmed alone, by their hashes.
  const std::map<std::uint64_t, FailedQuery>& failures() const { return failures_; }

  bool has_small_hang() const;

  // Known once a query has passed.
  bool needs_a_process_a_query() const { return queries_per_process_ == QueriesPerProcess::one; }

 private:
  // How many queries one process of a whole program answers.
  enum class QueriesPerProcess { unknown, one, many };

  struct Pace {
    std::size_t at_once;
    std::size_t most_at_once;
  };

  void note_wrong_answer(const Case& query, std::string answer);
  bool takes_all_at_once() const;
  Limit limit_for(std::span<const Case> batch) const;
  Task<MaybeFailed> search(std::span<const Case> cases, Pace pace, std::string_view phase,
                           Deadline deadline);
  Task<MaybeFailed> confirm(std::span<const Case> calls, Attempt attempt, std::string_view phase,
                            double until);
  Task<FailedQuery> shrunk_slow(FailedQuery failure, CaseFilter is_wanted);

  Dialogue& dialogue_;
  std::unordered_set<std::uint64_t> passed_;
  std::unordered_map<std::uint64_t, std::string> wrong_answers_;
  std::optional<Case> smallest_wrong_;
  std::unordered_set<std::uint64_t> ends_of_surveys_;  // where one hung or crashed
  std::map<std::uint64_t, FailedQuery> failures_;
  QueriesPerProcess queries_per_process_ = QueriesPerProcess::unknown;
  Limit limit_in_batches_ = Limit::short_one;  // until that has raised a false alarm
  Phase slow_shrinking_ = phases::slow_shrinking;
};

}  // namespace minmoves
