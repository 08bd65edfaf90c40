// Which variables of C, C++ or Java can be read at a place, as the code is gone through from the
// top. To read one that is out of scope or unset would not compile, or would show a value that it
// never had.
#pragma once

#include "check/recording/statements.hpp"

namespace minmoves {

class Scope {
 public:
  explicit Scope(const Tokens& tokens) : t_(tokens) {}

  // Notes what `code` declares, if it is a declaration or a parameter, and what it assigns.
  // `is_set` says that its variables have a value even if none is given here.
  void note(Range code, bool is_set = false);

  // Those of the names that surely are variables with a value.
  Names readable(Names names) const;

  // What a block notes is forgotten at its end.
  std::size_t size() const { return variables_.size(); }
  void forget_from(std::size_t size) { variables_.resize(size); }

 private:
  struct Variable {
    std::string_view name;
    bool is_set;
  };

  const Variable* find(std::string_view name) const;
  void note_declarators(Range code, bool is_set);
  void note_assignments(Range code);

  const Tokens& t_;
  std::vector<Variable> variables_;  // a later one hides an earlier of its name
};

}  // namespace minmoves
