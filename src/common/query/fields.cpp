#include "common/query/fields.hpp"

#include "common/query/case_values.hpp"
#include "common/query/digits.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

bool is_quote(char c) { return c == '"' || c == '\''; }

// What a byte is between values.
enum class ByteKind : std::uint8_t { none, space, separator, opening, closing, may_start_gap };

constexpr auto byte_kinds = [] {
  std::array<ByteKind, 256> table{};
  const auto set = [&](std::string_view bytes, ByteKind kind) {
    for (const char c : bytes) table[static_cast<unsigned char>(c)] = kind;
  };
  set(" \t\r\n\v\f|", ByteKind::space);
  set(",;", ByteKind::separator);
  set("([{", ByteKind::opening);
  set(")]}", ByteKind::closing);
  set("-=\xC2\xE2\xEF", ByteKind::may_start_gap);
  return table;
}();

ByteKind kind_of_byte(char c) { return byte_kinds[static_cast<unsigned char>(c)]; }

// The length of the arrow, no-break space or wide comma at the front of `text`, or 0.
std::size_t gap_size(std::string_view text) {
  const std::size_t size = text.size();
  eat_any(text, {"->", "=>", "→", "\xC2\xA0", "，"});
  return size - text.size();
}

// The length of a "(1)" at the front of `text`, or 0. It may mean -1, so it must stay whole.
std::size_t accountants_size(std::string_view text) {
  if (!eat(text, "(")) return 0;
  const std::size_t digits = eat_while(text, is_digit).size();
  return digits > 0 && text.starts_with(')') ? digits + 2 : 0;
}

// Removes `name =`, `name:` or `"name":`, and returns Label::none if there is no such thing.
Label eat_label(std::string_view& text) {
  std::string_view rest = text;
  eat_while(rest, is_quote);
  if (rest.empty() || is_digit(rest[0])) return Label::none;
  const std::string_view name = eat_while(rest, is_word);
  eat_while(rest, is_quote);
  eat_while(rest, [](char c) { return is_space(c) || c == '\xC2' || c == '\xA0'; });
  const bool is_arrow = rest.size() > 1 && rest[0] == '=' && rest[1] == '>';
  if (name.empty() || rest.empty() || is_arrow || (rest[0] != '=' && rest[0] != ':'))
    return Label::none;
  text = {rest.data() + 1, rest.size() - 1};
  return label_of(name);
}

class Splitter {
 public:
  Splitter(std::vector<Field>& fields, bool commas_separate)
      : fields_(fields), commas_separate_(commas_separate) {}

  [[gnu::flatten]] void split(std::string_view text) {
    fields_.clear();
    while (!text.empty()) {
      const ByteKind kind = kind_of_byte(text[0]);
      if (kind == ByteKind::space) {
        text.remove_prefix(1);
        continue;
      }
      if (fields_.size() > max_fields) break;
      if (is_digit(text[0])) {
        add(eat_value(text));
      } else if (kind == ByteKind::none || kind == ByteKind::may_start_gap) {
        eat_other(text, kind);
      } else {
        eat_punctuation(text, kind);
      }
    }
    while (!fields_.empty() && fields_.back().text.empty()) fields_.pop_back();
  }

  // Whether a comma stood between two digits, where it may group thousands.
  bool split_between_digits() const { return split_between_digits_; }

 private:
  void eat_punctuation(std::string_view& text, ByteKind kind) {
    const std::size_t value_size = kind == ByteKind::opening ? accountants_size(text) : 0;
    if (value_size > 0) {
      add(text.substr(0, value_size));
    } else if (kind == ByteKind::separator) {
      // Two separators with no value between them hold an empty cell, which must keep its place.
      if (cell_is_empty_) add("");
      cell_is_empty_ = true;
    } else {
      depth_ += kind == ByteKind::opening ? 1 : -1;
    }
    text.remove_prefix(std::max<std::size_t>(value_size, 1));
  }

