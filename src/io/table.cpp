#include "io/table.hpp"

#include <fmt/core.h>

#include "files/input.hpp"
#include "io/json.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

constexpr std::size_t max_title_lines = 20;
constexpr std::size_t rows_that_make_an_index = 6;

bool is_blank(std::string_view line) { return trimmed(line).find_first_not_of(" \t,;") == npos; }

// A spreadsheet's #N/A, #DIV/0! or ##### is a broken cell, and no comment.
bool is_comment(std::string_view text) {
  if (!text.starts_with('#')) return false;
  const std::string_view cell = text.substr(0, text.find_first_of(",;\t "));
  const bool error_code =
      cell.find_first_not_of("#/0ABCDEFGHIJKLMNOPQRSTUVWXYZ") == cell.size() - 1 &&
      contains("!?", cell.substr(cell.size() - 1));
  const bool too_wide = cell.size() > 2 && cell.find_first_not_of('#') == npos &&
                        text.find_first_of(",;\t") == cell.size();
  return cell != "#N/A" && !error_code && !too_wide;
}

std::string_view without_comment(std::string_view line) {
  const std::size_t at = std::min(line.find('#'), line.size());
  return trimmed(is_comment(line.substr(at)) ? line.substr(0, at) : line);
}

// The line's value, if it has just one.
std::optional<Field> lone_field(std::string_view line) {
  const std::vector<Field> fields = split_fields(line);
  if (fields.size() == 1) return fields[0];
  if (fields.size() < 4 && parse_number(line)) return Field{Role::unlabelled, line};
  return std::nullopt;
}

// "sx =", with the value on the next line.
bool is_lone_label(std::string_view line) {
  return line.ends_with('=') && role_of(line) <= Role::answer;
}

bool is_lone_number(std::string_view line) {
  const auto field = lone_field(without_comment(line));
  return field && field->role != Role::other && parse_number(field->text);
}

bool is_good_row(std::string_view line) {
  const std::vector<Field> fields = split_fields(without_comment(line));
  return is_json_line(line) ||
         read_fields(std::span(fields).first(std::min<std::size_t>(fields.size(), 5)));
}

// "#,sx,sy,tx,ty" is a header, and so is a comment that puts the coordinates in another order.
std::optional<Header> header_in_comment(std::string_view line) {
  if (line.size() > 1 && contains(",;\t", line.substr(1, 1))) return find_header(line);
  auto header = find_header(trimmed(line.substr(1)));
  if (!header || header->fault()) return std::nullopt;
  const std::vector<Role>& roles = header->roles;
  const bool names_alone = *std::max_element(roles.begin(), roles.end()) <= Role::answer;
  return names_alone && !std::is_sorted(roles.begin(), roles.end()) ? header : std::nullopt;
}

}  // namespace

bool looks_like_row(std::string_view line) {
  return !line.starts_with('#') && (is_good_row(line) || is_lone_number(line) || find_header(line));
}

void Table::add_line(std::string_view line) {
  ++line_;
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (line.size() > max_line_bytes) {
    throw FileError(line_, "the line is longer than the limit of 16 MiB");
  }
  if (kind_ == headed) return add_headed(line);
  if (kind_ == opening) return add_first(line);
  if (kind_ == single) return add_single(line_, line);
  add_bare(line_, line);
}

void Table::add_first(std::string_view line) {
  const std::string_view text = trimmed(line);
  const bool comment = is_comment(text);
  const bool good = !comment && is_good_row(text);
  // Anything above the last header is its title, even what looks like a header too.
  if (auto header = good ? std::nullopt : comment ? header_in_comment(text) : find_header(line)) {
    if (preamble_.size() == 1 && is_lone_number(preamble_[0].text)) count_ = preamble_[0];
    header_ = std::move(header);
    row_line_ = line_;
    return;
  }
  if (header_) {
    if (is_blank(text)) return;
    begin_rows();
    return add_headed(line);
  }
  if (comment || (is_blank(text) && preamble_.empty())) return;
  const bool second_number =
      is_lone_number(text) && !preamble_.empty() && is_lone_number(preamble_.back().text);
  preamble_.push_back({line_, std::string(text)});
  if (good || second_number || preamble_.size() > max_title_lines) begin_rows();
}

void Table::begin_rows() {
  if (header_) {
    if (const auto fault = header_->fault()) throw FileError(row_line_, *fault);
    kind_ = headed;
    return;
  }
  // No header came, so the lines that were held back are rows after all.
  std::vector<Line> lines = std::exchange(preamble_, {});
  const auto lone = std::count_if(lines.begin(), lines.end(),
                                  [](const Line& line) { return is_lone_number(line.text); });
  const bool rows_follow = std::any_of(lines.begin(), lines.end(), [](const Line& line) {
    return split_fields(line.text).size() >= 4;
  });
  kind_ = lone > 0 && !rows_follow ? single : bare;
  if (lone > 0 && is_lone_number(lines[0].text) &&
      (rows_follow || (lines.size() == 1 && lines[0].text == "0"))) {
    count_ = lines[0];
    lines.erase(lines.begin());
  }
  for (const Line& line : lines) {
    kind_ == single ? add_single(line.number, line.text) : add_bare(line.number, line.text);
  }
}

