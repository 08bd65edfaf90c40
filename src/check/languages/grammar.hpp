// What one must know of a language to find its statements, and the values that are safe to show.
#pragma once

#include <string_view>

namespace minmoves {

struct Grammar {
  // Which reader finds the statements. The traits below matter only where that reader looks.
  enum Blocks { by_indentation, by_braces, of_go, of_rust };
  Blocks blocks = by_braces;

  // Variables and results have no declared types. The recorder looks names up as it runs, and
  // passes over those that have no value.
  bool is_dynamic = false;
  bool has_implied_semicolons = false;  // at the end of a line
  bool has_preprocessor = false;        // with directives and macros
  bool may_read_unset = false;          // the compiler lets code read a variable with no value
  bool refuses_dead_code = false;       // the compiler refuses code that cannot be reached
  bool yield_pauses = true;             // and does not merely give the value of a `switch`

  bool has_pointers = false;              // `*p`
  bool has_pointer_arithmetic = false;    // `p[0]`, and `p->x`
  bool has_references = false;            // a result may be a reference, or be moved out
  bool has_constructor_brackets = false;  // `Cell c(1, 2)`, `Cell() : x(1) {`, `return {1, 2}`
  bool has_pattern_variables = false;     // `o instanceof Cell c`

  std::string_view lambda_arrow = "=>";
  bool has_captures = false;                 // `[&] {`
  bool has_trailing_result_type = false;     // `auto f() -> int`
  bool has_unnamed_parameters = false;       // `f(Cell)`
  bool has_destructured_parameters = false;  // `f([x, y])`

  // The structures that get a function to show their fields, since the recorder cannot find them.
  enum Structures { none, outside_functions, all };
  Structures shown_structures = none;
};

}  // namespace minmoves
