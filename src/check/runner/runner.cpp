#include "check/runner/runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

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

// What a job passes back: a word, and then the cause or the lines of the errors.
std::string packed(const BuildOutcome& outcome) {
  if (outcome) return "compiled";
  const BuildError& error = outcome.error();
  return error.is_final ? "final " + error.ruling.cause
                        : fmt::format("lines {}", fmt::join(error.lines, " "));
}

BuildOutcome unpacked(std::string_view text) {
  if (text == "compiled") return {};
  BuildError error{{Verdict::not_judged}};
  error.is_final = eat(text, "final ");
  error.ruling.cause = text;
  std::istringstream lines(std::string(eat(text, "lines ") ? text : ""));
  for (std::size_t line = 0; lines >> line;) error.lines.insert(line);
  return failed(error);
}

// The copy that records a run. Not even a fault of the machine may let it change the verdict.
class Copy {
 public:
  Copy(const Runner& runner, const Solution& solution, const Compiler& of_solution)
      : runner_(runner), solution_(solution), of_solution_(of_solution) {}

  // In a job of its own, while the solution is still being judged.
  void compile_early(const Build& build) try {
    if (program_) return;
    make_program();
    early_build_.emplace([&] { return packed(program_->compile(build)); });
  } catch (const std::exception&) {
    // compile() tries again.
  }

  BuildOutcome compile(const Build& build) try {
    if (!program_) make_program();
    if (!early_build_) return program_->compile(build);
    BuildOutcome outcome = unpacked(early_build_->result().value_or("final its job died"));
    early_build_.reset();
    if (outcome) program_->take_compiled(build);
    return outcome;
  } catch (const std::exception& fault) {
    return failed(BuildError{.ruling = {Verdict::not_judged, fault.what()}, .is_final = true});
  }

  Reply reply_to(const Batch& batch) try {
    return answer(runner_, *program_, batch, 0);
  } catch (const std::exception&) {
    return {};
  }

 private:
  // A report is worth more soon than with a run. The solution's own build shows what is usual.
  void make_program() {
    constexpr double spare_seconds = 4;
    constexpr double most_seconds = 12;
    program_.emplace(runner_.limits, solution_, runner_.on_note);
    program_->compiler().set_budget(
        std::min(spare_seconds + 2 * of_solution_.seconds(), most_seconds));
  }

  const Runner& runner_;
  const Solution& solution_;
  const Compiler& of_solution_;
  std::optional<Program> program_;
  std::optional<Job> early_build_;
};

Report checked_report(const Runner& runner, const Solution& solution, const Plan& plan,
                      Judge::Depth depth) {
  Program program(runner.limits, solution, runner.on_note);
  Copy copy(runner, solution, program.compiler());
  Check check(*solution.listing, {plan, runner.limits.timeout, solution.file,
                                  program.compiler().kinds(), depth, runner.shows_runs});
  while (!check.has_report()) {
    if (const Build* const build = check.build()) {
      runner.on_progress("compiling", 0, 0);
      check.after_build(check.is_recording() ? copy.compile(*build) : program.compile(*build));
    } else if (check.is_recording()) {
      check.after_batch(copy.reply_to(*check.batch()));
    } else {
      if (const Build* const to_come = check.copy_to_come()) copy.compile_early(*to_come);
      check.after_batch(answer(runner, program, *check.batch(), check.clock()));
    }
  }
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
  if (!solution.listing) return {ruling_on(solution.listing.error())};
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
