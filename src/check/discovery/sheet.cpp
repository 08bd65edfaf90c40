#include "check/discovery/sheet.hpp"

#include <fmt/format.h>

#include "check/discovery/model_answer.hpp"
#include "common/query/header.hpp"
#include "common/source/page.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

struct SheetRow {
  std::size_t line;
  std::string_view text;
};

// A line break between quotes ends no row.
Result<std::vector<SheetRow>> rows_of(std::string_view text) {
  std::vector<SheetRow> rows;
  std::size_t quotes = 0;
  for (std::size_t line = 1; !text.empty(); ++line) {
    const std::string_view part = eat_line(text);
    if (quotes % 2 == 0 && is_bare_fence(part)) continue;
    if (quotes % 2 == 0) rows.push_back({line, part});
    rows.back().text = {rows.back().text.data(), part.data() + part.size()};
    quotes += count_of(part, '"');
  }
  if (quotes % 2 == 1) return error("a quote opens here and is never closed", rows.back().line);
  return rows;
}

std::vector<std::string> cells_of(std::string_view row, char separator) {
  std::vector<std::string_view> trimmed_cells;
  split_cells(row, separator, trimmed_cells);
  std::vector<std::string> cells;
  for (const std::string_view cell : trimmed_cells) {
    // Code keeps the indentation of its first line.
    std::string_view before(row.data(), cell.data());
    const std::string_view margin = chop_while(before, is_gap);
    const bool is_code = contains(cell, "\n");
    cells.push_back(std::string(is_code ? margin : "") + replaced(cell, "\"\"", "\""));
  }
  return cells;
}

// The header is the first row with several cells, since a title or Excel's `sep=;` may stand above
// it.
std::pair<std::size_t, char> header_and_separator(const std::vector<SheetRow>& rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto width = [&](char separator) { return cells_of(rows[i].text, separator).size(); };
    const char best =
        std::max({',', ';', '\t'}, [&](char a, char b) { return width(a) < width(b); });
    if (width(best) > 1) return {i, best};
  }
  return {0, ','};
}

}  // namespace

Result<std::string> sheet_as_json(std::string_view text) {
  const auto rows = rows_of(text);
  if (!rows) return failed(rows.error());
  if (rows->empty()) return error("it is empty");
  const auto [header, separator] = header_and_separator(*rows);
  std::vector<std::string> names = cells_of((*rows)[header].text, separator);
  for (auto name = names.begin(); name != names.end(); ++name) {
    if (answer_holds_solver(*name))
      return error("the sheet needs a header that names its columns", (*rows)[header].line);
    // A question may have several lines, and two may read the same.
    *name = trimmed(replaced(replaced(*name, "\r", ""), "\n", " "));
    if (name->empty() || std::find(names.begin(), name, *name) != name)
      *name = joined({*name, fmt::format("(column {})", name - names.begin() + 1)}, " ");
  }

  std::vector<std::string> objects;
  for (const SheetRow& row : std::span(*rows).subspan(header + 1)) {
    std::vector<std::string> cells = cells_of(row.text, separator);
    if (cells.empty()) continue;
    if (cells.size() > names.size())
      return error(
          fmt::format("the row has {} cells, but the header has {}", cells.size(), names.size()),
          row.line);
    cells.resize(names.size());
    for (std::size_t i = 0; i < names.size(); ++i)
      cells[i] = json_string(names[i]) + ':' + json_string(cells[i]);
    objects.push_back('{' + joined(cells, ",") + '}');
  }
  return '[' + joined(objects, ",") + ']';
}

}  // namespace minmoves
