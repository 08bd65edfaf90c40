#include "check/discovery/notebook.hpp"

#include "check/discovery/json_path.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// `%time …` or `!pip …`, but not a line of Python that starts with `% 2` or `!= 0`.
bool is_magic(std::string_view line) {
  return eat_any(line, {"%%", "%", "!"}) && !line.empty() && is_letter(line[0]);
}

std::string without_magics(std::string_view cell) {
  // Any other magic of a whole cell, such as %%bash, says that it is in another language.
  if (std::string_view first = trimmed(cell);
      eat(first, "%%") &&
      !is_listed(eat_while(first, is_word), "time timeit capture writefile file prun"))
    return "";
  std::string code;
  for (const std::string_view line : split(cell, '\n')) {
    std::string_view words = line;
    const std::string margin(eat_while(words, is_gap));
    // A block must not be left empty.
    code += (!is_magic(words) ? std::string(line) : margin.empty() ? "" : margin + "pass") + '\n';
  }
  return code;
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
    code += without_magics(cell);
  }
  return listing_of(*language, code);
}

}  // namespace minmoves
