// Values in brackets, in source code of any language: the arguments of a call, or a row of a table.
#pragma once

#include "io/rows.hpp"

namespace minmoves {

// Whether source code calls the solver by this name.
bool is_solver_name(std::string_view name);

// The values between a pair of brackets, at any depth. Strings and labels are not values.
struct Group {
  struct Item {
    Role role;
    Result<Number> value;
    bool literal;  // it starts like a number, or is True or False
    const char* end;
  };
  std::vector<Item> items;
  bool closed = false;
  bool has_call = false;  // some values are the arguments of a function
  bool wraps = false;     // all the values are within one inner pair of brackets

  std::size_t literals() const;

  // Gives the row that four or five items make.
  void add_to(const Rows& rows, std::size_t line, std::optional<Result<Number>> claim = {}) const;
};

// Removes the group that opens at the front of `text`. Gives up on one too long to be a test case.
Group eat_group(std::string_view& text);

}  // namespace minmoves
