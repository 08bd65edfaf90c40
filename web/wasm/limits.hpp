// What the page can judge, and what it must leave to the command.
#pragma once

#include "check/languages/entry_point.hpp"

namespace minmoves {

// What the page's tools make of a language.
struct LanguageOnPage {
  std::string_view extension;
  bool is_compiled_by_clang = false;
  // Why the page cannot run a solution, if that shows in its code.
  std::optional<std::string> (*obstacle)(const Tokens&) = nullptr;
};

// Null, if the page cannot run it.
const LanguageOnPage* on_page(const Language& language);

std::optional<std::string> obstacle_to(const Listing& listing);

// The language with what the page's compiler lacks, in the place of what a machine may lack.
Language as_on_page(const Language& language);

}  // namespace minmoves
