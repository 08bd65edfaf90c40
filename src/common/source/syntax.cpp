#include "common/source/syntax.hpp"

#include "common/text/strings.hpp"

namespace minmoves {

const Syntax* syntax_named(std::string_view label) {
  std::string lower(label);
  for (char& letter : lower) letter = is_letter(letter) ? static_cast<char>(letter | ' ') : letter;
  using namespace syntax;
  for (const Syntax* candidate : {&c, &cpp, &csharp, &go, &java, &javascript, &typescript, &kotlin,
                                  &python, &rust, &any, &data}) {
    if (is_listed(lower, candidate->labels)) return candidate;
  }
  return nullptr;
}

}  // namespace minmoves
