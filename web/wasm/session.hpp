// A Check on the page. Each call returns the next step, as JSON: a source to build, a batch to run,
// or the report. Where the solution's own run may follow, the report says so, and comes again once
// record() has led through the steps for that.
#pragma once

#include "check/session/check.hpp"

namespace minmoves {

// What the page's messages call a solution.
std::string file_in(const Language& language);

class Session {
 public:
  Session(const Listing& listing, double timeout);

  std::string next_step();

  // `said` is what the compiler printed.
  std::string after_build(bool has_compiled, std::string_view said);
  std::string after_batch(Reply reply);
  std::string record();

 private:
  Language on_page_;
  Check check_;
};

}  // namespace minmoves
