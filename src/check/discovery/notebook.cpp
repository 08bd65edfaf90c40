#include "check/discovery/notebook.hpp"

#include <fmt/format.h>

#include "check/discovery/json_path.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// `%time …` or `!pip …`, but not a line of Python that starts with `% 2` or `!= 0`.
bool is_magic(std::string_view line) {
  return eat_any(line, {"%%", "%", "!"}) && !line.empty() && is_letter(line[0]);
}

// Such a cell would hide the solver from our lexer, or pass for it.
bool is_foreign(std::string_view cell, const Language& language) {
  const Tokens tokens(cell, *language.syntax);
  const Language* const by_look = language_by_look(cell);
  const bool is_in_other_language =
      trimmed(cell).starts_with("%%") && by_look != nullptr && by_look != &language;
  return is_in_other_language ||
         (tokens.has_unmatched_bracket() && solver_definitions(tokens).empty());
}

// What is left out becomes a comment, so that the driver can tell what it might have defined.
std::string as_code(std::string_view cell, const Language& language) {
  const bool is_python = &language == &language::python;
  const bool is_left_out = is_foreign(cell, language);
  std::string code;
  for (const std::string_view line : split(cell, '\n')) {
    std::string_view words = line;
    const std::string_view margin = eat_while(words, is_gap);
    if (!is_left_out && !is_magic(words)) {
      code += line;
    } else if (is_python) {
      const bool is_in_block = !is_left_out && !margin.empty();  // which must not be left empty
      code += fmt::format("{}{}# not run: {}", margin, is_in_block ? "pass  " : "", words);
    }
    code += '\n';
  }
  return is_python ? code.insert(code.size() - 1, "\f") : code;
}

}  // namespace

bool is_notebook(std::string_view file, std::string_view text) {
  return folded(extension_of(file)) == "ipynb" ||
         (trimmed(text).starts_with('{') && contains(text, "\"cell_type\""));
}

Result<Listing> listing_of_notebook(std::string_view text) {
  JsonParser parser;
  const auto notebook = parser.parse(text, 1);
  if (!notebook) return error("it is no whole notebook: " + notebook.error().cause);
  const JsonNodes named =
      select(**notebook, "metadata.language_info.name|metadata.kernelspec.language");
  const std::string_view label = named.empty() ? "python" : named[0]->text;
  const Language* const language = language_with(syntax_named(label));
  if (language == nullptr) return error(excerpt(label) + " is not a language that check runs");

  std::string code;
  for (const JsonNode* const source : select(**notebook, "cells[cell_type=code].source")) {
    std::string cell;
    for (const JsonNode* const line : flattened({source})) cell += line->text;
    code += as_code(replaced(cell, "\r\n", "\n"), *language);
  }
  Result<Listing> listing = listing_of(*language, code);
  if (listing) listing->is_notebook = true;
  return listing;
}

}  // namespace minmoves
