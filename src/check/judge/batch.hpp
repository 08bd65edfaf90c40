// What the judge asks of whoever runs a solution, and what it is told in return.
#pragma once

#include <limits>

#include "check/judge/verdict.hpp"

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
  // For a copy that records its run: it is stopped once it has given this many marks.
  std::size_t most_marks = 0;
};

// A copy that records its run gives one as it begins a statement, and one as it ends it.
struct Mark {
  bool is_end;
  std::size_t site;                 // which statement
  std::size_t frame;                // in which call of its function
  std::vector<std::string> values;  // each is empty if there is nothing to show
};

// From the text that drivers/README.md describes.
Mark mark_in(std::string_view message);

// Fewer answers than queries are fine: the judge asks for the rest again.
struct Reply {
  std::vector<std::string> answers = {};
  std::optional<Ruling> ending = {};  // why the next answer did not come, if not by a deadline;
                                      // the judge words the cause of a timeout
  bool has_started = true;            // if not, the ending belongs to no query
  std::string printed = {};           // on the last query that it worked on
  std::vector<Mark> marks = {};       // from the call on
  double seconds = 0;                 // that the solution ran
};

bool reads_as(std::string_view text, std::int64_t expected);

}  // namespace minmoves
