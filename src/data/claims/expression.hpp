// Whole numbers in source code, of any language.
#pragma once

#include "common/query/number.hpp"
#include "common/source/lexer.hpp"

namespace minmoves {

// Reads literals with +, -, *, ** and <<. The text must be one such expression and no more. It is
// refused if languages disagree on its value, as on 2^29.
Result<Number> evaluate(std::string_view text);

bool is_operator(const Token& token);

// Whether arithmetic or a negation ends just before `index`, and whether arithmetic starts there.
bool follows_operator(const Tokens& tokens, std::size_t index);
bool precedes_operator(const Tokens& tokens, std::size_t index);

// Whether a number starts at `index`, perhaps behind signs, parentheses or a cast.
bool starts_number(const Tokens& tokens, std::size_t index);

// The index after the operands and operators that start at `index`, whether or not they can be
// evaluated. Prose may follow.
std::size_t expression_end(const Tokens& tokens, std::size_t index);

inline bool is_truth(const Token& token) {
  return token.is_any("true false True False TRUE FALSE");
}

}  // namespace minmoves
