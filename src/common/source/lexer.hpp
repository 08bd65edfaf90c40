// The one lexer, for source code of any language and for pages.
#pragma once

#include <cstdint>
#include <vector>

#include "common/source/syntax.hpp"
#include "common/text/strings.hpp"

namespace minmoves {

struct Token {
  enum Kind : std::uint8_t { word, number, string, regex, symbol, comment, nothing };
  static constexpr std::uint32_t no_index = UINT32_MAX;

  std::string_view text;
  Kind kind = nothing;
  bool starts_line = true;
  std::uint16_t indentation = 0;  // of its line, with a tab as 8
  std::uint32_t line = 0;
  std::uint32_t partner = no_index;  // the matching bracket
  std::uint32_t parent = no_index;   // the innermost bracket that is open here

  bool is(std::string_view wanted) const { return text == wanted; }
  bool is_any(std::string_view list) const { return kind != string && is_listed(text, list); }
  bool is_word() const { return kind == word; }
  bool opens() const { return is("(") || is("[") || is("{"); }
  bool closes() const { return is(")") || is("]") || is("}"); }
  bool has_partner() const { return partner != no_index; }
  const char* end() const { return text.data() + text.size(); }

  // Of a string or a comment: what stands between its marks.
  std::string_view contents() const;
};

// Indices of tokens, with `end` not included.
struct Range {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t size() const { return end - begin; }
  bool contains(std::size_t index) const { return begin <= index && index < end; }
};

// The tokens of a text, which must outlive them. Takes time linear in the text, whatever it holds.
class Tokens {
 public:
  Tokens(std::string_view text, const Syntax& syntax);

  // Comments are kept apart, so that patterns need not step over them. Beyond either end there is
  // a token of the kind `nothing`, so that patterns need not test their indices.
  const Token& operator[](std::size_t index) const {
    return index < code_.size() ? code_[index] : none_;
  }
  std::size_t size() const { return code_.size(); }
  auto begin() const { return code_.begin(); }
  auto end() const { return code_.end(); }
  const std::vector<Token>& comments() const { return comments_; }

  // Whether the tokens from `index` on are those of `pattern`, which has spaces between them.
  bool match(std::size_t index, std::string_view pattern) const;

  // The index at which `pattern` first matches, or npos.
  std::size_t find(std::string_view pattern, std::size_t from = 0) const;
  bool has(std::string_view pattern) const { return find(pattern) != npos; }
  bool has_any(std::string_view list) const;
  bool has_unmatched_bracket() const;

  // The index after a token, or after the whole of the brackets that it opens.
  std::size_t after(std::size_t index) const;

  // The first token of the line on which `index` stands, and the one after its last. Both step over
  // whole brackets, and stop at a semicolon and at the brackets around.
  Range statement(std::size_t index) const;

  // What stands between the commas of the brackets that open at `open`.
  std::vector<Range> items(std::size_t open) const;

  std::string_view text_of(Range range) const;

  // Whether no space stands between the token and the one before it.
  bool is_attached(std::size_t index) const {
    return index > 0 && (*this)[index - 1].end() == (*this)[index].text.data();
  }

 private:
  std::vector<Token> code_;
  std::vector<Token> comments_;
  Token none_;
};

}  // namespace minmoves
