#include "data/formats/opening.hpp"

#include "common/query/number.hpp"
#include "common/source/page.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

constexpr std::size_t max_title_lines = 20;

std::optional<Number> lone_number(std::string_view line) {
  const auto field = lone_field(without_comment(line));
  if (!field || field->label == Label::other) return std::nullopt;
  const auto number = parse_integer(field->text);
  return number && *number >= 0 ? std::optional(*number) : std::nullopt;
}

bool is_good_row(std::string_view line) {
  std::vector<Field> fields = split_fields(without_comment(line));
  fields.resize(std::min<std::size_t>(fields.size(), 5));
  return is_json_line(line) || read_fields(fields, Purpose::queries, 0);
}

// Excel's "sep=;".
bool names_separator(std::string_view line) {
  eat(line, "\"");
  return eat(line, "sep=") && line.size() <= 2;
}

// "#,sx,sy,tx,ty" is a header, and so is a comment that puts the columns in another order.
std::optional<Header> header_in_comment(std::string_view line) {
  if (line.size() > 1 && contains(",;\t", line.substr(1, 1))) return find_header(line);
  auto header = find_header(trimmed(line.substr(1)));
  if (!header || !header->check(0)) return std::nullopt;
  const std::vector<Label>& labels = header->labels;
  const auto is_one_value = [](Label label) { return is_coordinate(label) || is_answer(label); };
  const std::array usual{Label::sx, Label::sy, Label::tx, Label::ty};
  const bool only_names = std::all_of(labels.begin(), labels.end(), is_one_value);
  return only_names && !std::equal(usual.begin(), usual.end(), labels.begin()) ? header
                                                                               : std::nullopt;
}

}  // namespace

bool is_blank(std::string_view line) {
  line = trimmed(line);
  if (is_bare_fence(line)) return true;
  return std::all_of(line.begin(), line.end(),
                     [](char c) { return is_gap(c) || c == ',' || c == ';'; });
}

bool is_comment(std::string_view text) {
  if (!text.starts_with('#')) return false;
  const std::string_view cell = text.substr(0, text.find_first_of(",;\t "));
  const bool is_error_code =
      cell.find_first_not_of("#/0ABCDEFGHIJKLMNOPQRSTUVWXYZ") == cell.size() - 1 &&
      (cell.ends_with('!') || cell.ends_with('?'));
  const bool is_too_wide = cell.size() > 2 && cell.find_first_not_of('#') == npos &&
                           text.find_first_of(",;\t") == cell.size();
  return cell != "#N/A" && !is_error_code && !is_too_wide;
}

std::string_view without_comment(std::string_view line) {
  const std::size_t at = line.find('#');
  return trimmed(at != npos && is_comment(line.substr(at)) ? line.substr(0, at) : line);
}

std::optional<Field> lone_field(std::string_view line) {
  const std::vector<Field> fields = split_fields(line);
  if (fields.size() == 1) return fields[0];
  if (fields.size() < 4 && parse_integer(line)) return Field{Label::none, line};
  return std::nullopt;
}

bool is_json_line(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  return rest.empty() || rest.starts_with('[') || rest.starts_with('{') || rest == "}" ||
         rest == "]" || rest.find('"') != npos;
}

bool looks_like_row(std::string_view line) {
  return !line.starts_with('#') &&
         (is_good_row(line) || lone_number(line) || names_separator(line) || find_header(line));
}

bool Opening::add(std::size_t number, std::string_view line) {
  std::vector<Line>& held = outcome_.rows;
  const std::string_view text = trimmed(line);
  if (held.empty() && names_separator(text)) return false;
  const bool comment = is_comment(text);
  const bool good_row = !comment && is_good_row(text);
  // Anything above the last header is its title, even what looks like a header too.
  if (auto header = good_row  ? std::nullopt
                    : comment ? header_in_comment(text)
                              : find_header(line)) {
    if (held.size() == 1) take_count(held[0]);
    held.clear();
    outcome_.header = std::move(header);
    outcome_.header_line = number;
    return false;
  }
  if (is_blank(text) && held.empty()) return false;
  if (comment && !outcome_.header) return false;
  const bool second_number = lone_number(text) && !held.empty() && lone_number(held.back().text);
  held.push_back({number, std::string(line)});
  return outcome_.header || good_row || second_number || held.size() > max_title_lines;
}

void Opening::take_count(const Line& line) {
  outcome_.count = lone_number(line.text);
  outcome_.count_line = line.number;
}

Opening::Outcome Opening::finish() {
  std::vector<Line>& held = outcome_.rows;
  if (outcome_.header || held.empty()) return std::move(outcome_);
  const auto is_number = [](const Line& line) { return lone_number(line.text).has_value(); };
  const auto is_row = [](const Line& line) { return split_fields(line.text).size() >= 4; };
  const bool has_rows = std::any_of(held.begin(), held.end(), is_row);
  const bool counts_no_rows = held.size() == 1 && trimmed(held[0].text) == "0";
  outcome_.one_number_a_line = !has_rows && std::any_of(held.begin(), held.end(), is_number);
  if (is_number(held[0]) && (has_rows || counts_no_rows)) {
    take_count(held[0]);
    held.erase(held.begin());
  }
  return std::move(outcome_);
}

}  // namespace minmoves
