#include "check/languages/builds.hpp"

#include "check/languages/entry_point.hpp"

namespace minmoves {

Builds::Builds(const Draft& draft, std::set<Way> ways) : draft_(draft), ways_(std::move(ways)) {
  ways_.insert(Way::usual);
  plan(Way::usual, draft);
}

void Builds::plan(Way way, const Draft& draft) {
  if (ways_.contains(way)) waiting_.push_back({way, draft});
}

void Builds::plan_retries() {
  const bool is_blamed = first_error_->ruling.verdict == Verdict::compile_error;
  if (!draft_.objection.empty()) {
    // It will not be run. It is compiled only to learn whether its syntax is wrong.
    if (is_blamed && first_error_->is_of_syntax) return plan(Way::bare, draft_);
    first_error_->ruling = {Verdict::not_judged, draft_.objection};
    return;
  }
  if (first_error_->is_final) return;
  plan(Way::with_helpers, draft_);
  plan(Way::bare, draft_);

  // The error may lie in a comment, or in the file's own tests, which often need helpers from the
  // author's project.
  Draft smallest = draft_;
  for (const auto reduce : {without_escapes_in_comments, with_empty_main}) {
    const std::optional<Draft> reduced = reduce(smallest);
    if (!reduced) continue;
    smallest = *reduced;
    for (const Way way : {Way::usual, Way::with_helpers, Way::bare}) plan(way, smallest);
  }
  if (is_blamed) plan(Way::narrow, smallest);
  // An error in our call of the solver is LeetCode's too, though the file compiles by itself.
  if (is_blamed && first_error_->is_on_users_line) plan(Way::alone, draft_);
}

Result<Build, Ruling> Builds::after_success(const Build& build) const {
  if (!draft_.objection.empty()) return failed(Ruling{Verdict::not_judged, draft_.objection});
  if (build.way != Way::narrow && build.way != Way::alone) return build;
  const char* const cause =
      build.way == Way::narrow
          ? "it does not compile once the page has widened its `long` to 64 bits"
          : "it compiles as it stands, but not with what the judge adds to it";
  return failed(Ruling{Verdict::not_judged, cause, "", first_error_->ruling.quoted});
}

void Builds::note(const Result<void, BuildError>& outcome) {
  if (outcome) {
    result_ = after_success(waiting_.front());
    return;
  }
  waiting_.pop_front();
  if (!first_error_) {
    first_error_ = outcome.error();
    plan_retries();
  }
  if (waiting_.empty()) result_ = failed(first_error_->ruling);
}

}  // namespace minmoves
