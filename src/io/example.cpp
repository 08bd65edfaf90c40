#include "io/example.hpp"

#include "text/strings.hpp"

namespace minmoves {
namespace {

// Removes one piece of decoration: a tag, an entity, emphasis, a fence, the lead of a comment.
bool eat_markup(std::string_view& text) {
  if (text.empty()) return false;
  const char closer = text[0] == '<' ? '>' : text[0] == '&' ? ';' : '\0';
  if (const std::size_t end = closer == 0 ? npos : text.substr(0, 200).find(closer); end != npos) {
    text.remove_prefix(end + 1);
    return true;
  }
  if (eat(text, "```")) return eat_while(text, is_word), true;
  if (eat(text, "\\n") || eat(text, "\xC2\xA0") || eat(text, "- ")) return true;
  if (!contains("*`#/>$\"' \t\r", text.substr(0, 1))) return false;
  text.remove_prefix(1);
  return true;
}

void skip_markup(std::string_view& text, bool lines) {
  for (int pieces = 0; pieces < 500 && (eat_markup(text) || (lines && eat(text, "\n"))); ++pieces) {
  }
}

// Removes "Input:", "**Expected output 2**:", "输出：" or the like.
bool eat_heading(std::string_view& text, Role role) {
  std::string_view rest = text;
  if (!eat(rest, role == Role::input ? "输入" : "输出")) {
    std::string name = folded(eat_while(rest, is_letter));
    if (is_one_of(name, {"sample", "expected"}) && rest.size() > 1 && rest[0] == ' ' &&
        is_letter(rest[1])) {
      rest.remove_prefix(1);
      name = folded(eat_while(rest, is_letter));
    }
    if (role == Role::input ? name != "input" : role_of(name) != role) return false;
  }
  if (rest.size() > 2 && rest[0] == ' ' && is_digit(rest[1]) &&
      contains(":\r\n", rest.substr(2, 1))) {
    rest.remove_prefix(2);
  }
  skip_markup(rest, false);
  if (!eat(rest, ":") && !eat(rest, "：") && !eat(rest, "\n") &&
      !(role == Role::answer && eat(rest, "="))) {
    return false;
  }
  text = rest;
  return true;
}

// Removes the text up to the answer's heading, and returns it without markup. Stops early at the
// next example, or when the text is too long to be a query.
std::string eat_query_text(std::string_view& text, bool& answered) {
  std::string plain;
  for (int budget = 300; budget > 0 && !text.empty(); --budget) {
    if (std::string_view next = text; eat_heading(next, Role::input)) break;
    answered = eat_heading(text, Role::answer);
    if (answered) break;
    if (is_word(text[0])) {
      plain += eat_while(text, is_word);
      if (text.size() > 2 && is_digit(plain.back()) && is_digit(text[2]) && eat(text, "**")) {
        plain += "**";
      }
    } else if (eat(text, "->") || eat(text, "-&gt;") || eat_markup(text)) {
      plain += ' ';
    } else {
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

}  // namespace

bool eat_example(std::string_view& text, std::size_t line, const Rows& rows) {
  std::string_view rest = text;
  const bool headed = eat_heading(rest, Role::input);
  if (!headed && !is_one_of(text.substr(0, 3), {"sx=", "sx:"}) && !text.starts_with("sx =")) {
    return false;
  }
  bool answered = false;
  const std::string plain = eat_query_text(rest, answered);
  const std::string_view body = trimmed(plain);
  const std::vector<Field> fields = split_fields(body);
  skip_markup(rest, true);
  std::string_view answer;
  if (std::string_view next = rest; answered && !eat_heading(next, Role::input)) {
    answer = eat_while(rest, [](char c) { return !contains("\n<`\"'\\,;}$&", {&c, 1}); });
    // "2 (move up, then right)" claims 2; "Error: …" claims nothing that can be read.
    if (!answer.empty() && !is_letter(answer[0])) {
      answer = answer.substr(0, answer.find_first_of(" \t"));
    }
    answer = answer.substr(0, answer.find_last_not_of("*./ \t\r") + 1);
  }
  // "Input: four integers" and "Output: the answer" describe the format.
  const bool has_values =
      !fields.empty() && !fields[0].text.empty() && !is_letter(fields[0].text[0]);
  if (!parse_claim(answer) && (!headed || !has_values)) return false;
  if (!headed && !parse_query(body)) return false;

  if (answered) {
    auto query = parse_query(body);
    if (!query) rows.refuse(line, query.cause());
    if (query) {
      rows.add(line, std::move(*query),
               answer.empty() ? std::nullopt : std::optional(parse_claim(answer)));
    }
    text = rest;
  } else {
    if (rows.want == Want::claims) rows.refuse(line, "the example has an input but no output");
    if (rows.want == Want::queries) {
      rows.add(line, std::span(fields).first(std::min<std::size_t>(fields.size(), 4)));
    }
    eat_heading(text, Role::input);
  }
  return true;
}

}  // namespace minmoves
