#include "common/text/strings.hpp"

#include <fmt/format.h>

namespace minmoves {

std::string_view trimmed_slowly(std::string_view text) {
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

std::string_view without_blank_ends(std::string_view text) {
  chop_while(text, is_space);
  return text.substr(text.rfind('\n', text.find_first_not_of(" \t\r\n")) + 1);
}

std::string folded(std::string_view name) {
  std::string result;
  for (const char c : name) {
    if (is_letter(c) || is_digit(c)) result += static_cast<char>(c | ' ');
  }
  return result;
}

std::string_view extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot == npos || path[dot] == '/' ? "" : path.substr(dot + 1);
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

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (!part.empty()) text.append(text.empty() ? "" : separator).append(part);
  }
  return text;
}

std::string with_commas(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, 1, ',');
  return digits;
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", with_commas(count), count == 1 ? one : many);
}

std::string wrapped(std::string_view text, std::size_t width) {
  std::string result;
  std::size_t line_begin = 0;
  for (const std::string_view word : split(text, ' ')) {
    const bool fits = result.size() - line_begin + word.size() < width;
    if (!result.empty()) result += fits ? ' ' : '\n';
    if (!fits) line_begin = result.size();
    result += word;
  }
  return result;
}

std::string first_and_last_lines(std::string_view text, std::size_t count) {
  constexpr std::size_t widest = 200;
  const std::vector<std::string_view> lines = split(text, '\n');
  std::string kept;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i == count && lines.size() > 2 * count + 1) {
      kept += "[…]\n";
      i = lines.size() - count;
    }
    const std::string_view line = lines[i];
    if (line.size() <= widest) {
      kept += line;
    } else {
      kept.append(line.substr(0, widest / 2)).append("[…]");
      kept += line.substr(line.size() - widest / 2);
    }
    if (i + 1 < lines.size()) kept += '\n';
  }
  return kept;
}

}  // namespace minmoves
