// From a solution's answers to its verdict. The judge knows no processes and never blocks:
//
//   Judge judge(plan, subject);
//   while (const Batch* batch = judge.batch()) judge.resume(run(*batch), seconds_so_far());
//   const Report report = judge.report();
#pragma once

#include "check/judge/scorecard.hpp"

namespace minmoves {

class Judge {
 public:
  // The last also seeks `smallest_positive`, which only JSON shows.
  enum class Depth { verdict_alone, full_report, with_positive_start };

  // The plan must outlive the judge.
  Judge(const Plan& plan, Subject subject, Depth depth = Depth::full_report);
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;

  // Null once the report is ready.
  const Batch* batch() const { return dialogue_.batch(); }
  void resume(Reply reply, double now) { dialogue_.resume(std::move(reply), now); }

  // Whether the verdict is known to be against it, while the report is still to come.
  bool has_failed() const { return has_failed_; }

  // Can be taken once.
  Report report() { return task_.await_resume(); }

 private:
  Task<Report> judge();
  Task<MaybeFailed> first_failure();
  Task<Report> report_on(FailedQuery failure);
  Task<FailedQuery> smallest_like(FailedQuery failure);
  Task<MaybeFailed> failure_off_the_axes();
  Task<Lesson> choose_lesson(FailedQuery first, Scorecard& card, std::vector<Case> suspects);
  Task<const Mistake*> name_mistake(const Report& report, const RuleTrials& trials);
  bool is_smallest_of(const std::vector<Case>& cases, const FailedQuery& failure) const;
  Ruling ruling_without_failure() const;
  std::string what_did_not_fit() const;

  const Plan& plan_;
  Depth depth_;
  bool has_failed_ = false;
  Dialogue dialogue_;
  FailureSearch search_{dialogue_};
  Task<Report> task_;
};

}  // namespace minmoves
