// A Check on the page. Each call returns its next request, as JSON: a source to build, or a batch
// to run. The last returns the report.
#pragma once

#include "check/session/check.hpp"

namespace minmoves {

// What the page's messages call a solution.
std::string file_in(const Language& language);

class Session {
 public:
  // With a query, it tries only that, and shows its run even if it passes.
  Session(const Listing& listing, double timeout, std::optional<Case> query);

  std::string next_request();

  // `said` is what the compiler printed.
  std::string after_build(bool has_compiled, std::string_view said);
  std::string after_batch(Reply reply);

 private:
  Language on_page_;
  Listing listing_;
  Plan of_one_query_;
  Check check_;
};

}  // namespace minmoves
