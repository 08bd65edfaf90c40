#include "check/runner/runner.hpp"

#include <fmt/format.h>

#include "check/judge/report.hpp"
#include "check/languages/subject.hpp"
#include "check/recording/run.hpp"
#include "common/files/embedded.hpp"

namespace minmoves {
namespace {

Report converse(const Runner& runner, Program& program, Subject subject, const Plan& plan,
                Judge::Depth depth) {
  Judge judge(plan, subject, depth);
  while (const Batch* const batch = judge.batch()) {
    std::size_t done = 0;
    runner.on_progress(batch->phase, done, batch->queries.size());
    Reply reply = program.answer(
        *batch, [&] { runner.on_progress(batch->phase, ++done, batch->queries.size()); });
    judge.resume(std::move(reply), program.seconds());
  }
  return judge.report();
}

std::optional<Run> run_of(const Runner& runner, const Build& build, const Solution& solution,
                          const FailedQuery& failure) try {
  const std::optional<Recording> recording = recording_of(build, failure);
  if (!recording) return std::nullopt;
  const Batch batch = batch_to_record(failure.query, runner.limits.timeout);
  runner.on_progress(batch.phase, 0, 0);
  Program copy(runner.limits, runner.on_note);
  if (!copy.build_copy(recording->copy, solution)) return std::nullopt;
  return run_in(copy.answer(batch, [] {}), recording->sites, failure);
} catch (const std::exception&) {
  return std::nullopt;  // not even a fault of the machine may let the copy change the report
}

Report judge_listing(const Runner& runner, const Listing& listing, const Solution& solution,
                     const Plan& plan, Judge::Depth depth) {
  runner.on_progress("compiling", 0, 0);
  Program program(runner.limits, runner.on_note);
  const auto built = program.build(listing, solution);
  Report report = built ? converse(runner, program,
                                   subject_of(built->listing, runner.limits.timeout), plan, depth)
                        : Report{built.error()};
  report.notes.push_back(built ? built->listing.note : listing.note);
  if (report.lesson && runner.records_runs)
    report.lesson->run = run_of(runner, *built, solution, report.lesson->failure);
  return report;
}

// Tries our own solution in the same language.
std::optional<Ruling> fault_of_toolchain(const Runner& runner, const Language& language) {
  const std::string file = fmt::format("solutions/solution.{}", language.extension);
  const Plan few{{}, {}, {}, all_cases(2)};
  const Solution ours{file, file, listing_of(language, embedded(file))};
  const Report report =
      judge_listing(runner, *ours.listing, ours, few, Judge::Depth::verdict_alone);
  if (report.ruling.verdict == Verdict::accepted) return std::nullopt;
  return Ruling{Verdict::not_judged,
                fmt::format("even a right {} solution fails here, so the toolchain, the sandbox or "
                            "the limits are at fault",
                            language.name),
                std::string(language.toolchain), message_of(report)};
}

Report judge_solution(const Runner& runner, const Solution& solution) {
  const Listing& listing = *solution.listing;
  const std::optional<Listing> older = in_older_dialect(listing);
  Report report{{Verdict::not_judged}};
  // The dialect must not depend on the user's cases, or a failure would vanish when tried alone.
  const bool has_own_cases = !runner.plan.own.empty();
  if (older)
    report =
        judge_listing(runner, listing, solution, has_own_cases ? standard_plan(1) : runner.plan,
                      Judge::Depth::verdict_alone);
  const bool is_accepted = report.ruling.verdict == Verdict::accepted;
  if (!is_accepted || has_own_cases)
    report = judge_listing(runner, older && !is_accepted ? *older : listing, solution, runner.plan,
                           Judge::Depth::full_report);

  Ruling& ruling = report.ruling;
  if (!solution.is_delimited && is_against(ruling.verdict) && !report.smallest) {
    ruling.verdict = Verdict::not_judged;
    ruling.cause = joined({"no pair of fences shows where this code begins and ends, and as far as "
                           "we took it, it does not run",
                           ruling.cause},
                          "\n");
  }
  if (ruling.may_lack_file && solution.is_lone_file)
    ruling.advice = "if it needs another file: a submission of several files needs a folder";
  // A solution that never answered, and is not named in the message, may be blameless.
  const bool has_answered = report.cases > 1 || ruling.verdict == Verdict::wrong_answer;
  const bool may_be_blameless = is_against(ruling.verdict) && !has_answered && ruling.line == 0;
  if (const auto fault =
          may_be_blameless ? fault_of_toolchain(runner, *listing.language) : std::nullopt)
    return {*fault};
  return report;
}

template <class Work>
Report without_throwing(Work work) {
  try {
    return work();
  } catch (const std::exception& fault) {
    return {{Verdict::not_judged, fmt::format("the judge failed: {}", fault.what())}};
  }
}

}  // namespace

Report Runner::judge(const Solution& solution) const {
  if (!solution.listing) return {{Verdict::not_judged, solution.listing.error().cause}};
  return without_throwing([&] { return judge_solution(*this, solution); });
}

Report Runner::judge_command(const std::string& command) const {
  return without_throwing([&] {
    Program program(limits);
    program.use_command(command);
    return converse(*this, program, {.timeout = limits.timeout, .is_whole_program = true}, plan,
                    Judge::Depth::full_report);
  });
}

}  // namespace minmoves
