// The names that source code gives to the columns of its tables of test cases.
#pragma once

#include <map>

#include "common/query/label.hpp"
#include "data/claims/calls.hpp"

namespace minmoves {

// They stand in a parametrize string, a struct, the parameters of a test, the variables of a loop,
// a header row or a comment.
class ColumnNames {
 public:
  ColumnNames(const Tokens& tokens, const Calls& calls);

  // The names that a table or its type gives, or none. `head` runs from the start of its statement
  // to its first row, with that row's type or function.
  std::vector<Label> of_table(Range head) const;

  // The names that the code gives where it hands the rows to the solver, or none.
  std::vector<Label> where_used(Range head, std::size_t end) const;

  // Whether the file declares a function or a type of this name with names for all coordinates.
  bool declares(std::string_view name) const;

 private:
  struct List {
    Range tokens;
    std::vector<Label> labels;
    std::string_view owner;  // the function or the type that they belong to
  };

  bool head_has(Range head, std::string_view word) const;
  void note_call(std::size_t open);
  Label label_of_name(std::string_view name) const;
  bool is_out_of_order(const Tokens& words, Range list) const;
  void add(Range tokens, const std::vector<Label>& labels, std::string_view owner,
           bool is_out_of_order);
  void add_from_text(Range tokens, std::string_view text);
  void add_from_code(Range tokens, std::string_view owner);
  void add_from_brackets(std::size_t open);

  const Tokens& t_;
  const Calls& calls_;
  std::map<std::string_view, Label> aliases_;  // from minMoves(a, b, c, d)
  std::map<std::string_view, std::size_t>
      places_;               // of each argument's name, and then the answer's
  std::vector<List> lists_;  // in the order of the file
};

}  // namespace minmoves
