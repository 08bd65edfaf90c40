#include "text/strings.hpp"

#include <fmt/core.h>

namespace minmoves {
namespace {

// The length of the valid UTF-8 character at the front of `text`, or 0.
std::size_t character_size(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return 0;
  unsigned code = lead & (0x7FU >> size);
  for (const char next : text.substr(1, size - 1)) {
    if ((next & 0xC0) != 0x80) return 0;
    code = code << 6 | (next & 0x3FU);
  }
  const bool overlong = code < (size == 4 ? 0x10000U : size == 3 ? 0x800U : 0x80U);
  return overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : size;
}

// Rewrites each character. A byte of broken UTF-8 is passed alone, with `valid` false.
template <class Rewrite>
std::string by_character(std::string_view text, Rewrite rewrite) {
  std::string result;
  while (!text.empty()) {
    const std::size_t size = character_size(text);
    const std::string_view character = text.substr(0, std::max<std::size_t>(size, 1));
    result += rewrite(character, size > 0);
    text.remove_prefix(character.size());
  }
  return result;
}

bool is_control(std::string_view c) {
  return c < " " || c == "\x7F" || (c >= "\xC2\x80" && c < "\xC2\xA0");
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    eat_while(text, is_space);
    chop_while(text, is_space);
    for (const std::string_view blank : {"\xC2\xA0", "\xEF\xBB\xBF"}) {
      if (!eat(text, blank)) chop(text, blank);
    }
  }
  return text;
}

std::string folded(std::string_view name) {
  std::string result;
  for (const char c : name) {
    if (is_letter(c) || is_digit(c)) result += static_cast<char>(c | ' ');
  }
  return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  do {
    parts.push_back(eat_while(text, [&](char c) { return c != separator; }));
  } while (eat(text, {&separator, 1}));
  return parts;
}

std::string with_commas(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, ",");
  return digits;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", with_commas(count), count == 1 ? one : many);
}

std::string printable(std::string_view text, bool lines) {
  return by_character(text, [&](std::string_view c, bool valid) {
    if (valid && (!is_control(c) || c == "\t" || (lines && c == "\n"))) return std::string(c);
    return fmt::format("\\x{:02x}", static_cast<unsigned char>(c.back()));
  });
}

std::string excerpt(std::string_view text) {
  std::size_t size = std::min<std::size_t>(text.size(), 40);
  while (size > 36 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
  return fmt::format("'{}{}'", printable(text.substr(0, size)), size < text.size() ? "…" : "");
}

std::string json_string(std::string_view text) {
  const auto escape = [](std::string_view c, bool valid) -> std::string {
    if (!valid) return "\\ufffd";
    if (c == "\n") return "\\n";
    if (is_control(c)) return fmt::format("\\u{:04x}", static_cast<unsigned char>(c.back()));
    return (c == "\"" || c == "\\" ? "\\" : "") + std::string(c);
  };
  return '"' + by_character(text, escape) + '"';
}

std::string shell_word(std::string_view text) {
  const auto safe = [](char c) { return is_word(c) || contains("./-+", {&c, 1}); };
  if (!text.empty() && std::all_of(text.begin(), text.end(), safe)) return std::string(text);
  return '\'' + replaced(text, "'", "'\\''") + '\'';
}

}  // namespace minmoves
