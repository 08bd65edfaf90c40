// The heading of a function in C, C++, Java, JavaScript or TypeScript.
#pragma once

#include <optional>

#include "check/recording/scope.hpp"

namespace minmoves {

inline constexpr std::string_view control_words =
    "if else while for do switch try catch finally synchronized return";

struct Signature {
  Function function;
  VariableList parameters;
  Range heading;
  bool is_lambda;
};

// If the brace opens the body of a function. `statement` is where the code that holds it begins.
std::optional<Signature> signature_before(const Tokens& tokens, std::size_t brace,
                                          std::size_t statement, const Grammar& grammar);

}  // namespace minmoves
