// A solution that is ready to run, in a scratch folder of its own.
#pragma once

#include "files/temporary.hpp"
#include "judge/solution.hpp"
#include "judge/verdict.hpp"
#include "process/run.hpp"

namespace minmoves {

struct Rules {
  double timeout = 2;  // seconds a query
  std::size_t memory_mb = 512;
  bool sandbox = false;
};

struct Deadlines {
  Clock::time_point soft = Clock::time_point::max();  // no further query starts after this
  Clock::time_point hard = Clock::time_point::max();  // nor is one waited for: Abandoned is thrown
};
struct Abandoned {};

struct Attempt {
  std::size_t passed = 0;
  double seconds = 0;
  std::optional<Fault> fault;
  // Whether the fault belongs to the very next query. A program that holds its answers back may
  // have got further than they show.
  bool pinned = true;
};

// Both functions throw a Fault if the solution does not compile, or does not start.
class Program {
 public:
  Program(const Solution& solution, const Rules& rules);

  // Asks one fresh process the queries, up to the first fault. Calls `on_pass` after each right
  // answer.
  Attempt attempt(std::span<const Case> queries, const Deadlines& deadlines = {},
                  const std::function<void()>& on_pass = {});

  // Whether one of our drivers calls it, and not its own main.
  bool driven() const { return launch_.channel == Channel::apart; }

  // What a process is given to start in, on top of the first query's time.
  double start_seconds() const { return start_seconds_; }

 private:
  void compile(const Solution& solution);
  Fault fault_of(const Outcome& outcome) const;
  std::string in_users_terms(std::string_view text) const;

  TemporaryFolder scratch_;
  Rules rules_;
  Launch launch_;
  std::string copy_name_;
  std::string users_name_;
  double start_seconds_ = 8;
};

}  // namespace minmoves
