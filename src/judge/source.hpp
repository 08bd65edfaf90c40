// Just enough understanding of source code to find a function in it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minmoves {

enum class Syntax { braces, javascript, python };

// The source with its comments and strings turned into spaces, so that offsets stay the same.
std::string code_only(std::string_view source, Syntax syntax);

struct Function {
  std::string name;
  std::size_t offset = 0;
  std::vector<std::string> scopes;  // outermost first
  bool is_method = false;           // the last scope is a class
  bool takes_self = false;
  std::string parameters;
  bool takes_four = true;
  bool is_stub = false;

  // Each scope, with `separator` after it.
  std::string qualifier(std::string_view separator) const;
};

// The best definition in code_only's result whose name folds to `name`: one that is filled in and
// takes four arguments, and of those the one in a class called Solution.
std::optional<Function> find_function(std::string_view code, Syntax syntax, std::string_view name);

// Where `word` first stands as a whole word at or after `from`, or npos.
std::size_t find_word(std::string_view code, std::string_view word, std::size_t from = 0);

}  // namespace minmoves
