// What the readers of all grammars share: they find the statements, and this fills the outline.
#pragma once

#include "check/recording/scope.hpp"

namespace minmoves {

class StatementReader {
 public:
  StatementReader(const Tokens& tokens, const Grammar& grammar)
      : t_(tokens), grammar_(grammar), scope_(grammar) {}

 protected:
  // While one exists, the code is one level deeper. What that level declares is then forgotten,
  // and a function that it entered is left.
  class Nesting {
   public:
    explicit Nesting(StatementReader& reader)
        : reader_(reader), known_(reader.scope_.size()), function_(reader.function_) {
      ++reader.depth_;
    }
    ~Nesting() {
      --reader_.depth_;
      reader_.scope_.forget_from(known_);
      reader_.function_ = function_;
    }

   private:
    StatementReader& reader_;
    std::size_t known_;
    std::size_t function_;
  };

  // Such code is left alone, so that our own stack holds.
  bool is_too_deep() const { return depth_ >= 200; }

  ValuePaths readable_in(Range code) const {
    return scope_.readable(value_paths_in(t_, code, grammar_));
  }
  const Function& function() const { return outline_.functions[function_]; }

  // Statements count from here to the end of the current Nesting.
  void enter(Function function, Range heading, Range body, const VariableList& parameters);
  void add_exit(Range shown, Range body);

  void add_condition(Range heading, Range condition);
  // A `body` that is one statement, or one block, gets braces around it.
  void add_branch(std::string_view outcome, Range heading, Range body, ValuePaths values);
  void add_return(Range code, bool needs_braces);
  void add_simple(Range code, const VariableList& declared, bool needs_braces);
  // Of `start; condition; update`, adds the update and returns the condition, which may stand
  // alone.
  Range read_parts_of_heading(Range parts);
  void add_structure(std::string type, Range end_of_definition, const VariableList& fields);
  void add(Statement statement);

  const Tokens& t_;
  const Grammar& grammar_;
  Scope scope_;
  Outline outline_;

 private:
  std::string line_break_before(std::size_t at) const;

  std::size_t function_ = npos;
  int depth_ = 0;
};

}  // namespace minmoves
