// The statements of a solution that its run shows. Whatever is in doubt is left out.
#pragma once

#include "common/source/lexer.hpp"

namespace minmoves {

using Names = std::vector<std::string>;

struct Statement {
  enum Kind {
    condition,     // of an `if`, a `while` or a `for`
    items,         // what a `for` of Python goes through
    result,        // the value of a `return`
    plain_return,  // one with no value, or with C++'s {…}, which is no expression
    assignment,
    loop_step,  // the third part of a `for`
  };

  Kind kind;
  Range shown;                // the code that a step shows
  Range wrapped;              // the part of it that is recorded
  Names before;               // the variables named there that can be read as it begins
  Names after = {};           // and as an assignment ends
  bool needs_braces = false;  // once it is several statements, as under an `if` with none
};

// Only statements within functions are given.
std::vector<Statement> statements_by_indentation(const Tokens& tokens);
std::vector<Statement> statements_by_braces(const Tokens& tokens, const Syntax& syntax);

// What both of those need.

// The words that may be variables, each once. Those that a comprehension or a lambda binds are left
// out, since the same name means something else, or nothing, outside it.
Names names_in(const Tokens& tokens, Range code);

// The first of the listed tokens that stands in no bracket of its own; or the end of `code`.
std::size_t find_outermost(const Tokens& tokens, Range code, std::string_view list);

// What an assignment may read as it begins: all of it, but for the targets of a plain `=`.
Range part_that_is_read(const Tokens& tokens, Range assignment);

// Whether `code` has an `=`, or a `+=` or its like, in no bracket of its own.
bool assigns(const Tokens& tokens, Range code);

}  // namespace minmoves
