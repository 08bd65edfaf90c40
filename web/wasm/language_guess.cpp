#include "language_guess.hpp"

namespace minmoves {

const Language* language_of_code(const Language& chosen, std::string_view source) {
  const std::string code = without_comments_and_strings(source);
  const Tokens tokens(code, *chosen.syntax);
  const Language* const by_look = language_by_look(source);
  const bool is_swift_ruby_php_or_scala = tokens.has("func minMoves") || tokens.has("end end") ||
                                          tokens.has("( $") || tokens.has(": Int");
  if (by_look == nullptr) return is_swift_ruby_php_or_scala ? nullptr : &chosen;

  const bool is_subset = (&chosen == &language::typescript && by_look == &language::javascript) ||
                         (&chosen == &language::cpp && by_look == &language::c);
  const bool is_cpp_without_public =
      &chosen == &language::cpp && by_look == &language::java && !tokens.has("public");
  const bool is_script_as_chosen =
      chosen.is_script && chosen.looks_like(tokens) && by_look != &language::typescript;
  return is_subset || is_cpp_without_public || is_script_as_chosen ? &chosen : by_look;
}

}  // namespace minmoves
