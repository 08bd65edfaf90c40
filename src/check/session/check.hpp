// One check of one solution: building it, judging it, and recording its run. Like the judge, it
// knows no processes and never blocks, so the command and the page both drive it:
//
//   Check check(listing, setup);
//   while (!check.has_report()) {
//     if (const Build* build = check.build()) check.after_build(compile(*build));
//     else check.after_batch(answer(*check.batch()));
//   }
#pragma once

#include "check/judge/judge.hpp"
#include "check/languages/diagnosis.hpp"
#include "check/recording/rewriter.hpp"

namespace minmoves {

struct CheckSetup {
  const Plan& plan;
  double timeout;
  std::string file;                // what messages call the solution
  std::set<BuildKind> kinds = {};  // that the caller can build, besides the usual one
  Judge::Depth depth = Judge::Depth::full_report;
  bool shows_run = true;  // if not, one is recorded only to confirm a mistake's name
};

class Check {
 public:
  // The plan must outlive the check.
  Check(const Listing& listing, CheckSetup setup);
  Check(const Check&) = delete;
  Check& operator=(const Check&) = delete;

  // Until there is a report, exactly one of these is not null. A batch is for the latest build that
  // compiled.
  const Build* build() const { return build_; }
  const Batch* batch() const { return batch_; }

  void after_build(BuildOutcome outcome);

  // The ending of the reply quotes the runtime as it spoke.
  void after_batch(Reply reply);

  // How long the solution has run. The deadlines of a batch are on this clock.
  double clock() const { return clock_; }

  // Whether the verdict is settled, and all further requests are for the copy that records the run.
  bool is_recording() const { return is_recording_; }

  // The first build of that copy, from when a query has failed; or null. It does not depend on the
  // lesson, so it can be compiled while the report is made.
  const Build* copy_to_come() const;

  bool has_report() const { return task_.await_ready(); }

  // Can be taken once.
  Report report() { return task_.await_resume(); }

 private:
  Task<Report> check(Listing listing);
  Task<Report> judged_in_either_dialect(Listing listing, Listing older);
  Task<Report> judged(Listing listing, const Plan& plan, Judge::Depth depth);
  Task<Report> with_run(Report report);
  Task<Result<void, std::string>> compile_copy();
  Task<Result<Run, std::string>> run_of(FailedQuery failure, std::vector<Reply> controls);

  Task<BuildOutcome> compile(const Build& build);
  Task<Reply> answer(const Batch& batch, const Build& built);

  CheckSetup setup_;
  bool is_dialect_open_ = false;
  std::optional<Build> built_;
  std::vector<std::string> warnings_;
  std::optional<Result<Recording, std::string>> recording_;  // once it is needed
  bool is_recording_ = false;
  double clock_ = 0;

  // The request that is open, and what came of the last.
  const Build* build_ = nullptr;
  const Batch* batch_ = nullptr;
  BuildOutcome outcome_;
  Reply reply_;
  std::coroutine_handle<> waiter_;

  Task<Report> task_;  // it starts at once, and so must come last
};

}  // namespace minmoves
