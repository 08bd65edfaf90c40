// What the judge asks of whoever runs a solution, and what it is told in return.
#pragma once

#include <limits>

#include "judge/verdict.hpp"

namespace minmoves {

// Times are seconds that the solution has run.
inline constexpr double never = std::numeric_limits<double>::infinity();

struct Deadline {
  double soft = never;  // no further query is started after this
  double hard = never;  // nor is an answer waited for
};

// Queries for one fresh process, in order.
struct Batch {
  std::string_view phase;
  std::vector<Case> queries;
  Deadline deadline;
  double query_seconds;
  double start_seconds;  // what the process gets on top of the first query's time
  // After any other answer, the rest are not needed. If this is empty, all of them are.
  std::vector<std::int64_t> expected = {};
  bool is_traced = false;  // it has one query, and asks for the solver's last steps
};

// Fewer answers than queries are fine: the judge asks for the rest again.
struct Reply {
  std::vector<std::string> answers = {};
  std::optional<Ruling> ending = {};  // why the next answer did not come, if not by a deadline
  bool has_started = true;            // if not, the ending belongs to no query
  std::string printed = {};           // on the last query that it worked on
  std::vector<std::string> steps =
      {};  // if traced: a line's number, its code and its effect, between tabs
};

bool reads_as(std::string_view text, std::int64_t expected);

}  // namespace minmoves
