#include "query/query.hpp"

#include <fmt/core.h>

#include "text/strings.hpp"

namespace minmoves {
namespace {

// Removes one piece of punctuation that stands between values, other than a comma or a semicolon.
bool eat_gap(std::string_view& text) {
  return !text.empty() && !is_digit(text[0]) &&
         eat_any(text, {" ", "\t", "\r", "\n", "(", ")", "[", "]", "{", "}", "|", "->", "=>", "→",
                        "\xC2\xA0", "，"});
}

// Removes `name =`, `name:` or `"name":`.
std::optional<Role> eat_label(std::string_view& text) {
  std::string_view rest = text;
  eat_any(rest, {"\"", "'"});
  const std::string_view name = eat_while(rest, is_word);
  if (name.empty() || is_digit(name[0])) return std::nullopt;
  eat_any(rest, {"\"", "'"});
  while (eat_any(rest, {" ", "\t", "\n", "\xC2\xA0"})) {
  }
  if (!eat_any(rest, {"=", ":"})) return std::nullopt;
  text = rest;
  return role_of(name);
}

std::string_view eat_value(std::string_view& text, bool commas_separate) {
  const std::size_t close = text[0] == '"' || text[0] == '\'' ? text.find(text[0], 1) : 0;
  if (close != 0 && close != npos) {
    const std::string_view value = text.substr(1, close - 1);
    text.remove_prefix(close + 1);
    return value;
  }
  std::size_t size = 1;
  for (; size < text.size(); ++size) {
    std::string_view rest = text.substr(size);
    if (rest[0] == ';' || eat_gap(rest)) break;
    if (rest[0] == ',' && (commas_separate || rest.size() == 1 || !is_digit(rest[1]))) break;
  }
  const std::string_view value = text.substr(0, size);
  text.remove_prefix(size);
  return value;
}

std::vector<Field> split_fields(std::string_view text, bool commas_separate) {
  std::vector<Field> fields;
  fields.reserve(5);
  Role role = Role::unlabelled;
  // Two separators with no value between them hold an empty cell, which must keep its place.
  bool cell_is_empty = true;
  while (!text.empty() && fields.size() <= max_fields) {
    if (eat_any(text, {",", ";"})) {
      if (cell_is_empty) fields.push_back({role, ""});
      cell_is_empty = true;
    } else if (eat_gap(text)) {
      continue;
    } else if (const auto label = eat_label(text)) {
      if (*label != Role::input) role = *label;
    } else {
      // The label of "start = (1, 2)" covers two values.
      const auto [now, next] = role == Role::start    ? std::pair(Role::sx, Role::sy)
                               : role == Role::target ? std::pair(Role::tx, Role::ty)
                                                      : std::pair(role, Role::unlabelled);
      fields.push_back({now, eat_value(text, commas_separate)});
      role = next;
      cell_is_empty = false;
    }
  }
  while (!fields.empty() && fields.back().text.empty()) fields.pop_back();
  return fields;
}

}  // namespace

Role role_of(std::string_view label) {
  if (label.size() > 40) return Role::other;
  const std::string name = folded(label);
  if (is_one_of(name, {"sx", "startx"})) return Role::sx;
  if (is_one_of(name, {"sy", "starty"})) return Role::sy;
  if (is_one_of(name, {"tx", "targetx"})) return Role::tx;
  if (is_one_of(name, {"ty", "targety"})) return Role::ty;
  if (name == "start") return Role::start;
  if (name == "target") return Role::target;
  if (is_one_of(name, {"input", "inputs", "in", "args", "query"})) return Role::input;
  const bool answer = name.starts_with("expect") ||
                      is_one_of(name, {"moves", "minmoves", "answer", "ans", "output", "out",
                                       "result", "res", "want", "exp", "claimed", "steps"});
  return answer ? Role::answer : Role::other;
}

std::vector<Field> split_fields(std::string_view text) {
  std::vector<Field> fields = split_fields(text, false);
  if (fields.size() < 4 && contains(text, ",")) return split_fields(text, true);
  return fields;
}

void append_fields(std::vector<Field>& fields, Role role, std::span<const Field> parts) {
  for (const Field& part : parts) {
    const bool first = &part == parts.data();
    if (role == Role::start) {
      fields.push_back({first ? Role::sx : Role::sy, part.text});
    } else if (role == Role::target) {
      fields.push_back({first ? Role::tx : Role::ty, part.text});
    } else {
      fields.push_back({role <= Role::answer ? role : part.role, part.text});
    }
  }
}

Result<Labelled> read_fields(std::span<const Field> fields) {
  std::array<std::optional<std::string_view>, 5> texts;
  std::size_t count = 0;
  bool labels = false;
  for (const Field& field : fields) {
    if (field.role > Role::answer && field.role != Role::unlabelled) continue;
    const bool in_order = field.role == Role::unlabelled;
    const std::size_t place = in_order ? count : static_cast<std::size_t>(field.role);
    if (field.role != Role::answer) ++count;
    labels = labels || field.role < Role::answer;
    if (place < 4 && texts[place]) {
      return Refusal{fmt::format("{} is given twice", coordinate_names[place])};
    }
    if (place > 4) {
      return Refusal{
          fmt::format("expected the 4 numbers sx sy tx ty, but found {} fields", fields.size())};
    }
    if (!texts[place]) texts[place] = field.text;
  }
  std::array<Number, 4> numbers;
  for (std::size_t i = 0; i < 4; ++i) {
    if (!texts[i]) {
      if (labels) return Refusal{fmt::format("{} is missing", coordinate_names[i])};
      return Refusal{fmt::format("expected the 4 numbers sx sy tx ty, but found {}", i)};
    }
    auto number = parse_number(*texts[i]);
    if (!number) return Refusal{fmt::format("{}: {}", coordinate_names[i], number.cause())};
    numbers[i] = std::move(*number);
  }
  auto& [sx, sy, tx, ty] = numbers;
  return Labelled{{{std::move(sx), std::move(sy)}, {std::move(tx), std::move(ty)}},
                  trimmed(texts[4].value_or(""))};
}

Result<Query<Number>> parse_query(std::string_view text) {
  const std::vector<Field> fields = split_fields(text);
  if (fields.size() > 4) {
    return Refusal{fmt::format("expected the 4 numbers sx sy tx ty, but found {}", fields.size())};
  }
  auto read = read_fields(fields);
  if (!read) return read.refusal();
  return std::move((*read).query);
}

std::string to_text(const Point<Number>& point) {
  return fmt::format("({}, {})", shortened(point.x), shortened(point.y));
}

std::string to_text(const Query<Number>& q) {
  return fmt::format("{} {} {} {}", shortened(q.start.x), shortened(q.start.y),
                     shortened(q.target.x), shortened(q.target.y));
}

}  // namespace minmoves
