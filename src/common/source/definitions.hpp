// Where source code defines a function.
#pragma once

#include <string>

#include "common/source/lexer.hpp"

namespace minmoves {

struct Definition {
  std::string name;
  std::size_t line = 0;
  Range whole;      // from the name to the end of the body
  Range top_level;  // the outermost class or statement that holds it
  std::string parameters;

  std::vector<std::string> scopes;  // the classes and namespaces around it, outermost first
  bool is_method = false;           // the last scope is a class
  bool is_nested = false;           // it stands within a function, where nobody else can call it
  bool is_private = false;
  bool takes_self = false;
  bool takes_four_numbers = true;
  bool takes_exactly_four = true;
  bool is_stub = false;  // its body is empty, or only a placeholder such as `pass`
  bool only_returns_constant = false;

  // The scopes, with `separator` between them.
  std::string owner(std::string_view separator) const;
};

// minMoves, in any of its spellings.
bool is_solver_name(const Token& token);

std::vector<Definition> solver_definitions(const Tokens& tokens);

// Those, and the solvers under a longer name, such as minMovesBFS. A function that another of them
// calls is only a helper, and one that calls minMoves is only a test or a wrapper.
std::vector<Definition> solvers_of_any_name(const Tokens& tokens);

std::vector<Definition> main_definitions(const Tokens& tokens);

// Of every function that has a name.
std::vector<Definition> function_definitions(const Tokens& tokens);

// Whether the token is the name in the definition of a function.
bool defines_function(const Tokens& tokens, std::size_t name);

// The names of the classes, types and functions that stand outside all brackets.
std::vector<std::string_view> top_level_names(const Tokens& tokens);

// Whether `helper` declares a name that `user` uses and does not declare itself.
bool declares_name_for(const Tokens& helper, const Tokens& user);

}  // namespace minmoves
