// A copy of a solution that records its own run. The copy keeps every line in its place.
#pragma once

#include "check/languages/builds.hpp"
#include "check/recording/statements.hpp"

namespace minmoves {

// A statement that the copy gives marks for, under its index.
struct Site {
  Statement::Kind kind;
  std::size_t line;  // the user's
  std::string code;
  Names before;  // whose values the mark at its beginning holds
  Names after;   // likewise at the end of an assignment
};

struct Recording {
  Build copy;
  std::vector<Site> sites;
};

// Nothing for a whole program, a failure that needs earlier calls, or a language with no recorder.
std::optional<Recording> recording_of(const Build& build, const FailedQuery& failure);

}  // namespace minmoves
