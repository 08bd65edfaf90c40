#include "check/recording/run.hpp"

#include <fmt/format.h>

#include "check/judge/dialogue.hpp"
#include "check/recording/steps.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// A count, unlike a clock, ends an endless run at the same step on every machine.
constexpr std::size_t most_marks = 20'000;

constexpr std::size_t longest_shown_whole = 40;
constexpr std::size_t shown_at_the_start = 20;
constexpr std::size_t shown_at_the_end = 10;

bool is_stack_overflow(const Ruling& ruling) {
  return ruling.verdict == Verdict::crash &&
         find_any(ruling.cause + ruling.quoted,
                  "RecursionError|StackOverflowError|stack-overflow|stack overflow|call stack "
                  "size|too much recursion") != npos;
}

bool ends_alike(const Reply& reply, const FailedQuery& failure) {
  const Ruling& ruling = failure.ruling;
  if (!reply.answers.empty()) {
    return ruling.verdict == Verdict::accepted
               ? reads_as(reply.answers[0], true_answer(failure.query))
               : reply.answers[0].substr(0, longest_answer) == failure.got;
  }
  if (!reply.ending || reply.ending->verdict != ruling.verdict) return false;
  // A stack may overflow on any line of the recursion.
  if (is_stack_overflow(ruling)) return is_stack_overflow(*reply.ending);
  return ruling.verdict != Verdict::crash || reply.ending->line == ruling.line;
}

// How many of the last steps make one round, if they only repeat; and else 0.
std::size_t keep_one_round(std::vector<RunStep>& steps) {
  // Each round of an endless recursion is one call deeper.
  const auto are_alike = [](const RunStep& a, const RunStep& b) {
    return std::tie(a.line, a.code, a.outcome, a.values) ==
           std::tie(b.line, b.code, b.outcome, b.values);
  };
  for (std::size_t round = 1; round <= std::min(longest_shown_whole, steps.size()); ++round) {
    std::size_t end = steps.size();
    while (end > round && are_alike(steps[end - 1], steps[end - 1 - round])) --end;
    const bool mostly_repeats = 2 * end < steps.size();
    if (!mostly_repeats) continue;
    steps.resize(end);
    return round;
  }
  return 0;
}

// Keeps the start, the end, and the first step of each line.
void shorten(Run& run) {
  if (run.steps.size() <= longest_shown_whole) return;
  const std::size_t end = run.steps.size() - std::max(shown_at_the_end, run.repeating);
  std::vector<RunStep> kept;
  std::set<std::size_t> lines;
  std::size_t left_out = 0;
  for (std::size_t i = 0; i < run.steps.size(); ++i) {
    const bool is_first_of_line = lines.insert(run.steps[i].line).second;
    if (is_first_of_line || i < shown_at_the_start || i >= end) {
      kept.emplace_back(std::move(run.steps[i])).left_out_before = std::exchange(left_out, 0);
    } else {
      ++left_out;
    }
  }
  run.steps = std::move(kept);
}

}  // namespace

Batch batch_to_record(const Case& query, double timeout) {
  return {.phase = "following its run",
          .queries = {query},
          .deadline = {},
          .query_seconds = timeout,  // each mark starts it anew
          .start_seconds = phases::longest_start,
          .most_marks = most_marks};
}

Result<Run, std::string> run_in(const Reply& reply, const Recording& recording,
                                const FailedQuery& failure) {
  const auto is_foreign = [&](const Mark& mark) {
    return mark.site >= recording.sites().size() ||
           recording.sites()[mark.site].kind == Statement::record;
  };
  Run run;
  run.was_stopped = reply.marks.size() >= most_marks;
  if (!run.was_stopped && !ends_alike(reply, failure)) {
    return failed(fmt::format(
        "the copy that records it {}",
        reply.answers.empty() ? "ended in another way" : "gave " + excerpt(reply.answers[0])));
  }
  if (std::none_of(reply.marks.begin(), reply.marks.end(), is_foreign))
    run.steps = steps_of(reply.marks, recording, !run.was_stopped && reply.answers.empty());
  if (run.steps.empty()) return failed(std::string("no statement that ran could be recorded"));

  const bool is_endless =
      is_out_of_resources(failure.ruling.verdict) || is_stack_overflow(failure.ruling);
  if (run.was_stopped && is_endless) run.repeating = keep_one_round(run.steps);
  shorten(run);
  return run;
}

}  // namespace minmoves
