#include "language_guess.hpp"

namespace minmoves {

const Language* language_of_code(const Language& chosen, std::string_view source) {
  const std::string code = without_comments_and_strings(source);
  const Tokens tokens(code, *chosen.syntax);
  const Language* const by_look = language_by_look(source);
  const bool is_swift_ruby_php_or_scala = tokens.has("func minMoves") || tokens.has("end end") ||
                                          tokens.has("( $") || tokens.has(": Int");
  if (by_look == nullptr) return is_swift_ruby_php_or_scala ? nullptr : &chosen;

  const auto takes = [&](const Language& language, const Language& other) {
    return language.also_takes != nullptr && language.also_takes(other, tokens);
  };
  const bool is_script_as_chosen =
      chosen.is_script && chosen.looks_like(tokens) && !takes(*by_look, chosen);
  return takes(chosen, *by_look) || is_script_as_chosen ? &chosen : by_look;
}

}  // namespace minmoves
