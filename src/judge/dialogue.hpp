// The judge's side of its talk with a solution: one batch out, one reply back.
#pragma once

#include "judge/phases.hpp"
#include "judge/task.hpp"

namespace minmoves {

// How a solution is run.
struct Subject {
  double timeout = 2;  // seconds a query
  // It reads the queries itself, so it may hold its answers back, or answer only one.
  bool is_whole_program = false;
};

// How one process did on some queries.
struct Attempt {
  std::size_t passed = 0;
  double seconds = 0;
  std::optional<FailedQuery> failure;  // of the query after those that passed
  // Whether that query is surely the cause. A whole program may have got further than it showed.
  bool is_pinned = true;
};

class Dialogue {
 public:
  explicit Dialogue(Subject subject) : subject_(subject) {}

  // Holds the answers to `expected`, or to the true ones if that is empty.
  Task<Attempt> attempt(std::vector<Case> queries, std::string_view phase, Deadline deadline,
                        std::vector<std::int64_t> expected = std::vector<std::int64_t>());

  // Null, unless an attempt waits for its reply.
  const Batch* batch() const { return waiter_ ? &batch_ : nullptr; }
  void resume(Reply reply, double now);

  const Subject& subject() const { return subject_; }
  double now() const { return now_; }
  double start_seconds() const { return start_seconds_; }

  // Set once the solution cannot start, or cannot be judged. No batch goes out after that.
  const std::optional<Ruling>& dead_end() const { return dead_end_; }

  bool has_time(double until) const { return !dead_end_ && now_ < until; }

 private:
  struct Pause : std::suspend_always {
    std::coroutine_handle<>* waiter;
    void await_suspend(std::coroutine_handle<> paused) const { *waiter = paused; }
  };

  Subject subject_;
  Batch batch_{};
  Reply reply_;
  std::coroutine_handle<> waiter_;
  double now_ = 0;
  double start_seconds_ = phases::longest_start;
  std::optional<Ruling> dead_end_;
};

}  // namespace minmoves
