// The judge's phases, and the time that each may take.
#pragma once

#include <algorithm>

#include "check/judge/batch.hpp"

namespace minmoves {

// A phase ends after its own seconds, or at its latest time, whichever comes first.
struct Phase {
  std::string_view name;
  double seconds;
  double latest;
  bool is_optional;  // the verdict does not depend on it, so a running query is not waited for

  Deadline deadline(double now) const {
    const double end = std::min(now + seconds, latest);
    if (is_optional) return {end, end};
    return {end, never};
  }

  // For several searches that share one budget.
  Phase begun_at(double now) const { return {name, seconds, deadline(now).soft, is_optional}; }
};

namespace phases {

// clang-format off
//                                        name                               seconds  latest optional
inline constexpr Phase first_query       {"small queries",                     never,    60, false};
inline constexpr Phase small             {"small queries",                     never,    15, false};
inline constexpr Phase strongest         {"strongest queries",                 never,    26, false};
inline constexpr Phase large             {"large queries",                     never,    25, false};

// A program that needs a process for each query gets the strongest first.
inline constexpr Phase strongest_singly  {"strongest queries",                 never,    60, false};
inline constexpr Phase small_after_large {"small queries",                         8, never, false};
inline constexpr Phase large_singly      {"large queries",                     never,    20, false};

// Once a query has failed.
inline constexpr Phase earlier_calls     {"the earlier calls that matter",        10, never,  true};
inline constexpr Phase survey            {"the rules of the walk",                 2,    16,  true};
inline constexpr Phase one_rule          {"the rules of the walk",                 3,    22, false};
inline constexpr Phase shrinking         {"shrinking",                            10,    23,  true};
inline constexpr Phase slow_shrinking    {"shrinking",                           3.5,    23,  true};
inline constexpr Phase positive_start    {"queries with a positive start",         6,    24,  true};
inline constexpr Phase examples          {"the statement's examples",              3, never, false};
inline constexpr Phase scoring           {"the cases of the score",              120, never, false};
inline constexpr Phase lesson            {"the query to teach on",             never, never, false};
inline constexpr Phase naming            {"looking for a known mistake",          20,    27,  true};

// With --tests.
inline constexpr Phase own_cases         {"your cases",                        never,   120, false};
inline constexpr Phase smaller_own_cases {"your smaller cases",                   10, never, false};
// clang-format on

inline constexpr double longest_start = 8;  // of a process, in seconds

}  // namespace phases
}  // namespace minmoves