void Table::add_headed(std::string_view line) {
  if (!cells_) {
    const std::string_view text = trimmed(line);
    // "#1" may be the name of a case.
    const bool named = text.size() > 1 && is_digit(text[1]) && header_->roles[0] == Role::other;
    if (is_blank(text) || is_rule(text) || (is_comment(text) && !named)) return;
    if (header_->separator == ' ' && !contains(line, "\"") && !named) line = without_comment(line);
    cells_.emplace(header_->separator);
    row_line_ = line_;
  }
  cells_->add_line(line);
  if (cells_->in_quotes()) {
    if (cells_->bytes() > max_line_bytes) {
      throw FileError(row_line_, "a quote opens here and is not closed within 16 MiB");
    }
    return;
  }
  const Cells cells = *std::exchange(cells_, std::nullopt);
  // Joined files repeat their header.
  if (cells.texts().empty() || (contains_any(line, {"sx", "SX"}) && find_header(line) == header_)) {
    return;
  }
  ++rows_seen_;
  header_->read_row(row_line_, cells, rows_);
}

void Table::add_single(std::size_t number, std::string_view line) {
  if (is_blank(line)) return column_.add_blank();
  line = without_comment(line);
  if (line.empty() || is_lone_label(line)) return;
  // Here a comma cannot separate. Anything but a number keeps its place, and spoils its query.
  const auto field = parse_number(line) ? std::nullopt : lone_field(line);
  column_.add_number(number, field.value_or(Field{Role::unlabelled, line}));
}

void Table::add_bare(std::size_t number, std::string_view line) {
  line = trimmed(line);
  if (!is_json_line(line)) line = without_comment(line);
  if (is_blank(line)) return;
  ++rows_seen_;
  if (may_be_indexed_) {
    const std::vector<Field> fields = split_fields(line);
    const bool from_one = counting_.empty() ? !fields.empty() && fields[0].text == "1"
                                            : split_fields(counting_[0].text)[0].text == "1";
    if (fields.size() == 5 && fields[0].role == Role::unlabelled &&
        fields[0].text == std::to_string(counting_.size() + (from_one ? 1 : 0))) {
      counting_.push_back({number, std::string(line)});
      if (counting_.size() < rows_that_make_an_index) return;
      throw FileError(counting_[0].number,
                      "the first of five columns counts up, so it may be an index or sx; add a "
                      "header, such as id,sx,sy,tx,ty or sx,sy,tx,ty,moves");
    }
    release();
    may_be_indexed_ = false;
  }
  read_bare(number, line);
}

void Table::release() {
  may_be_indexed_ = may_be_indexed_ && counting_.empty();
  for (const Line& line : std::exchange(counting_, {})) read_bare(line.number, line.text);
}

void Table::read_bare(std::size_t number, std::string_view line) {
  if (is_json_line(line)) return read_json_line(line, number, rows_);
  const std::vector<Field> fields = split_fields(line);
  const std::size_t size = fields.size();
  if (columns_ == 0 && size > 0 && is_letter(line[0]) && fields[0].role == Role::unlabelled &&
      !parse_number(fields[0].text)) {
    return rows_.refuse(
        number, excerpt(line) + " is not a query, nor a header that names sx, sy, tx and ty");
  }
  if (size < 4 || fields[0].role != Role::unlabelled) return rows_.add(number, fields);
  if (size > 5) {
    return rows_.refuse(
        number,
        fmt::format("the row has {} fields; more than 5 need a header that names sx, sy, tx and ty",
                    size));
  }
  if (columns_ == 0 && read_fields(fields)) {
    columns_ = size;
    const std::size_t at = line.find_first_of(",;\t");
    separator_ = at == npos ? ' ' : line[at];
  }
  // One field too many is how an unquoted 1,000 shows.
  // One too few is a missing answer, which only claims need, unless a cell between tabs is empty.
  if (columns_ != 0 && (size > columns_ || (size < columns_ && (rows_.want == Want::claims ||
                                                                contains(line, "\t\t"))))) {
    return rows_.refuse(
        number, fmt::format("the row has {} fields, but the rows above have {}", size, columns_));
  }
  rows_.add(number, fields);
}

void Table::finish() {
  if (kind_ == opening) begin_rows();
  release();
  if (kind_ == single) column_.finish();
  if (cells_) throw FileError(row_line_, "a quote opens here and is never closed");
  if (count_ && *parse_number(lone_field(without_comment(count_->text))->text) != rows_seen_) {
    throw FileError(count_->number, fmt::format("the count of queries is {}, but the file has {}",
                                                excerpt(count_->text), rows_seen_));
  }
}

std::optional<Layout> Table::plain_layout() const {
  if (kind_ == bare && columns_ != 0 && !may_be_indexed_) {
    return Layout{separator_, static_cast<int>(columns_) - 4, {0, 1, 2, 3}};
  }
  if (kind_ != headed || cells_ || header_->roles.size() < 4) return std::nullopt;
  Layout layout{header_->separator, static_cast<int>(header_->roles.size()) - 4, {}};
  for (std::size_t i = 0; i < 4; ++i) {
    if (header_->roles[i] >= Role::answer) return std::nullopt;
    layout.coordinate[i] = static_cast<int>(header_->roles[i]);
  }
  return layout;
}

void Table::skip(std::size_t rows) {
  line_ += rows;
  rows_seen_ += rows;
}

}  // namespace minmoves
