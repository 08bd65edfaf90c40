#include "check/languages/builds.hpp"

#include "check/languages/entry_point.hpp"

namespace minmoves {

Builds::Builds(const Listing& listing, std::set<BuildKind> kinds)
    : listing_(listing), kinds_(std::move(kinds)) {
  kinds_.insert(BuildKind::usual);
  plan(BuildKind::usual, listing);
}

void Builds::plan(BuildKind kind, const Listing& listing) {
  if (kinds_.contains(kind)) waiting_.push_back({kind, listing});
}

void Builds::plan_retries() {
  const bool is_blamed = first_error_->ruling.verdict == Verdict::compile_error;
  if (!listing_.objection.empty()) {
    // It will not be run. It is compiled only to learn whether its syntax is wrong.
    if (is_blamed && first_error_->is_of_syntax) return plan(BuildKind::bare, listing_);
    first_error_->ruling = no_attempt(listing_.objection);
    return;
  }
  if (first_error_->is_final) return;
  plan(BuildKind::with_helpers, listing_);
  plan(BuildKind::bare, listing_);

  // The error may lie in a comment, or in the file's own tests, which often need helpers from the
  // author's project.
  Listing smallest = listing_;
  for (const auto reduce : {without_escapes_in_comments, with_empty_main}) {
    const std::optional<Listing> reduced = reduce(smallest);
    if (!reduced) continue;
    smallest = *reduced;
    for (const BuildKind kind : {BuildKind::usual, BuildKind::with_helpers, BuildKind::bare})
      plan(kind, smallest);
  }
  if (is_blamed) plan(BuildKind::narrow, smallest);
  // An error in our call of the solver is LeetCode's too, though the file compiles by itself.
  if (is_blamed && first_error_->is_on_users_line) plan(BuildKind::alone, listing_);
}

Result<Build, Ruling> Builds::after_success(const Build& build) const {
  if (!listing_.objection.empty()) return failed(no_attempt(listing_.objection));
  if (build.kind != BuildKind::narrow && build.kind != BuildKind::alone) return build;
  const char* const cause =
      build.kind == BuildKind::narrow
          ? "it does not compile once the page has widened its `long` to 64 bits"
          : "it compiles as it stands, but not with what the judge adds to it";
  return failed(Ruling{Verdict::not_judged, cause, "", first_error_->ruling.quoted});
}

void Builds::note(const BuildOutcome& outcome) {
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
