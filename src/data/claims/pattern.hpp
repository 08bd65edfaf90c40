// Matching a whole statement to a pattern, such as "assert SUBJECT == VALUE".
//
// A pattern has spaces between its elements, and a `?` after one that may be left out. An element
// in capitals is a term of the vocabulary, or one of those below. Any other stands for itself.
//
//   SUBJECT   the tokens that the statement was found around
//   VALUE     operands and operators, which are the result of the match
//   NUMBER    a VALUE that starts as a number does
//   OPERAND   like a VALUE, but not kept
//   NAME      one word
//   STRING    one string
//   TEXT      tokens that can neither negate nor weaken what stands beside them
//   REST      all up to the end of the brackets, or of the statement
//   END       the end of the text
//   ...       the statement need not end here
#pragma once

#include <optional>
#include <span>

#include "common/source/lexer.hpp"

namespace minmoves {

struct Term {
  std::string_view name;
  std::string_view meaning;
};

struct Vocabulary {
  std::span<const Term> lists;    // each stands for one of some tokens, with spaces between them
  std::span<const Term> phrases;  // each stands for one of some patterns, with " | " between them
};

class Matcher {
 public:
  Matcher(const Tokens& tokens, Range subject, Vocabulary vocabulary);

  // The tokens of the pattern's VALUE, which are empty if it has none. Nothing, unless the pattern
  // takes the whole statement.
  std::optional<Range> match(std::string_view pattern);

 private:
  // What is left of a pattern, and of the patterns in which it is a phrase.
  struct Remainder {
    std::string_view elements;
    const Remainder* outer;
  };

  bool match_from(std::size_t at, Remainder remainder);
  bool match_element(std::size_t at, std::string_view element, const Remainder& remainder);
  std::size_t after_basic(std::size_t at, std::string_view element) const;

  const Tokens& t_;
  Range subject_;
  Range statement_;
  Vocabulary vocabulary_;
  Range value_;
};

}  // namespace minmoves
