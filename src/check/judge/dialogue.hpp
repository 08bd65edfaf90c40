// The judge's side of its talk with a solution: one batch out, one reply back.
#pragma once

#include "check/judge/phases.hpp"
#include "check/judge/task.hpp"

namespace minmoves {

inline constexpr std::size_t usual_count_of_queries = 140'000;  // that a right solution answers
inline constexpr std::size_t longest_answer = 200;              // in bytes; the rest is dropped

// How a solution is run, and what its code shows.
struct Subject {
  double timeout = 2;  // seconds a query
  // It reads the queries itself, so it may hold its answers back, or answer only one.
  bool is_whole_program = false;
  bool runs_itself = false;  // it reads input or tests itself when it is loaded
  bool has_loop = false;
  bool has_loop_with_and = false;
};

// How one process did on some queries.
struct Attempt {
  std::size_t passed = 0;
  double seconds = 0;
  std::optional<FailedQuery> failure;  // of the query after those that passed
  // Whether that query is surely the cause. A whole program may have got further than it showed.
  bool is_pinned = true;
  // The failure is a timeout under less than the full limit, which proves nothing yet.
  bool is_cut_short = false;
};

enum class Limit {
  full,
  short_one,   // finds a hang in a fraction of the time, but proves nothing
  after_hang,  // about a tenth: once one small query has hung, another that is slow hangs too
};

class Dialogue {
 public:
  explicit Dialogue(Subject subject) : subject_(subject) {
    results_.reserve(usual_count_of_queries);
  }

  // Holds the answers to `expected`, or to the true ones if that is empty.
  Task<Attempt> attempt(std::vector<Case> queries, std::string_view phase, Deadline deadline,
                        Limit limit = Limit::full,
                        std::vector<std::int64_t> expected = std::vector<std::int64_t>());

  // The answers, right or wrong, up to the first crash or slow query.
  Task<Reply> survey(std::vector<Case> queries, Phase phase);

  // The same, with this time for each, and even after a dead end.
  Task<Reply> sample(std::vector<Case> queries, Phase phase, double query_seconds);

  // Null, unless an attempt waits for its reply.
  const Batch* batch() const { return waiter_ ? &batch_ : nullptr; }
  void resume(Reply reply, double now);

  const Subject& subject() const { return subject_; }
  double now() const { return now_; }
  const std::string& last_printed() const { return last_printed_; }
  double start_seconds() const { return start_seconds_; }

  // Set once the solution cannot start, or cannot be judged. No batch goes out after that.
  const std::optional<Ruling>& dead_end() const { return dead_end_; }

  // Whether some query has had two different results.
  bool has_wavered() const { return has_wavered_; }

  bool has_time(double until) const { return !dead_end_ && now_ < until; }

 private:
  Batch batch_of(std::vector<Case> queries, std::string_view phase, Deadline deadline,
                 Limit limit) const;
  Task<Reply> ask(Batch batch);
  void word_ending();
  void note_results();

  Subject subject_;
  Batch batch_{};
  Reply reply_;
  std::string last_printed_;
  std::coroutine_handle<> waiter_;
  double now_ = 0;
  double start_seconds_ = phases::longest_start;
  double seconds_an_answer_ = 0;  // in the latest long batch
  std::optional<Ruling> dead_end_;
  std::unordered_map<std::uint64_t, std::size_t> results_;  // the hash of each query's first
  bool has_wavered_ = false;
};

}  // namespace minmoves
