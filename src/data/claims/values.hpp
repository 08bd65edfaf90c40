// The values between brackets in source code: the arguments of a call, or a row of a table.
#pragma once

#include "common/query/case_values.hpp"
#include "common/source/lexer.hpp"

namespace minmoves {

struct Value {
  enum Kind { literal, string, variable, other };  // True and False are literals too

  Kind kind;
  Label label;
  Range tokens;
};

// Brackets within brackets are flattened.
struct Values {
  std::vector<Value> values;
  bool has_array = false;  // some inner brackets hold neither a point nor a query
  bool has_names = false;  // some value is labelled as a part of the query

  std::size_t count(Value::Kind kind) const;
};

// Of the brackets that open at `open`, which must be closed. Gives up on any too long for a case.
Values values_in(const Tokens& tokens, std::size_t open);

// Where `item` ends in brackets that make a list or a record, as in Case{…}, []int{…} or
// listOf(…): the opening one. Otherwise npos.
std::size_t list_bracket(const Tokens& tokens, Range item);

// Whether a function of this name only gathers its arguments.
bool makes_list(const Token& name);

}  // namespace minmoves
