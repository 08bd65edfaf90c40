#include "data/claims/text_tables.hpp"

#include "common/query/header.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

bool is_numbers_alone(std::string_view line) {
  return !line.empty() && line.find_first_not_of("0123456789-,;| \t") == npos &&
         !is_underline(line);
}

// Whether the line is a row of the table with this header.
bool continues(const Header& header, std::string_view line) {
  if (header.separator == '|') return contains(line, "|");
  const bool starts_with_name = header.labels[0] == Label::other && header.separator != ' ' &&
                                count_of(line, header.separator) + 1 >= header.labels.size();
  return !line.empty() && (is_digit(line[0]) || line[0] == '-' || starts_with_name);
}

std::optional<Header> header_in_text(std::string_view line) {
  if (line.size() > 500 || !contains_any(folded(line), {"sx", "start", "input"}))
    return std::nullopt;
  if (!contains(line, "|") && contains_any(line, {"(", "=", "#"})) return std::nullopt;
  std::string_view words = line;
  eat_while(words, std::not_fn(is_letter));
  if (opens_a_trace(eat_while(words, is_letter))) return std::nullopt;
  auto header = find_header(line);
  // Between spaces, the names may as well be words of a sentence.
  const bool is_sentence =
      header && header->separator == ' ' &&
      std::count(header->labels.begin(), header->labels.end(), Label::other) > 1;
  return is_sentence ? std::nullopt : header;
}

// The labels of a line of as many names as there are numbers below it, or none.
std::vector<Label> names_above(std::string_view line, std::string_view numbers) {
  const std::size_t at = numbers.find_first_of("|,;\t");
  std::vector<std::string_view> names;
  std::vector<std::string_view> values;
  split_cells(line, at == npos ? ' ' : numbers[at], names);
  split_cells(numbers, at == npos ? ' ' : numbers[at], values);
  if (names.size() != values.size() || line.ends_with(':') || line.ends_with('.')) return {};
  std::vector<Label> labels(names.size());
  std::transform(names.begin(), names.end(), labels.begin(), label_of);
  return labels;
}

}  // namespace

FoundClaims find_text_tables(std::string_view plain, Purpose purpose) {
  FoundClaims found;
  std::optional<Header> header;
  std::string_view above;  // the line above the lines of numbers
  std::vector<std::string_view> cells;
  while (!plain.empty()) {
    const std::string_view line = trimmed(eat_line(plain));
    if (is_underline(line)) continue;
    if (auto next_header = header_in_text(line)) {
      header = std::move(next_header);
    } else if (header && continues(*header, line) && (header->check(0) || is_numbers_alone(line))) {
      split_cells(line, header->separator, cells);
      if (line.find_first_of("0123456789") != npos)
        found.push_back({line, header->read_row(cells, purpose, 0)});
    } else if (!is_numbers_alone(line)) {
      header.reset();
      above = line;
    } else if (auto entry = read_fields(split_fields(line), purpose, 0)) {
      const std::vector<Label> names = names_above(above, line);
      entry->is_bare_row = true;
      if (names.empty()) found.push_back({line, std::move(entry)});
      if (!names.empty() && is_answer(names.back())) {
        found.push_back({line, error("the header of this table does not name sx, sy, tx and ty", 0,
                                     Error::other_shape)});
      }
    }
  }
  return found;
}

}  // namespace minmoves
