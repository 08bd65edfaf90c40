// One check on the page. Each call returns the next step, as JSON: a source to build, a batch to
// run, or the report. Where the solution's own run may follow, the report says so, and comes again
// once record() has led through the steps for that.
#pragma once

#include "check/judge/judge.hpp"
#include "check/languages/diagnosis.hpp"
#include "check/recording/rewriter.hpp"

namespace minmoves {

// What the page's messages call a solution.
std::string file_in(const Language& language);

class Session {
 public:
  Session(const Listing& listing, double timeout);

  std::string first_step() { return building_step(); }

  // `errors` is empty if it compiled.
  std::string after_build(const std::string& errors);

  std::string after_batch(Reply reply, double now);

  std::string record() const;

 private:
  void begin(const Listing& listing);
  Diagnosis diagnosis_of(const Build& build) const;
  std::string building_step();
  std::string judging_step();
  std::string finish(Report report);
  std::string report_step(bool awaits_run) const;

  double timeout_;
  Language on_page_;
  std::string file_;
  std::optional<Listing> older_;  // for a second round
  Listing listing_;
  std::optional<Builds> builds_;
  std::optional<Judge> judge_;
  std::optional<Report> report_;
  std::optional<Recording> recording_;  // once the report is out
};

}  // namespace minmoves
