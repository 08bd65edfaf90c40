// One check on the page. Each call returns the next step, as JSON: a source to build, a batch to
// run, or the report.
#pragma once

#include "judge/judge.hpp"
#include "languages/diagnosis.hpp"

namespace minmoves {

// What the page's messages call a solution.
std::string file_in(const Language& language);

class Session {
 public:
  Session(const Draft& draft, double timeout);

  std::string first_step() { return building_step(); }

  // `errors` is empty if it compiled.
  std::string after_build(const std::string& errors);

  std::string after_batch(Reply reply, double now);

 private:
  void begin(const Draft& draft);
  Diagnosis diagnosis_of(const Build& build) const;
  std::string building_step();
  std::string judging_step();
  std::string finish(Report report);

  double timeout_;
  Language on_page_;
  std::string file_;
  std::optional<Draft> older_;  // for a second round
  Draft draft_;
  std::optional<Builds> builds_;
  std::optional<Judge> judge_;
};

}  // namespace minmoves
