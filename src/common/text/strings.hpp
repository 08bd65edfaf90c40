// Small operations on text.
#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace minmoves {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_ascii(char c) { return (c & 0x80) == 0; }
constexpr bool is_word(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr bool is_gap(char c) { return c == ' ' || c == '\t'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != npos;
}
constexpr bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}
// Whether `word` is among the words, separated by spaces, of `list`.
constexpr bool is_listed(std::string_view word, std::string_view list) {
  for (std::size_t at = 0; !word.empty() && (at = list.find(word, at)) != npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}
constexpr bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

// Where the first of the alternatives, which have `|` between them, stands in `text`; or npos.
constexpr std::size_t find_any(std::string_view text, std::string_view alternatives) {
  std::size_t first = npos;
  for (std::size_t begin = 0, end = 0; begin < alternatives.size(); begin = end + 1) {
    end = std::min(alternatives.find('|', begin), alternatives.size());
    first = std::min(first, text.find(alternatives.substr(begin, end - begin)));
  }
  return first;
}

// Removes `prefix` from the front of `text`, if it is there.
[[gnu::always_inline]] constexpr bool eat(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// The same for the first of `prefixes` that is there.
constexpr bool eat_any(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  return std::any_of(prefixes.begin(), prefixes.end(), [&](auto p) { return eat(text, p); });
}

// Removes and returns the characters at the front of `text` that pass `test`.
template <class Test>
[[gnu::always_inline]] constexpr std::string_view eat_while(std::string_view& text, Test test) {
  std::size_t size = 0;
  while (size < text.size() && test(text[size])) ++size;
  const std::string_view eaten = text.substr(0, size);
  text.remove_prefix(size);
  return eaten;
}

// Removes a line with its LF, and returns it without.
constexpr std::string_view eat_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

// eat and eat_while, from the back.
[[gnu::always_inline]] constexpr bool chop(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

template <class Test>
[[gnu::always_inline]] constexpr std::string_view chop_while(std::string_view& text, Test test) {
  const char* const end = text.data() + text.size();
  while (!text.empty() && test(text.back())) text.remove_suffix(1);
  return {text.data() + text.size(), end};
}

// Without white space, no-break spaces and byte order marks at either end.
std::string_view trimmed_slowly(std::string_view text);
inline std::string_view trimmed(std::string_view text) {
  // Tables trim every cell, and nearly all have nothing to lose.
  const auto stays = [](char c) { return static_cast<signed char>(c) > ' '; };
  return !text.empty() && stays(text.front()) && stays(text.back()) ? text : trimmed_slowly(text);
}

// Its first line keeps its indentation.
std::string_view without_blank_ends(std::string_view text);

inline std::size_t count_of(std::string_view text, char c) {
  return static_cast<std::size_t>(std::count(text.begin(), text.end(), c));
}

// Lower-case letters and digits alone, so that "Min_Moves" equals "minmoves".
std::string folded(std::string_view name);

// What follows the last dot of a file's name, or nothing.
std::string_view extension_of(std::string_view path);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string_view> split(std::string_view text, char separator);

// The parts that are not empty, with `separator` between them.
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

std::string with_commas(std::size_t count);

// "1,234 queries" and "1 query".
std::string counted(std::size_t count, std::string_view one, std::string_view many);

// Breaks lines at spaces, so that they have at most `width` bytes where the words allow it.
std::string wrapped(std::string_view text, std::size_t width);

// Keeps the first and the last `count` lines, and cuts very long ones short.
std::string first_and_last_lines(std::string_view text, std::size_t count);

}  // namespace minmoves
