#include "check/runner/runner.hpp"

#include <fmt/format.h>

#include "check/judge/report.hpp"
#include "check/process/jobs.hpp"
#include "check/session/check.hpp"
#include "common/files/embedded.hpp"

namespace minmoves {
namespace {

Reply answer(const Runner& runner, Program& program, const Batch& batch, double now) {
  std::size_t done = 0;
  runner.on_progress(batch.phase, done, batch.queries.size());
  return program.answer(batch, now,
                        [&] { runner.on_progress(batch.phase, ++done, batch.queries.size()); });
}

void take_step(const Runner& runner, Check& check, Program& program) {
  if (const Build* const build = check.build()) {
    runner.on_progress("compiling", 0, 0);
    check.after_build(program.compile(*build));
  } else {
    check.after_batch(answer(runner, program, *check.batch(), check.clock()));
  }
}

// The copy that records a run. Its first build starts at once, in a job of its own.
class Copy {
 public:
  Copy(const Runner& runner, const Solution& solution, const Build& build)
      : program_(runner.limits, solution, runner.on_note),
        first_build_([&] { return program_.compile(build) ? "compiled" : ""; }) {}

  void record(const Runner& runner, Check& check) {
    if (first_build_.result() == "compiled") {
      program_.take_compiled(*check.build());
      check.after_build({});
    }
    while (!check.has_report()) take_step(runner, check, program_);
  }

 private:
  Program program_;
  Job first_build_;
};

Report checked_report(const Runner& runner, const Solution& solution, const Plan& plan,
                      Judge::Depth depth) {
  Program program(runner.limits, solution, runner.on_note);
  Check check(*solution.listing,
              {plan, runner.limits.timeout, solution.file, program.kinds_of_build(), depth});
  // Not even a fault of the machine may let the copy change the verdict.
  std::string trouble;
  const auto guarded = [&](auto work) {
    try {
      if (runner.records_runs && trouble.empty()) work();
    } catch (const std::exception& fault) {
      trouble = fault.what();
    }
  };
  std::optional<Copy> copy;
  while (!check.has_report()) {
    take_step(runner, check, program);
    if (const Build* const build = check.copy_to_come(); build != nullptr && !copy)
      guarded([&] { copy.emplace(runner, solution, *build); });
  }
  if (copy && check.begin_run()) guarded([&] { copy->record(runner, check); });
  if (check.report().lesson && !trouble.empty()) check.report().lesson->run = failed(trouble);
  return check.report();
}

// Tries our own solution in the same language.
std::optional<Ruling> fault_of_toolchain(const Runner& runner, const Language& language) {
  const std::string file = fmt::format("solutions/solution.{}", language.extension);
  const Plan few{{}, {}, {}, all_cases(2)};
  const Solution ours{file, file, listing_of(language, embedded(file))};
  const Report report = checked_report(runner, ours, few, Judge::Depth::verdict_alone);
  if (report.ruling.verdict == Verdict::accepted) return std::nullopt;
  return Ruling{Verdict::not_judged,
                fmt::format("even a right {} solution fails here, so the toolchain, the sandbox or "
                            "the limits are at fault",
                            language.name),
                std::string(language.toolchain), message_of(report)};
}

Report judge_solution(const Runner& runner, const Solution& solution) {
  Report report = checked_report(runner, solution, runner.plan, runner.depth);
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
          may_be_blameless ? fault_of_toolchain(runner, *solution.listing->language) : std::nullopt)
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
    Program program(limits, command);
    Judge judge(plan, {.timeout = limits.timeout, .is_whole_program = true}, depth);
    for (double now = 0; judge.batch() != nullptr;) {
      Reply reply = answer(*this, program, *judge.batch(), now);
      now += reply.seconds;
      judge.resume(std::move(reply), now);
    }
    Report report = judge.report();
    if (report.lesson) report.lesson->run = failed(std::string(no_run_of_a_program));
    return report;
  });
}

}  // namespace minmoves
