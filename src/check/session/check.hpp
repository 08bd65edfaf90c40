// One check of one solution: building it, judging it, and recording its run. Like the judge, it
// knows no processes and never blocks, so the command and the page both drive it:
//
//   Check check(listing, setup);
//   do {
//     while (!check.has_report()) {
//       if (const Build* build = check.build()) check.after_build(compile(*build));
//       else check.after_batch(answer(*check.batch()));
//     }
//   } while (check.begin_run());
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
};

class Check {
 public:
  // The plan must outlive the check.
  Check(const Listing& listing, CheckSetup setup);

  // Until there is a report, exactly one of these is not null. A batch is for the latest build that
  // compiled.
  const Build* build() const;
  const Batch* batch() const;

  void after_build(const BuildOutcome& outcome);

  // The ending of the reply quotes the runtime as it spoke.
  void after_batch(Reply reply);

  // How long the solution has run. The deadlines of a batch are on this clock.
  double clock() const { return clock_; }

  bool has_report() const { return stage_ == Stage::reported; }
  Report& report() { return *report_; }

  // The code that was judged.
  const Listing& listing() const { return listing_; }

  // Once there is a report: goes on to record the run of its lesson, and returns true. Returns
  // false if that is done, or cannot be.
  bool begin_run();

  // The first build that begin_run() would ask for, from when a query has failed; or null. It does
  // not depend on the lesson, so it can be compiled while the report is made.
  const Build* copy_to_come() const { return recording_ ? &recording_->copy() : nullptr; }

 private:
  enum class Stage { building, judging, building_copy, running_copy, reported };

  void begin_round(const Listing& listing);
  void begin_judging();
  void end_round(Report report);
  void plan_run();
  void end_run(Result<Run, std::string> run);
  const Plan& plan_of_round() const;

  CheckSetup setup_;
  Listing listing_;
  std::optional<Listing> older_;  // its other dialect, until the first round has chosen one
  Stage stage_ = Stage::building;
  double clock_ = 0;

  std::optional<Builds> builds_;
  std::vector<std::string> warnings_;
  std::optional<Judge> judge_;
  std::optional<Report> report_;
  bool has_planned_run_ = false;
  std::optional<Recording> recording_;  // until its run is in the report
  std::string why_no_recording_;
  Batch batch_of_copy_{};
};

}  // namespace minmoves
