// The statements of a solution that its run shows. Whatever is in doubt is left out.
#pragma once

#include "check/recording/value_paths.hpp"

namespace minmoves {

struct Function {
  std::string name;           // may be empty
  std::string type = {};      // of its result, where the code states one
  bool is_generator = false;  // it can pause, so it does not run when it is called
};

struct Statement {
  // Of two that wrap the same code, the one that is listed first here goes outside.
  enum Kind {
    // These give one mark.
    entry,   // into a function
    exit,    // at the end of its body
    branch,  // into a `case`, a handler, or a block whose heading cannot be wrapped
    jump,    // such as `break`
    bare_return,
    // These give one as they begin, and one as they end.
    simple,       // an assignment, a call or the like
    loop_update,  // the third part of a `for`
    condition,
    items,          // what a `for` of Python goes through
    operand,        // the subject of Python's `match`, or the value of a block in Rust
    result,         // the value of a `return`
    unseen_result,  // a `return` of C++'s {…}, which is no expression, or of a reference
    // This gives none. It is the end of a type's definition, with the fields in `after`.
    structure,
  };

  Kind kind;
  Range shown;                  // the code that a step shows
  Range wrapped;                // where the marks go
  std::string_view outcome;     // in a word; a value may follow it
  ValuePaths before = {};       // for the mark at its beginning
  ValuePaths after = {};        // for the mark at its end
  bool needs_braces = false;    // once it is several statements, as under an `if` with none
  std::string line_break = {};  // with the margin, if the wrapped code must start its line
  std::string type = {};        // of a structure
  std::size_t function = npos;

  bool has_one_mark() const { return kind < simple; }
  bool returns() const { return outcome == "returned" || kind == exit; }
};

struct Outline {
  std::vector<Function> functions;
  std::vector<Statement> statements;
};

Outline outline_by_indentation(const Tokens& tokens, const Grammar& grammar);
Outline outline_by_braces(const Tokens& tokens, const Grammar& grammar);
Outline outline_of_go(const Tokens& tokens, const Grammar& grammar);
Outline outline_of_rust(const Tokens& tokens, const Grammar& grammar);

// What all of those need.

// The first of the listed tokens that stands in no bracket of its own; or the end of `code`.
std::size_t find_outermost(const Tokens& tokens, Range code, std::string_view list);
bool has_outermost(const Tokens& tokens, Range code, std::string_view list);
bool has_anywhere(const Tokens& tokens, Range code, std::string_view list);

// Whether an expression may end with it.
bool ends_operand(const Token& token);

// What stands between the bracket and its partner.
Range inside(const Tokens& tokens, std::size_t open);

Range without_semicolon(const Tokens& tokens, Range code);

// On one line, and without its comments.
std::string code_of(const Tokens& tokens, Range code);

// What an assignment may read as it begins: all of it, but for the targets of a plain `=`.
Range part_that_is_read(const Tokens& tokens, Range assignment);

// Whether `code` has an `=`, a `+=`, a `++` or their like, in no bracket of its own.
bool assigns(const Tokens& tokens, Range code);

}  // namespace minmoves
