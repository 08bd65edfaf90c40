// Which values can be read at a place, as the code is gone through from the top. To read one that
// is no variable, or is unset, would not compile, or would show a value that it never had.
#pragma once

#include "check/recording/statements.hpp"

namespace minmoves {

struct Variable {
  std::string_view name;
  bool is_set = true;
  bool is_field = false;  // or the object itself. In a constructor, it may have no value yet
};

using VariableList = std::vector<Variable>;

// What a statement or a parameter of C, C++ or Java declares, if it is a declaration.
VariableList declared_in(const Tokens& tokens, Range code);

class Scope {
 public:
  explicit Scope(const Grammar& grammar) : grammar_(grammar) {}

  void declare(const VariableList& variables);

  // As in `a = b = 0, c = 1`.
  void note_assignments(const Tokens& tokens, Range code);

  ValuePaths readable(ValuePaths values) const;

  // Whether it can be read even where the code itself only sets it.
  bool has_value(const ValuePath& value) const;

  // What a block notes is forgotten at its end.
  std::size_t size() const { return variables_.size(); }
  void forget_from(std::size_t size) { variables_.resize(size); }

 private:
  const Variable* find(std::string_view name) const;
  bool can_read(const ValuePath& value) const;

  const Grammar& grammar_;
  VariableList variables_;  // a later one hides an earlier of its name
};

}  // namespace minmoves
