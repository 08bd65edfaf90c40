#include "check/recording/run.hpp"

#include <fmt/format.h>

#include "check/judge/dialogue.hpp"
#include "check/judge/run_report.hpp"
#include "check/recording/path.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// A count, unlike a clock, ends an endless run at the same step on every machine.
constexpr std::size_t most_marks = 20'000;
constexpr std::size_t most_marks_of_a_control = 2'000;

constexpr std::size_t most_steps_kept = 400;
constexpr std::size_t longest_round = 40;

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
  for (std::size_t round = 1; round <= std::min(longest_round, steps.size()); ++round) {
    std::size_t end = steps.size();
    while (end > round && are_alike(steps[end - 1], steps[end - 1 - round])) --end;
    const bool mostly_repeats = 2 * end < steps.size();
    if (!mostly_repeats) continue;
    steps.resize(end);
    return round;
  }
  return 0;
}

// A solution can print marks of its own.
bool has_foreign_marks(const Reply& reply, const Recording& recording) {
  return std::any_of(reply.marks.begin(), reply.marks.end(), [&](const Mark& mark) {
    return mark.site >= recording.sites().size() ||
           recording.sites()[mark.site].kind == Statement::structure;
  });
}

std::vector<Observed> observed_in(std::span<const Reply> controls, const Recording& recording) {
  std::vector<Observed> observed;
  for (const Reply& reply : controls) {
    if (has_foreign_marks(reply, recording)) return {};
    const Case& query = control_queries.at(observed.size());
    observed.push_back({query, reply.marks,
                        !reply.answers.empty() && reads_as(reply.answers[0], true_answer(query)),
                        reply.marks.size() >= most_marks_of_a_control});
  }
  return observed;
}

}  // namespace

bool is_stack_overflow(const Ruling& ruling) {
  return ruling.verdict == Verdict::crash &&
         find_any(ruling.cause + ruling.quoted,
                  "RecursionError|StackOverflowError|stack-overflow|stack overflow|call stack "
                  "size|too much recursion") != npos;
}

Batch batch_to_record(const Case& query, double timeout) {
  constexpr double spare_seconds = 2;
  return {.phase = "following its run",
          .queries = {query},
          .deadline = {never, timeout + spare_seconds},
          .query_seconds = timeout,  // each mark starts it anew
          .start_seconds = phases::longest_start,
          .most_marks = most_marks};
}

std::vector<Batch> batches_of_controls(double timeout) {
  std::vector<Batch> batches;
  batches.reserve(control_queries.size());
  for (const Case& query : control_queries)
    batches.emplace_back(batch_to_record(query, timeout / 4)).most_marks = most_marks_of_a_control;
  return batches;
}

bool shows_a_walk(std::span<const Reply> controls, const Recording& recording) {
  return has_point(observed_in(controls, recording), recording);
}

Result<Run, std::string> run_in(const Reply& reply, const Recording& recording,
                                const FailedQuery& failure, std::span<const Reply> controls) {
  Run run;
  run.was_stopped = reply.marks.size() >= most_marks;
  if (!run.was_stopped && reply.answers.empty() && !reply.ending)
    return failed(std::string("the copy that records it did not finish"));
  if (!run.was_stopped && !ends_alike(reply, failure)) {
    return failed(fmt::format(
        "the copy that records it {}",
        reply.answers.empty() ? "ended in another way" : "gave " + excerpt(reply.answers[0])));
  }
  RunSteps steps;
  if (!has_foreign_marks(reply, recording))
    steps = run_steps_of(reply.marks, recording, !run.was_stopped && reply.answers.empty());
  if (steps.all.empty()) return failed(std::string("no statement that ran could be recorded"));
  const bool has_passed = failure.ruling.verdict == Verdict::accepted;
  run.path = path_of({failure.query, reply.marks, has_passed, run.was_stopped},
                     observed_in(controls, recording), recording, steps);
  run.steps = std::move(steps.all);

  const bool is_endless =
      is_out_of_resources(failure.ruling.verdict) || is_stack_overflow(failure.ruling);
  if (run.was_stopped && is_endless) run.repeating = keep_one_round(run.steps);
  return shortened(std::move(run), most_steps_kept);
}

}  // namespace minmoves
