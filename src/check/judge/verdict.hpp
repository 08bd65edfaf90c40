// What the judge finds.
#pragma once

#include <array>

#include "common/cases/mistakes.hpp"
#include "common/cases/rules.hpp"
#include "common/text/result.hpp"

namespace minmoves {

enum class Verdict {
  accepted,
  wrong_answer,
  crash,
  timeout,
  memory_limit,
  compile_error,
  not_judged
};

inline constexpr std::array<std::string_view, 7> verdict_names{
    "accepted", "wrong-answer", "crash", "timeout", "memory-limit", "compile-error", "not-judged"};

constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names[static_cast<std::size_t>(verdict)];
}

constexpr std::optional<Verdict> verdict_named(std::string_view name) {
  for (std::size_t i = 0; i < verdict_names.size(); ++i) {
    if (verdict_names[i] == name) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

constexpr bool is_against(Verdict verdict) {
  return verdict != Verdict::accepted && verdict != Verdict::not_judged;
}

// A verdict with its reason. Any part of that may be empty.
struct Ruling {
  Verdict verdict;
  std::string cause = {};      // in our own words
  std::string advice = {};     // what to do about the cause
  std::string quoted = {};     // what a compiler or a runtime said, with the user's file and lines
  std::size_t line = 0;        // the innermost of the user's lines that this names
  bool may_lack_file = false;  // a file beside the solution might supply what is missing
  bool is_no_attempt = false;  // it is not judged since it is a blank, a stub or the like
};

inline Ruling no_attempt(std::string cause) {
  return {.verdict = Verdict::not_judged, .cause = std::move(cause), .is_no_attempt = true};
}

// On a text that gave no code to judge.
inline Ruling ruling_on(const Error& error) {
  const bool is_authors_own = error.kind == Error::other_problem || error.kind == Error::stub;
  return is_authors_own ? no_attempt(error.cause) : Ruling{Verdict::not_judged, error.cause};
}

struct FailedQuery {
  Case query;
  Ruling ruling;
  std::optional<std::string> got = {};
  std::string printed = {};
  std::vector<Case> earlier = {};  // calls that must come first in the same process
  bool fails_alone = true;         // in a fresh process, with no call before it
  bool proven_minimal = false;     // every smaller query was tried, and passed
  bool had_full_time = true;       // after one hang, other small queries get less
};

constexpr bool is_out_of_resources(Verdict verdict) {
  return verdict == Verdict::timeout || verdict == Verdict::memory_limit;
}

enum class Standing { untried, held, broken };

constexpr std::string_view name_of(Standing standing) {
  constexpr std::array<std::string_view, 3> names{"untried", "held", "broken"};
  return names[static_cast<std::size_t>(standing)];
}

struct RuleResult {
  Standing standing = Standing::untried;
  std::optional<FailedQuery> failure = {};  // the simplest, if the rule is broken
};

// One for each of walk_rules.
using Scorecard = std::array<RuleResult, walk_rules.size()>;

using NamedValues = std::vector<std::pair<std::string, std::string>>;

// A statement of the solution, as it ran once.
struct RunStep {
  std::size_t line;
  std::string code;
  NamedValues values;               // of the variables named there
  std::string outcome;              // such as "true" or "returned -1"
  std::size_t depth = 0;            // of the call that it belongs to
  std::size_t left_out_before = 0;  // a count of steps
  NamedValues old_values = {};      // of those that it changed
  std::size_t point = 0;            // which of the path's points is held after it
  bool is_of_parting_round = false;
};

inline constexpr std::string_view did_not_finish = "did not finish";

// How a solution's path first differs from the walk back.
enum class Parting { never, wrong_step, stops_early, goes_on, stuck, mirrored };

constexpr std::string_view name_of(Parting parting) {
  constexpr std::array<std::string_view, 6> names{"never",   "wrong_step", "stops_early",
                                                  "goes_on", "stuck",      "mirrored"};
  return names[static_cast<std::size_t>(parting)];
}

// A script's division may leave a fraction.
using HeldPoint = Point<double>;

inline std::vector<HeldPoint> walk_as_held(const Case& query) {
  std::vector<HeldPoint> points;
  for (const auto& [x, y] : points_back(query))
    points.push_back({static_cast<double>(x), static_cast<double>(y)});
  return points;
}

// The points that the solution's own variables held, round by round.
struct Path {
  std::vector<std::string> names;  // of x and y, or of the one variable that holds both
  std::vector<HeldPoint> points;   // from the target on
  Parting parts = Parting::never;
  std::size_t last_shared = 0;           // the index in `points` of the last one before they part
  std::vector<std::size_t> places = {};  // for each that is on the walk, its index there
  // All the points are the walk's or their mirror images, and the start was swapped with them.
  bool only_swaps = false;
  std::vector<std::size_t> lines = {};  // of the round in which they part

  bool keeps_to_walk() const { return parts == Parting::never || only_swaps; }
};

// What the solution's own code did on a query. Of a long run, only some steps are kept.
struct Run {
  std::vector<RunStep> steps;
  bool was_stopped = false;   // it was still going on
  std::size_t repeating = 0;  // how many of the last steps came again and again until then
  std::optional<Path> path = {};
};

inline constexpr std::string_view no_run_of_a_program = "none is recorded for a whole program";

// The one query that a report teaches on. The verdict is this query's.
struct Lesson {
  FailedQuery failure;
  std::optional<std::size_t> rule = {};
  Result<Run, std::string> run = failed(std::string());  // or why there is none, once that is known

  const Path* path() const { return run && run->path ? &*run->path : nullptr; }

  // Its answers were right wherever they came.
  bool is_too_slow() const {
    return rule == rule::large && is_out_of_resources(failure.ruling.verdict);
  }
};

struct Report {
  Ruling ruling;
  std::size_t cases = 0;
  std::optional<FailedQuery> smallest = {};
  // The smallest off the axes, where `smallest` starts on one.
  std::optional<FailedQuery> smallest_positive = {};
  // The first of the statement's examples that it fails.
  std::optional<FailedQuery> failed_example = {};
  std::optional<int> partial_score = {};  // if a query failed
  bool is_smallest_own_case = false;
  bool is_of_one_query = false;
  const Mistake* mistake = nullptr;
  std::optional<Scorecard> rules = {};  // unless it never ran, or ran only on the user's own cases
  std::optional<Lesson> lesson = {};    // if any query failed, or the plan asks for one
  std::vector<std::string> notes = {};  // on how it was judged
  std::vector<std::string> warnings = {};  // of the compiler, if a query failed

  // From 0 to 100; or nothing, where the judge or a toolchain may be at fault.
  std::optional<int> score() const {
    if (ruling.verdict == Verdict::accepted) return 100;
    if (!is_against(ruling.verdict) && !ruling.is_no_attempt) return std::nullopt;
    return partial_score.value_or(0);
  }
};

}  // namespace minmoves
