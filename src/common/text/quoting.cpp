#include "common/text/quoting.hpp"

#include <fmt/format.h>
#include <utf8/unchecked.h>

#include <cstdint>

#include "common/text/strings.hpp"

namespace minmoves {
namespace {

bool is_continuation(char c) { return (c & 0xC0) == 0x80; }

// Besides those of ASCII and Latin-1, these are the marks that turn or break a line of text.
bool is_control(std::uint32_t code) {
  const auto is_in = [&](std::uint32_t first, std::uint32_t last) {
    return first <= code && code <= last;
  };
  return code < ' ' || is_in(0x7F, 0x9F) || code == 0x61C || is_in(0x200E, 0x200F) ||
         is_in(0x2028, 0x202E) || is_in(0x2066, 0x2069);
}

// Rewrites each control character of valid UTF-8, given its code.
template <class Rewrite>
std::string with_controls_rewritten(std::string_view text, Rewrite rewrite) {
  std::string result;
  for (auto next = text.begin(); next != text.end();) {
    const auto begin = next;
    const std::uint32_t code = utf8::unchecked::next(next);
    is_control(code) ? result.append(rewrite(code)) : result.append(begin, next);
  }
  return result;
}

}  // namespace

std::string valid_utf8(std::string_view text) {
  std::string result;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(result));
  return result;
}

std::string printable(std::string_view text) {
  return with_controls_rewritten(valid_utf8(text), [](std::uint32_t code) {
    if (code > 0xFF) return fmt::format("\\u{:04x}", code);
    return code == '\t' ? std::string("\t") : fmt::format("\\x{:02x}", code);
  });
}

std::string located(std::string_view file, std::size_t line, std::string_view text) {
  return line == 0 ? fmt::format("{}: {}", printable(file), text)
                   : fmt::format("{}:{}: {}", printable(file), line, text);
}

std::string excerpt(std::string_view text) {
  std::size_t size = std::min<std::size_t>(text.size(), 40);
  while (size > 36 && size < text.size() && is_continuation(text[size])) --size;
  return fmt::format("'{}{}'", printable(text.substr(0, size)), size < text.size() ? "…" : "");
}

std::string json_string(std::string_view text) {
  const std::string escaped = replaced(replaced(valid_utf8(text), "\\", "\\\\"), "\"", "\\\"");
  const auto escape = [](std::uint32_t code) {
    return code == '\n' ? "\\n" : fmt::format("\\u{:04x}", code);
  };
  return '"' + with_controls_rewritten(escaped, escape) + '"';
}

std::string csv_text(std::string_view text) {
  const bool looks_like_formula = trimmed(text).find_first_of("=+-@") == 0;
  std::string cell = looks_like_formula ? "'" : "";
  for (const std::string_view line : split(text, '\n')) cell += printable(line) + '\n';
  if (cell.ends_with('\n')) cell.pop_back();
  // Some spreadsheets split at a semicolon or a tab, and would find a formula after it.
  if (cell.find_first_of(",;\t\"\n") == npos) return cell;
  return '"' + replaced(cell, "\"", "\"\"") + '"';
}

std::string shell_word(std::string_view text) {
  const auto safe = [](char c) { return is_word(c) || contains("./-+", {&c, 1}); };
  if (!text.empty() && std::all_of(text.begin(), text.end(), safe)) return std::string(text);
  if (printable(text) == text) return '\'' + replaced(text, "'", "'\\''") + '\'';
  // What a terminal must not be sent, printf makes from its codes.
  std::string codes;
  for (const char c : text)
    codes += safe(c) && c != '-' ? std::string(1, c) : fmt::format("\\{:03o}", c & 0xFF);
  return "\"$(printf '" + codes + "')\"";
}

}  // namespace minmoves
