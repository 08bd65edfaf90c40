// The order in which a solution is built until it compiles, for the command and for the page:
//
//   Builds builds(listing, kinds);
//   while (const Build* build = builds.next()) builds.note(compile(*build));
//   const Result<Build, Ruling> built = builds.result();
#pragma once

#include <deque>
#include <set>

#include "check/judge/verdict.hpp"
#include "check/languages/language.hpp"
#include "common/text/result.hpp"

namespace minmoves {

enum class BuildKind {
  usual,
  with_helpers,  // with the files beside it. Not at first, since one might hide a standard name
  bare,          // without the names that LeetCode provides unasked, which its own may clash with

  // These two give nothing that can be run. They show that the solution is not to blame.
  narrow,  // without the page's widening of `long`
  alone,   // as it stands, with nothing of ours
};

struct Build {
  BuildKind kind;
  Listing listing;
  Adapted adapted = adapt(listing);
};

struct BuildError {
  Ruling ruling;
  bool is_of_syntax = false;         // of the first error
  bool is_on_users_line = false;     // likewise
  bool is_final = false;             // the compiler is missing, or could not finish
  std::set<std::size_t> lines = {};  // the user's, of all errors
};

// What the compiler said, if it succeeded.
using BuildOutcome = Result<std::string, BuildError>;

class Builds {
 public:
  // `kinds` are those that the caller has for this listing, besides the usual one.
  Builds(const Listing& listing, std::set<BuildKind> kinds);

  // Null once there is a result.
  const Build* next() const { return result_ ? nullptr : &waiting_.front(); }

  // Takes what became of the build that next() gave.
  void note(const BuildOutcome& outcome);

  const Result<Build, Ruling>& result() const { return *result_; }

 private:
  void plan_retries();
  void plan(BuildKind kind, const Listing& listing);
  Result<Build, Ruling> after_success(const Build& build) const;

  Listing listing_;
  std::set<BuildKind> kinds_;
  std::deque<Build> waiting_;
  std::optional<BuildError> first_error_;  // which is the one to report
  std::optional<Result<Build, Ruling>> result_;
};

}  // namespace minmoves
