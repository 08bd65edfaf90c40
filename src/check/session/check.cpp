#include "check/session/check.hpp"

#include "check/languages/entry_point.hpp"
#include "check/languages/subject.hpp"
#include "check/recording/run.hpp"

namespace minmoves {

Check::Check(const Listing& listing, CheckSetup setup)
    : setup_(std::move(setup)), older_(in_older_dialect(listing)) {
  begin_round(listing);
}

const Build* Check::build() const {
  if (stage_ == Stage::building_copy) return &recording_->copy();
  return stage_ == Stage::building ? builds_->next() : nullptr;
}

const Batch* Check::batch() const {
  if (stage_ == Stage::running_copy) return &batch_of_copy_;
  return stage_ == Stage::judging ? judge_->batch() : nullptr;
}

void Check::begin_round(const Listing& listing) {
  listing_ = listing;
  builds_.emplace(listing_, setup_.kinds);
  stage_ = Stage::building;
}

// The dialect must not depend on the user's cases, or a failure would vanish when it is tried
// alone.
const Plan& Check::plan_of_round() const {
  if (!older_ || setup_.plan.own.empty()) return setup_.plan;
  static const Plan standard = standard_plan(1);
  return standard;
}

void Check::after_build(const BuildOutcome& outcome) {
  if (stage_ == Stage::building_copy) {
    if (outcome) {
      stage_ = Stage::running_copy;
    } else if (outcome.error().is_final || !recording_->mend(outcome.error().lines)) {
      end_run(failed(std::string("the copy that records it did not compile")));
    }
    return;
  }
  const Build& build = *builds_->next();
  warnings_ =
      Diagnosis(build.listing, build.adapted, setup_.file).warnings_in(outcome.value_or(""));
  builds_->note(outcome);
  if (builds_->next() != nullptr) return;
  builds_->result() ? begin_judging() : end_round({builds_->result().error()});
}

void Check::begin_judging() {
  listing_ = builds_->result()->listing;
  clock_ = 0;
  judge_.emplace(plan_of_round(), subject_of(listing_, setup_.timeout),
                 older_ ? Judge::Depth::verdict_alone : setup_.depth);
  stage_ = Stage::judging;
}

void Check::after_batch(Reply reply) {
  const Build& built = stage_ == Stage::running_copy ? recording_->copy() : *builds_->result();
  if (reply.ending)
    reply.ending = Diagnosis(built.listing, built.adapted, setup_.file)
                       .quoting(*reply.ending, reply.ending->quoted);
  if (stage_ == Stage::running_copy)
    return end_run(run_in(reply, *recording_, report_->lesson->failure));
  clock_ += reply.seconds;
  judge_->resume(std::move(reply), clock_);
  if (judge_->has_failed() && !older_) plan_run();
  if (judge_->batch() == nullptr) end_round(judge_->report());
}

void Check::end_round(Report report) {
  if (const std::optional<Listing> older = std::exchange(older_, std::nullopt)) {
    if (report.ruling.verdict != Verdict::accepted) return begin_round(*older);
    if (!setup_.plan.own.empty()) return begin_judging();
  }
  report.notes.push_back(listing_.note);
  report_ = std::move(report);
  stage_ = Stage::reported;
  if (!report_->lesson) return;
  if (report_->smallest) report_->warnings = warnings_;
  plan_run();
  if (!report_->lesson->failure.fails_alone) {
    end_run(failed(std::string("it does not fail on this query alone")));
  } else if (!recording_) {
    end_run(failed(why_no_recording_));
  }
}

void Check::plan_run() {
  if (std::exchange(has_planned_run_, true)) return;
  auto recording = Recording::of(*builds_->result());
  if (recording) {
    recording_ = std::move(*recording);
  } else {
    why_no_recording_ = recording.error();
  }
}

void Check::end_run(Result<Run, std::string> run) {
  // An error that names no line, as a failed check in a library, came from the unfinished step.
  Ruling& ruling = report_->lesson->failure.ruling;
  if (run && ruling.verdict == Verdict::crash && ruling.line == 0 &&
      run->steps.back().outcome == did_not_finish)
    ruling.line = run->steps.back().line;
  report_->lesson->run = std::move(run);
  recording_.reset();
  stage_ = Stage::reported;
}

bool Check::begin_run() {
  if (!recording_ || !report_->lesson) return false;
  batch_of_copy_ = batch_to_record(report_->lesson->failure.query, setup_.timeout);
  stage_ = Stage::building_copy;
  return true;
}

}  // namespace minmoves
