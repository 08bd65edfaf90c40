// The variables and fields that some code names.
#pragma once

#include "check/languages/grammar.hpp"
#include "common/source/lexer.hpp"

namespace minmoves {

struct ValuePath {
  std::string name;         // as in the code: `p`, `self.x` or `*big`
  std::string root = name;  // the variable in that
  bool follows_pointer = false;
  bool is_surely_used = false;  // the code itself reads or sets just this, whichever way it goes
  bool is_overwritten = false;  // the code does not read it, so it is shown only as an old value
};

using ValuePaths = std::vector<ValuePath>;

// Each comes once. Those that a comprehension or a lambda binds are left out, since the same name
// means something else, or nothing, outside it.
ValuePaths value_paths_in(const Tokens& tokens, Range code, const Grammar& grammar);

}  // namespace minmoves
