// How a copy of a solution calls the recorder of its driver, so that its run can be shown.
#pragma once

#include "check/languages/grammar.hpp"

namespace minmoves {

// Each member is a form of code. `@` stands for the user's code, and:
//   $begin, $end  for the two marks, as below
//   $id           for the statement's number and $frame, with a comma between
//   $frame        for the variable that tells this call of the function from its others
//   $break        for a line break, where the user's code must start its line
struct Recorder {
  Grammar grammar;

  // $values has one `value` for each $name, such as `c.x`, whose $root is `c`.
  std::string_view begin;
  std::string_view end;
  std::string_view value;
  std::string_view value_through_pointer = value;

  std::string_view entry;                   // around a function's body
  std::string_view exit = "@; $end;";       // likewise
  std::string_view note = "$end; $break@";  // for what takes no time, as the choice of a `case`
  std::string_view simple = "$begin; @; $end;";
  std::string_view loop_update = "$begin, @, $end";
  std::string_view condition;
  std::string_view result;  // around an expression, whose value it shows

  // The same, where `return` converts the value to the function's $type. If only some types can be
  // named there, they are listed.
  std::string_view typed_result = {};
  std::string_view only_types = {};
  // Around a whole `return` whose value cannot be passed on.
  std::string_view unseen_result = {};

  // Where the recorder cannot find the fields of a structure itself, `structure` goes around the
  // end of the definition of each $type, with one `field` for each $name in $fields. $structures
  // has one `known_structure` for each that stands above a statement.
  std::string_view structure = {};
  std::string_view field = {};
  std::string_view known_structure = {};
};

}  // namespace minmoves
