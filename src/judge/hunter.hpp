// Finding a query on which a program fails, and making it small.
#pragma once

#include <unordered_set>

#include "judge/program.hpp"

namespace minmoves {

// Called with a phase's name and its progress, very often.
using OnProgress = std::function<void(std::string_view phase, std::size_t done, std::size_t total)>;

class Hunter {
 public:
  Hunter(Program& program, const Rules& rules, OnProgress on_progress)
      : program_(program), rules_(rules), on_progress_(std::move(on_progress)) {}

  // The first of `cases` that fails, confirmed in a fresh process. Skips those that passed before.
  std::optional<Failure> first_failure(std::string_view phase, std::vector<Case> cases,
                                       const Deadlines& deadlines);

  // Replaces `failure` with ever smaller ones that `wanted` accepts, from `pool` and from among its
  // relatives, until none fails or the time is up.
  void shrink(Failure& failure, std::vector<Case> pool, bool (*wanted)(const Case&),
              Clock::time_point until);

  bool passed(const Case& query) const { return passed_.contains(hash_of(query)); }
  std::size_t passes() const { return passed_.size(); }
  std::size_t passes_among(const std::vector<Case>& cases) const {
    return static_cast<std::size_t>(std::count_if(
        cases.begin(), cases.end(), [&](const Case& query) { return passed(query); }));
  }

  bool driven() const { return program_.driven(); }

  // Known once a query has passed.
  bool one_query_a_process() const { return answers_many_ == false; }

 private:
  bool takes_all_at_once() const;
  std::optional<Failure> search(std::span<const Case> cases, std::size_t at_once,
                                std::size_t most_at_once, const Deadlines& deadlines);
  std::optional<Failure> with_fewest_calls(std::span<const Case> calls, Clock::time_point until);

  Program& program_;
  Rules rules_;
  OnProgress on_progress_;
  std::function<void()> on_pass_;
  std::unordered_set<std::uint64_t> passed_;
  std::optional<bool> answers_many_;
};

}  // namespace minmoves
