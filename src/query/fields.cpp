#include "query/fields.hpp"

#include "query/record.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

bool is_quote(char c) { return c == '"' || c == '\''; }
bool opens(char c) { return c == '(' || c == '[' || c == '{'; }
bool closes(char c) { return c == ')' || c == ']' || c == '}'; }

// The length of the punctuation between values at the front of `text`, other than a comma or a
// semicolon; or 0.
std::size_t gap_size(std::string_view text) {
  const char c = text[0];
  if (is_space(c) || opens(c) || closes(c) || c == '|') return 1;
  if (is_word(c)) return 0;
  for (const std::string_view gap : {"->", "=>", "→", "\xC2\xA0", "，"}) {
    if (text.starts_with(gap)) return gap.size();
  }
  return 0;
}

// The length of a "(1)" at the front of `text`, or 0. It may mean -1, so it must stay whole.
std::size_t accountants_size(std::string_view text) {
  if (!eat(text, "(")) return 0;
  const std::size_t digits = eat_while(text, is_digit).size();
  return digits > 0 && text.starts_with(')') ? digits + 2 : 0;
}

// Removes `name =`, `name:` or `"name":`.
std::optional<Label> eat_label(std::string_view& text) {
  std::string_view rest = text;
  eat_while(rest, is_quote);
  if (rest.empty() || is_digit(rest[0])) return std::nullopt;
  const std::string_view name = eat_while(rest, is_word);
  eat_while(rest, is_quote);
  do {
    eat_while(rest, is_space);
  } while (eat(rest, "\xC2\xA0"));
  if (name.empty() || rest.starts_with("=>") || !(eat(rest, "=") || eat(rest, ":"))) {
    return std::nullopt;
  }
  text = rest;
  return label_of(name);
}

class Splitter {
 public:
  Splitter(std::vector<Field>& fields, bool commas_separate)
      : fields_(fields), commas_separate_(commas_separate) {}

  void split(std::string_view text) {
    fields_.clear();
    // Two separators with no value between them hold an empty cell, which must keep its place.
    bool cell_is_empty = true;
    while (!text.empty() && fields_.size() <= max_fields) {
      if (text[0] == ',' || text[0] == ';') {
        if (cell_is_empty) add("");
        cell_is_empty = true;
        text.remove_prefix(1);
      } else if (const std::size_t size = accountants_size(text); size > 0) {
        add(text.substr(0, size));
        text.remove_prefix(size);
        cell_is_empty = false;
      } else if (const std::size_t gap = gap_size(text); gap > 0) {
        note_bracket(text[0]);
        text.remove_prefix(gap);
      } else if (const auto label = eat_label(text)) {
        label_ = *label == Label::input ? Label::none : *label;
        values_left_ = holds_several(label_) ? 2 : 1;
        label_depth_ = depth_;
      } else {
        const std::string_view value = eat_value(text);
        if (value != "to" && value != "from" && value != "From") add(value);
        cell_is_empty = false;
      }
    }
    while (!fields_.empty() && fields_.back().text.empty()) fields_.pop_back();
  }

  // Whether a comma stood between two digits, where it may group thousands.
  bool split_between_digits() const { return split_between_digits_; }

 private:
  void note_bracket(char c) {
    if (opens(c)) ++depth_;
    if (closes(c)) --depth_;
  }

  void add(std::string_view value) {
    // A label covers its own values, and all that stands in the brackets after it.
    if (values_left_ <= 0 && depth_ <= label_depth_) label_ = Label::none;
    if (label_ == Label::none) label_depth_ = INT32_MAX;
    --values_left_;
    fields_.push_back({label_, value});
  }

  std::string_view eat_value(std::string_view& text) {
    if (const std::size_t close = is_quote(text[0]) ? text.find(text[0], 1) : npos; close != npos) {
      const std::string_view value = text.substr(1, close - 1);
      text.remove_prefix(close + 1);
      return value;
    }
    std::size_t size = 1;
    for (; size < text.size(); ++size) {
      if (is_digit(text[size])) continue;
      if (text[size] == ';' || gap_size(text.substr(size)) > 0) break;
      if (text[size] != ',') continue;
      const bool before_digit = size + 1 < text.size() && is_digit(text[size + 1]);
      split_between_digits_ |= before_digit;
      if (commas_separate_ || !before_digit) break;
    }
    const std::string_view value = text.substr(0, size);
    text.remove_prefix(size);
    return value;
  }

  std::vector<Field>& fields_;
  bool commas_separate_;
  bool split_between_digits_ = false;
  Label label_ = Label::none;
  int values_left_ = 0;
  int depth_ = 0;
  int label_depth_ = 0;
};

}  // namespace

void split_fields(std::string_view text, std::vector<Field>& fields) {
  Splitter at_every_comma(fields, true);
  at_every_comma.split(text);
  // Keeping 1,000 together gives fewer fields, so it can give four only where there are more.
  if (fields.size() <= 4 || !at_every_comma.split_between_digits()) return;
  thread_local std::vector<Field> grouped;
  Splitter(grouped, false).split(text);
  if (grouped.size() >= 4) fields = grouped;
}

std::vector<Field> split_fields(std::string_view text) {
  std::vector<Field> fields;
  split_fields(text, fields);
  return fields;
}

Result<Entry> read_fields(std::span<const Field> fields, Purpose purpose, std::size_t line) {
  Record record;
  for (const Field& field : fields) record.add(field.label, field.text);
  return record.read(purpose, line);
}

}  // namespace minmoves
