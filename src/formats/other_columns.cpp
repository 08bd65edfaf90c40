#include "formats/other_columns.hpp"

#include "formats/opening.hpp"
#include "source/lexer.hpp"

namespace minmoves {
namespace {

struct ColumnName {
  std::string_view text;
  Label label;
};

// The cells of a header, or else the keys and labels of a row.
std::vector<ColumnName> names_on(std::string_view line) {
  std::vector<ColumnName> names;
  if (is_json_line(line) && line.starts_with('[') && !contains(line, ":")) {
    eat_while(line, [](char c) { return c == '['; });
    chop_while(line, [](char c) { return c == ']' || c == ','; });
  }
  if (const auto header = find_header(line)) {
    std::vector<std::string_view> cells;
    split_cells(line, header->separator, cells);
    // A Markdown table has a bar at its left edge.
    for (std::size_t i = line.starts_with('|') ? 1 : 0; i < cells.size(); ++i)
      names.push_back({cells[i], header->labels[i]});
    return names;
  }
  const Tokens t(line, syntax::c);
  for (std::size_t at = 0; at < t.size(); ++at) {
    const std::string_view name = t[at].is_word() ? t[at].text : t[at].contents();
    const bool is_key = t[at + 1].is_any(": =") && !name.empty() && !is_digit(name[0]);
    if (is_key && !is_listed(name, "x y sep")) names.push_back({name, label_of(name)});
  }
  return names;
}

}  // namespace

std::optional<std::string> other_column_of(Input& input) {
  std::optional<Label> answer;
  std::vector<char> storage;
  for (std::string_view block; !(block = input.lines(storage)).empty();) {
    while (!block.empty()) {
      std::string_view line = eat_line(block);
      chop(line, "\r");
      if (line.starts_with("# ") || std::none_of(line.begin(), line.end(), is_letter)) continue;
      for (const auto& [text, label] : names_on(line)) {
        if (is_answer(label) && !answer) answer = label;
        if (!names_query(label) && label != answer && folded(text) != "route")
          return std::string(text);
      }
    }
  }
  return std::nullopt;
}

}  // namespace minmoves
