#include "check/session/check.hpp"

#include "check/languages/entry_point.hpp"
#include "check/languages/subject.hpp"
#include "check/recording/run.hpp"

namespace minmoves {
namespace {

bool have_same_result(const Report& a, const Report& b) {
  const auto result_of = [](const Report& report) {
    const FailedQuery failure =
        report.lesson ? report.lesson->failure : FailedQuery{{}, report.ruling};
    return std::tuple(report.ruling.verdict, report.score(), failure.query, failure.got);
  };
  return result_of(a) == result_of(b);
}

bool is_crash_with_no_line(const FailedQuery& failure) {
  return failure.ruling.verdict == Verdict::crash && failure.ruling.line == 0;
}

// An error that names no line, as a failed check in a library, came from the unfinished step.
void take_line_from(const Result<Run, std::string>& run, FailedQuery& failure) {
  if (!run) return;
  if (is_crash_with_no_line(failure) && run->steps.back().outcome == did_not_finish)
    failure.ruling.line = run->steps.back().line;
  // A stack may overflow in any statement, but it is a call that fills it.
  if (!is_stack_overflow(failure.ruling)) return;
  for (const RunStep& step : run->steps) {
    if (step.outcome.starts_with("calls ")) failure.ruling.line = step.line;
  }
}

// Other code may give the same answers as a mistake, as one that steps to the wrong axis does.
bool rules_out(const Path& path, const Mistake& mistake) {
  const Parting parting = path.only_swaps ? Parting::never : path.parts;
  return !mistake.partings.empty() && !is_listed(name_of(parting), mistake.partings);
}

bool shows_a_fault(const Path* path) {
  return path != nullptr && !path->keeps_to_walk() && path->parts != Parting::stops_early;
}

}  // namespace

Check::Check(const Listing& listing, CheckSetup setup)
    : setup_(std::move(setup)), task_(check(listing)) {}

Task<Report> Check::check(Listing listing) {
  const std::optional<Listing> older = in_older_dialect(listing);
  Task<Report> judging = older ? judged_in_either_dialect(listing, *older)
                               : judged(listing, setup_.plan, setup_.depth);
  Report report = co_await judging;
  report.notes.push_back(built_ ? built_->listing.note : listing.note);
  if (report.smallest) report.warnings = warnings_;
  const bool needs_run = report.lesson && (setup_.shows_run || report.mistake != nullptr);
  if (!needs_run) co_return report;
  co_return co_await with_run(report);
}

Task<Report> Check::judged_in_either_dialect(Listing listing, Listing older) {
  is_dialect_open_ = true;
  const Report as_it_stands = co_await judged(listing, setup_.plan, setup_.depth);
  Verdict verdict = as_it_stands.ruling.verdict;
  // The dialect must not depend on the user's cases, or a failure would vanish when it is tried
  // alone.
  if (!setup_.plan.own.empty()) {
    static const Plan standard = standard_plan(1);
    const Report on_all_cases = co_await judged(listing, standard, Judge::Depth::verdict_alone);
    verdict = on_all_cases.ruling.verdict;
  }
  if (verdict == Verdict::accepted) co_return as_it_stands;

  is_dialect_open_ = false;
  Report report = co_await judged(older, setup_.plan, setup_.depth);
  if (!have_same_result(report, as_it_stands))
    report.notes.emplace_back(listing.language->older_dialect_note);
  co_return report;
}

Task<Report> Check::judged(Listing listing, const Plan& plan, Judge::Depth depth) {
  Builds builds(listing, setup_.kinds);
  while (const Build* const build = builds.next()) {
    const BuildOutcome outcome = co_await compile(*build);
    warnings_ =
        Diagnosis(build->listing, build->adapted, setup_.file).warnings_in(outcome.value_or(""));
    builds.note(outcome);
  }
  if (!builds.result()) co_return Report{builds.result().error()};
  built_ = *builds.result();

  Judge judge(plan, subject_of(*built_, setup_.timeout), depth);
  for (clock_ = 0; judge.batch() != nullptr;) {
    Reply reply = co_await answer(*judge.batch(), *built_);
    clock_ += reply.seconds;
    judge.resume(std::move(reply), clock_);
    const bool will_record = judge.has_failed() && setup_.shows_run && !is_dialect_open_;
    if (will_record && !recording_) recording_ = Recording::of(*built_);
  }
  co_return judge.report();
}

Task<Report> Check::with_run(Report report) {
  Lesson& lesson = *report.lesson;
  lesson.run = failed(std::string("it does not fail on this query alone"));
  if (!lesson.failure.fails_alone) co_return report;
  const Result<void, std::string> compiled = co_await compile_copy();
  if (!compiled) {
    lesson.run = failed(compiled.error());
    co_return report;
  }

  std::vector<Reply> controls;
  const std::vector<Batch> batches = batches_of_controls(setup_.timeout);
  for (const Batch& batch : batches) {
    Reply reply = co_await answer(batch, (*recording_)->copy());
    controls.push_back(std::move(reply));
  }
  const bool is_slow_search = lesson.is_too_slow() && !shows_a_walk(controls, **recording_);
  if (!is_slow_search) lesson.run = co_await run_of(lesson.failure, controls);
  take_line_from(lesson.run, lesson.failure);
  if (report.mistake != nullptr && lesson.path() != nullptr &&
      rules_out(*lesson.path(), *report.mistake))
    report.mistake = nullptr;
  if (lesson.is_too_slow() && !shows_a_fault(lesson.path()))
    lesson.run = failed(std::string("it is only slow"));

  for (std::size_t rule = 0; report.rules && rule < walk_rules.size(); ++rule) {
    MaybeFailed& failure = (*report.rules)[rule].failure;
    if (!failure) continue;
    if (is_stack_overflow(failure->ruling) && is_stack_overflow(lesson.failure.ruling))
      failure->ruling.line = lesson.failure.ruling.line;
    if (!is_crash_with_no_line(*failure)) continue;
    const std::vector<Reply> no_controls;
    const Result<Run, std::string> run = co_await run_of(*failure, no_controls);
    take_line_from(run, *failure);
  }
  co_return report;
}

// Or says why there is none.
Task<Result<void, std::string>> Check::compile_copy() {
  if (!recording_) recording_ = Recording::of(*built_);
  if (!*recording_) co_return failed(recording_->error());
  is_recording_ = true;
  clock_ = 0;
  for (Recording& recording = **recording_;;) {
    const BuildOutcome outcome = co_await compile(recording.copy());
    if (outcome) co_return Result<void, std::string>();
    const BuildError& error = outcome.error();
    if (error.is_final)
      co_return failed("the copy that records it was not built, since " + error.ruling.cause);
    if (!recording.mend(error.lines))
      co_return failed(std::string("the copy that records it did not compile"));
  }
}

Task<Result<Run, std::string>> Check::run_of(FailedQuery failure, std::vector<Reply> controls) {
  const Batch batch = batch_to_record(failure.query, setup_.timeout);
  const Reply reply = co_await answer(batch, (*recording_)->copy());
  co_return run_in(reply, **recording_, failure, controls);
}

const Build* Check::copy_to_come() const {
  return recording_ && *recording_ ? &(*recording_)->copy() : nullptr;
}

// ---- Requests

Task<BuildOutcome> Check::compile(const Build& build) {
  build_ = &build;
  const Pause pause{{}, &waiter_};
  co_await pause;
  co_return std::move(outcome_);
}

void Check::after_build(BuildOutcome outcome) {
  outcome_ = std::move(outcome);
  build_ = nullptr;
  waiter_.resume();
}

Task<Reply> Check::answer(const Batch& batch, const Build& built) {
  batch_ = &batch;
  const Pause pause{{}, &waiter_};
  co_await pause;
  if (auto& ending = reply_.ending)
    ending = Diagnosis(built.listing, built.adapted, setup_.file).quoting(*ending, ending->quoted);
  co_return std::move(reply_);
}

void Check::after_batch(Reply reply) {
  reply_ = std::move(reply);
  batch_ = nullptr;
  waiter_.resume();
}

}  // namespace minmoves
