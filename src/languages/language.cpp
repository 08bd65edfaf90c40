#include "languages/language.hpp"

namespace minmoves {

std::span<const Language* const> languages() {
  using namespace language;
  // language_by_look takes the first that fits, so the more particular ones come first.
  static constexpr const Language* all[] = {&rust,       &kotlin,     &go,  &python, &csharp,
                                            &typescript, &javascript, &cpp, &java,   &c};
  return all;
}

const Language* language_with(const Syntax* syntax) {
  for (const Language* language : languages()) {
    if (language->syntax == syntax) return language;
  }
  return nullptr;
}

const Language* language_by_look(std::string_view source) {
  for (const Language* language : languages()) {
    if (language->looks_like(Tokens(source, *language->syntax))) return language;
  }
  return nullptr;
}

}  // namespace minmoves
