#include "check/languages/language.hpp"

namespace minmoves {

const Language* language_with(const Syntax* syntax) {
  for (const Language* language : language::all) {
    if (language->syntax == syntax) return language;
  }
  return nullptr;
}

std::string without_comments_and_strings(std::string_view source) {
  constexpr Syntax every_kind{.labels = "any",
                              .hash_comments = true,
                              .slash_comments = true,
                              .apostrophe_strings = true,
                              .triple_quotes = true};
  const Tokens tokens(source, every_kind);
  std::string code(source);
  const auto blank = [&](const Token& token) {
    blank_out(code,
              std::string_view(code).substr(token.text.data() - source.data(), token.text.size()));
  };
  for (const Token& comment : tokens.comments()) {
    const bool is_directive = Tokens(comment.text, syntax::c).match(0, "# include <");
    if (!is_directive) blank(comment);
  }
  for (const Token& token : tokens) {
    if (token.kind == Token::string) blank(token);
  }
  return code;
}

const Language* language_by_look(std::string_view source) {
  const std::string code = without_comments_and_strings(source);
  for (const Language* language : language::all) {
    if (language->looks_like(Tokens(code, *language->syntax))) return language;
  }
  return nullptr;
}

}  // namespace minmoves
