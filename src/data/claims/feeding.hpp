// Which tables of a source file feed the solver. It goes by what the code does with a name.
#pragma once

#include <map>
#include <set>

#include "data/claims/calls.hpp"

namespace minmoves {

// A table feeds the solver if it, or the name that holds it, stands in the head of a loop or a
// function around a call on variables. A function around such a call counts as the solver.
class Feeding {
 public:
  // Each call is given by its `(`.
  Feeding(const Tokens& tokens, const std::vector<std::size_t>& calls);

  // Those, and the calls of the functions around them.
  const std::vector<std::size_t>& calls() const { return calls_; }

  // For the brackets of a table, or of a row that stands alone. Ask in the order of the text.
  bool is_fed_by(std::size_t open);

  bool is_helper(std::string_view function) const { return helpers_.contains(function); }

 private:
  void note_call(std::size_t open);
  std::size_t holder_of(std::size_t open) const;
  bool reaches(std::size_t holder, std::size_t mention) const;

  const Tokens& t_;
  std::vector<std::size_t> calls_;
  std::set<std::string_view> helpers_;  // the functions that call the solver on variables
  std::map<std::string_view, std::set<std::size_t>> mentions_;  // of each name, in those heads
  std::set<std::size_t> brackets_;                              // that open in those heads
  std::set<std::string_view> holders_;                          // of the tables so far
};

}  // namespace minmoves
