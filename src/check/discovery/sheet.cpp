#include "check/discovery/sheet.hpp"

#include <fmt/format.h>

#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

using Cells = std::vector<std::string>;

// Removes a row from the text. Only a quote that opens a cell can hide a separator or a line break.
// Gives nothing if that quote is never closed.
std::optional<Cells> eat_row(std::string_view& text, char separator) {
  const auto is_in_cell = [&](char c) { return c != separator && c != '\n' && c != '\r'; };
  Cells cells;
  do {
    std::string& cell = cells.emplace_back();
    eat_while(text, [](char c) { return c == ' '; });
    for (bool is_first = true; eat(text, "\""); is_first = false) {
      if (!is_first) cell += '"';  // it was doubled
      cell += eat_while(text, [](char c) { return c != '"'; });
      if (!eat(text, "\"")) return std::nullopt;
    }
    cell += eat_while(text, is_in_cell);
    // Code keeps the indentation of its first line.
    cell = replaced(replaced(cell, "\r\n", "\n"), "\r", "\n");
    if (!contains(trimmed(cell), "\n")) cell = trimmed(cell);
  } while (eat(text, {&separator, 1}));
  eat_any(text, {"\r\n", "\r", "\n"});
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

// Removes what stands above the header, as a title or Excel's `sep=;` does, and gives the
// separator. The header is the first row with several cells.
char skip_to_header(std::string_view& text) {
  for (std::string_view rest = text; !rest.empty(); eat_row(rest, ',')) {
    const auto width = [&](char separator) {
      std::string_view row = rest;
      return eat_row(row, separator).value_or(Cells()).size();
    };
    const char best =
        std::max({',', ';', '\t'}, [&](char a, char b) { return width(a) < width(b); });
    if (width(best) <= 1) continue;
    text = rest;
    return best;
  }
  return ',';
}

// A question may have several lines, and two may read the same.
Cells as_distinct_names(Cells names) {
  for (auto name = names.begin(); name != names.end(); ++name) {
    *name = trimmed(replaced(*name, "\n", " "));
    if (name->empty() || std::find(names.begin(), name, *name) != name)
      *name = joined({*name, fmt::format("(column {})", name - names.begin() + 1)}, " ");
  }
  return names;
}

std::string trouble_with(const std::optional<Cells>& cells, std::size_t width) {
  if (!cells) return "a quote opens there and is never closed, so no further row could be read";
  if (cells->size() > width)
    return fmt::format("the row has {} cells, but the header has {}", cells->size(), width);
  return joined(*cells, "").find('\0') != npos ? "the row holds a zero byte" : "";
}

using Column = std::optional<std::size_t>;

// The column whose name, in lower case and without punctuation, comes first in the list.
Column column_among(std::string_view names, const Sheet& sheet) {
  for (const std::string_view name : split(names, ' ')) {
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
      if (folded(sheet.columns[column]) == name) return column;
    }
  }
  return std::nullopt;
}

Column column_named(const std::string& name, const Sheet& sheet) {
  const auto column = std::find(sheet.columns.begin(), sheet.columns.end(), name);
  return column == sheet.columns.end() ? Column() : column - sheet.columns.begin();
}

// That of --field, or else the one that holds solvers.
Result<std::size_t> column_of_answers(const Sheet& sheet, const std::string& field) {
  MemberNames with_solvers;
  for (std::size_t column = 0; column < sheet.columns.size() && field.empty(); ++column) {
    const auto holds_solver = [&](const Sheet::Row& row) {
      return row.trouble.empty() && answer_holds_solver(row.cells[column]);
    };
    if (std::any_of(sheet.rows.begin(), sheet.rows.end(), holds_solver))
      with_solvers.insert(sheet.columns[column]);
  }
  if (with_solvers.size() > 1) return error(question_between(with_solvers));
  const std::string name = with_solvers.empty() ? field : *with_solvers.begin();
  const bool is_teachers = field.empty() && folded(name).starts_with("rightanswer");
  if (const Column column = column_named(name, sheet); column && !is_teachers) return *column;
  return error(question_for_field(field.empty() ? "a column with a minMoves" : field,
                                  {sheet.columns.begin(), sheet.columns.end()}));
}

}  // namespace