  void eat_other(std::string_view& text, ByteKind kind) {
    if (const std::size_t gap = kind == ByteKind::may_start_gap ? gap_size(text) : 0; gap > 0) {
      text.remove_prefix(gap);
    } else if (const Label label = eat_label(text); label != Label::none) {
      label_ = label == Label::input ? Label::none : label;
      values_left_ = holds_several(label_) ? 2 : 1;
      label_depth_ = depth_;
    } else if (const std::size_t close = is_quote(text[0]) ? text.find(text[0], 1) : npos;
               close != npos) {
      add(text.substr(1, close - 1));
      text.remove_prefix(close + 1);
    } else if (const std::string_view value = eat_value(text); !is_listed(value, "to from From")) {
      add(value);
    }
  }

  void add(std::string_view value) {
    // A label covers its own values, and all that stands in the brackets after it.
    if (values_left_ <= 0 && depth_ <= label_depth_) label_ = Label::none;
    --values_left_;
    Field& field = fields_.emplace_back();
    field.label = label_;
    field.text = value;
    cell_is_empty_ = false;
  }

  bool ends_value(std::string_view text, std::size_t at) {
    const ByteKind kind = kind_of_byte(text[at]);
    if (text[at] != ',')
      return kind == ByteKind::may_start_gap ? gap_size(text.substr(at)) > 0
                                             : kind != ByteKind::none;
    const bool before_digit = at + 1 < text.size() && is_digit(text[at + 1]);
    split_between_digits_ |= before_digit;
    return commas_separate_ || !before_digit;
  }

  std::string_view eat_value(std::string_view& text) {
    std::size_t size = digits_end(text, 1);
    while (size < text.size() && !ends_value(text, size)) size = digits_end(text, size + 1);
    const std::string_view value(text.data(), size);
    text.remove_prefix(size);
    return value;
  }

  std::vector<Field>& fields_;
  bool commas_separate_;
  bool split_between_digits_ = false;
  bool cell_is_empty_ = true;
  Label label_ = Label::none;
  int values_left_ = 0;
  int depth_ = 0;
  int label_depth_ = 0;
};

// As in `1 2 1,000`, where only one number could have its commas as separators. In `1,100,200,300`
// and `(1,2) (5,400)`, the other numbers show that commas separate.
bool has_doubtful_comma(std::span<const Field> fields) {
  const auto has_comma = [](const Field& field) { return contains(field.text, ","); };
  return fields.size() > 1 && std::count_if(fields.begin(), fields.end(), has_comma) == 1 &&
         parse_integer(std::find_if(fields.begin(), fields.end(), has_comma)->text);
}

// As in `1,000 2,000`. Nobody writes 000 for a coordinate, so that comma separates nothing.
std::size_t padded_pieces_in(std::span<const Field> fields) {
  std::size_t count = 0;
  for (const Field& field : fields) {
    for (std::size_t at = 0; (at = field.text.find(",0", at)) != npos; ++at)
      count += at + 2 < field.text.size() && is_digit(field.text[at + 2]) ? 1U : 0U;
  }
  return count;
}

}  // namespace

void split_fields(std::string_view text, std::vector<Field>& fields) {
  Splitter at_every_comma(fields, true);
  at_every_comma.split(text);
  // Keeping 1,000 together gives fewer fields.
  if (fields.size() < 4 || !at_every_comma.split_between_digits()) return;
  // What is still whole now stands in quotes, and stays whole.
  const std::size_t quoted_pieces = padded_pieces_in(fields);
  Splitter(fields, false).split(text);
  if (fields.size() < 4 && !has_doubtful_comma(fields) && padded_pieces_in(fields) == quoted_pieces)
    Splitter(fields, true).split(text);
}

std::vector<Field> split_fields(std::string_view text) {
  std::vector<Field> fields;
  split_fields(text, fields);
  return fields;
}

Result<Entry> read_fields(std::span<const Field> fields, Purpose purpose, std::size_t line) {
  CaseValues case_values;
  for (const Field& field : fields) case_values.add(field.label, field.text);
  auto entry = case_values.read(purpose, line);
  if (entry || fields.size() >= 4) return entry;
  if (has_doubtful_comma(fields)) {
    return error(entry.error().cause +
                     ": a comma there could group digits or separate numbers; leave it out, or put "
                     "a space after it",
                 line);
  }
  if (padded_pieces_in(fields) == 0) return entry;
  return error(entry.error().cause + ": a comma before a leading zero separates nothing", line);
}

}  // namespace minmoves
