// Tables that name their columns.
#pragma once

#include "common/query/fields.hpp"

namespace minmoves {

// Replaces `cells` with those of a row: trimmed, unquoted, and without the empty ones at the end.
// A space as separator stands for any run of white space. Returns false if a quote is still open.
bool split_cells(std::string_view row, char separator, std::vector<std::string_view>& cells);

struct Header {
  char separator = ' ';
  std::vector<Label> labels;

  bool operator==(const Header&) const = default;

  // Fails if a coordinate has no column.
  Result<> check(std::size_t line) const;

  Result<Entry> read_row(std::span<const std::string_view> cells, Purpose purpose,
                         std::size_t line) const;
};

// A line is a header if it names coordinates, or an input and an answer, and holds no values.
std::optional<Header> find_header(std::string_view line);

// "Total" or the like, which a spreadsheet writes before its row of sums.
bool labels_sums(std::string_view cell);

// What Markdown puts under a header.
bool is_underline(std::string_view line);

}  // namespace minmoves
