// A copy of a solution that records its own run.
#pragma once

#include "check/languages/builds.hpp"
#include "check/recording/statements.hpp"

namespace minmoves {

// A statement that the copy may give marks for, under its index.
struct Site : Statement {
  std::size_t line;  // the user's
  std::string code;
  std::array<std::size_t, 2> lines_of_marks;  // likewise
  bool is_dropped = false;
};

class Recording {
 public:
  // Or why there can be none.
  static Result<Recording, std::string> of(const Build& build);

  const Build& copy() const { return copy_; }
  const std::vector<Site>& sites() const { return sites_; }
  const Function& function_of(const Site& site) const { return functions_[site.function]; }

  // After the copy failed to compile. The statements on these lines lose their values or, if they
  // have none, their marks. Returns whether the new copy is worth a try.
  bool mend(const std::set<std::size_t>& lines_of_errors);

 private:
  explicit Recording(const Build& build) : original_(build.adapted.source), copy_(build) {}

  void write_copy();

  std::string original_;
  Build copy_;
  std::vector<Function> functions_;
  std::vector<Site> sites_;
  int mendings_ = 0;
};

}  // namespace minmoves
