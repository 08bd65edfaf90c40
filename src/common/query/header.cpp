#include "common/query/header.hpp"

#include <fmt/format.h>

#include "common/query/case_values.hpp"
#include "common/query/digits.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// Where the quote that opens at `open` closes, or npos. A doubled quote is part of the text.
std::size_t closing_quote(std::string_view row, std::size_t open) {
  for (std::size_t at = digits_end(row, open + 1); at < row.size(); ++at) {
    if (row[at] != '"') continue;
    if (at + 1 == row.size() || row[at + 1] != '"') return at;
    ++at;
  }
  return npos;
}

// Brackets may hold a remark, as in "sx (start)", or say what the column holds, as in "(sx, sy)".
Label label_of_heading(std::string_view cell) {
  const std::size_t open = std::min(cell.find_first_of("(["), cell.size());
  const std::string_view brackets = cell.substr(open);
  const bool lists_coordinates = contains_any(brackets, {"sx", "tx"}) && contains(brackets, ",");
  return label_of(lists_coordinates ? brackets : cell.substr(0, open));
}

}  // namespace

bool split_cells(std::string_view row, char separator, std::vector<std::string_view>& cells) {
  cells.clear();
  const auto separates = [&](char c) {
    return c == separator || (separator == ' ' && is_space(c));
  };
  const auto is_padding = [&](char c) {
    return is_space(c) && (separator == ' ' || c != separator);
  };
  std::size_t count = 0;
  for (std::size_t at = 0; at <= row.size() && count++ <= max_fields; ++at) {
    while (at < row.size() && is_padding(row[at])) ++at;
    const std::size_t begin = at;
    const bool is_quoted = at < row.size() && row[at] == '"';
    const std::size_t close = is_quoted ? closing_quote(row, at) : at;
    if (close == npos) return false;
    at = is_quoted ? close + 1 : at;
    for (at = digits_end(row, at); at < row.size() && !separates(row[at]);)
      at = digits_end(row, at + 1);
    std::string_view cell = trimmed({row.data() + begin, at - begin});
    // Text after the closing quote keeps the cell from being a number.
    if (is_quoted && cell.size() == close + 1 - begin)
      cell = trimmed({cell.data() + 1, cell.size() - 2});
    cells.emplace_back(cell.data(), cell.size());
  }
  while (!cells.empty() && cells.size() <= max_fields && cells.back().empty()) cells.pop_back();
  return true;
}

Result<> Header::check(std::size_t line) const {
  const auto missing = missing_coordinate(labels);
  if (missing) return error(fmt::format("the header has no column for {}", *missing), line);
  return {};
}

Result<Entry> Header::read_row(std::span<const std::string_view> cells, Purpose purpose,
                               std::size_t line) const {
  if (cells.size() > max_fields) {
    return error("the row has more than the limit of 4,096 cells", line);
  }
  const bool ends_in_words = separator == ' ' && labels.back() == Label::other;
  if (cells.size() > labels.size() && !ends_in_words) {
    return error(
        fmt::format("the row has {} cells, but the header has {}", cells.size(), labels.size()),
        line);
  }
  CaseValues case_values;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i >= cells.size()) {
      if (is_answer(labels[i])) case_values.add(labels[i], "");
    } else if (labels[i] == Label::other && labels_sums(cells[i])) {
      return error(excerpt(cells[i]) +
                       " labels a row of sums, which is no query; delete the row, or rename it",
                   line);
    } else if (holds_several(labels[i])) {
      case_values.add_text(labels[i], cells[i]);
    } else {
      case_values.add(labels[i], cells[i]);
    }
  }
  return case_values.read(purpose, line);
}

std::optional<Header> find_header(std::string_view line) {
  std::optional<Header> best;
  std::ptrdiff_t most_known = 1;
  std::vector<std::string_view> cells;
  for (const char separator : {'\t', ';', ',', '|', ' '}) {
    split_cells(line, separator, cells);
    Header header{separator, {}};
    bool holds_values = false;
    for (const std::string_view cell : cells) {
      const Label label = label_of_heading(cell);
      header.labels.push_back(label);
      const bool is_labelled_value =
          separator == ' ' && is_known(label) && contains_any(cell, {":", ",", "$"});
      holds_values = holds_values || cell == "=" || is_labelled_value;
    }
    const auto& labels = header.labels;
    const auto known = std::count_if(labels.begin(), labels.end(), is_known);
    const bool names_most_coordinates =
        std::count_if(labels.begin(), labels.end(), is_coordinate) >= 3;
    if (known > most_known && !holds_values && (names_most_coordinates || header.check(0))) {
      most_known = known;
      best = std::move(header);
    }
  }
  return best;
}

bool labels_sums(std::string_view cell) {
  // Every name in a long table comes here, and its first letter clears nearly all.
  const char first = cell.empty() ? ' ' : static_cast<char>(cell[0] | ' ');
  if (first != 't' && first != 's' && first != 'g') return false;
  return is_listed(folded(cell), "total totals subtotal grandtotal sum sums");
}

bool is_underline(std::string_view line) {
  return line.find_first_not_of(" \t|:-+") == npos && contains(line, "-");
}

}  // namespace minmoves