Result<Sheet> sheet_in(std::string_view text) {
  const char* line_counted_to = text.data();
  std::size_t line = 1;
  const auto current_line = [&] {
    const std::string_view passed(std::exchange(line_counted_to, text.data()), text.data());
    return line += count_of(replaced(replaced(passed, "\r\n", "\n"), "\r", "\n"), '\n');
  };
  const char separator = skip_to_header(text);
  const std::size_t line_of_header = current_line();
  const Cells header = eat_row(text, separator).value_or(Cells());
  if (header.empty()) return error("it has no header that names its columns", line_of_header);
  if (std::any_of(header.begin(), header.end(), answer_holds_solver))
    return error("the sheet needs a header that names its columns", line_of_header);

  Sheet sheet{"a sheet of answers", as_distinct_names(header), {}};
  while (!text.empty()) {
    const std::size_t first_line = current_line();
    const std::optional<Cells> cells = eat_row(text, separator);
    if (cells && cells->empty()) continue;
    sheet.rows.push_back({first_line, cells.value_or(Cells()), trouble_with(cells, header.size())});
    sheet.rows.back().cells.resize(header.size());
  }
  return sheet;
}

std::optional<Sheet> sheet_in(const JsonNode& item) {
  if (item.kind != JsonNode::array || !has(item, "response1")) return std::nullopt;
  Sheet sheet{"Moodle's responses", {}, {}};
  for (const JsonNode& member : item.front()) sheet.columns.emplace_back(member.key);
  for (const JsonNode& object : item) {
    Sheet::Row& row = sheet.rows.emplace_back(Sheet::Row{object.line, Cells(sheet.columns.size())});
    for (const JsonNode& member : object) {
      if (const Column column = column_named(std::string(member.key), sheet))
        row.cells[*column] = text_of(member);
    }
  }
  return sheet;
}

Result<AnswerRecords> records_of(const Sheet& sheet, const RecordOptions& options) {
  const Result<std::size_t> of_answers = column_of_answers(sheet, options.field);
  if (!of_answers) return failed(of_answers.error());
  // A column `ID` may only count the responses, so it comes last.
  const Column of_ids =
      column_among("studentid studentnumber idnumber emailaddress email username id", sheet);
  const Column of_names = column_among("fullname name studentname student yourname", sheet);
  const Column of_first_names = of_names ? Column() : column_among("firstname", sheet);
  const Column of_last_names = of_names ? of_names : column_among("lastname surname", sheet);

  AnswerRecords read{{},
                     fmt::format("{}, with the answers in {}", sheet.form,
                                 shell_word(sheet.columns[*of_answers]))};
  if (!of_ids && !of_last_names && options.keep.empty())
    read.form += "; no column is known to name the student, so copy one to the rows with --keep";
  for (const Sheet::Row& row : sheet.rows) {
    const auto cell = [&](Column column) { return column ? row.cells[*column] : ""; };
    AnswerRecord record{row.line, Ids::students, cell(of_ids), "", {}, {row.cells[*of_answers]},
                        true};
    record.student = joined({cell(of_first_names), cell(of_last_names)}, " ");
    if (is_one_of(trimmed(row.cells[*of_answers]), {"", "-"})) record.answers = {blank_answer()};
    if (!row.trouble.empty())
      record.answers = {error(fmt::format("line {}: {}", row.line, row.trouble))};
    for (const std::string& name : options.keep) {
      const Column column = column_named(name, sheet);
      record.kept.push_back(column ? std::optional(cell(column)) : std::nullopt);
    }
    read.records.push_back(std::move(record));
  }
  return read;
}

}  // namespace minmoves
