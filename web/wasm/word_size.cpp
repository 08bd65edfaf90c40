#include "word_size.hpp"

#include "limits.hpp"

namespace minmoves {
namespace {

// These have, or give, 64 bits on LeetCode and 32 on the page.
constexpr std::string_view narrow_words =
    "size_t ssize_t ptrdiff_t intptr_t uintptr_t size_type difference_type hash "
    "int_fast16_t int_fast32_t uint_fast16_t uint_fast32_t "
    "SIZE_MAX SSIZE_MAX PTRDIFF_MAX INTPTR_MAX UINTPTR_MAX INT_FAST32_MAX UINT_FAST32_MAX "
    "to_ulong stoul strtol strtoul atol lrint ldiv";

// With such a number in the code, even a small query may need more than 32 bits.
bool is_large_factor(const Token& token) {
  constexpr std::size_t digits_of_a_million = 7;
  return token.kind == Token::number &&
         (token.text.size() >= digits_of_a_million || contains_any(token.text, {"e", "E"}));
}

// The suffix of 1L or 2UL, but not of 1LL, or of the long double 1.0L.
std::size_t lone_long_suffix(std::string_view number) {
  const bool is_hex = folded(number).starts_with("0x");
  const bool is_whole = number.find_first_of(is_hex ? ".pP" : ".eE") == npos;
  const std::size_t at = number.find_first_of("lL");
  return is_whole && at == number.find_last_of("lL") ? at : npos;
}

bool is_lone_long(const Tokens& t, std::size_t at) {
  constexpr std::string_view rest_of_type = "int signed unsigned const volatile";
  std::size_t before = at - 1;
  std::size_t after = at + 1;
  while (t[before].is_any(rest_of_type) && t[before].line == t[at].line) --before;
  while (t[after].is_any(rest_of_type) && t[after].line == t[at].line) ++after;
  const auto widens_it = [&](const Token& other) {
    return other.is_any("long double") && other.line == t[at].line;
  };
  return t[at].is("long") && !widens_it(t[before]) && !widens_it(t[after]);
}

// A cast such as `long(tx)` takes a type of one word, also through `#define ll long`.
bool must_stay_one_word(const Tokens& t, std::size_t at) {
  if (t[at - 1].is_any("int signed unsigned") && !t[at - 2].is("define")) return false;
  if (t[at + 1].is_any("( {")) return true;
  const std::string macro(t[at - 1].text);
  return t[at - 2].is("define") && t[at + 1].starts_line &&
         (t.has(macro + " (") || t.has(macro + " {"));
}

// As "%ld" or "%5lu".
std::string with_formats_widened(std::string_view literal) {
  std::string widened;
  while (!literal.empty()) {
    widened += eat_while(literal, [](char c) { return c != '%'; });
    widened += eat_while(literal, [](char c) { return is_digit(c) || contains("%-+.", {&c, 1}); });
    if (literal.size() > 1 && literal[0] == 'l' && contains("diux", literal.substr(1, 1)))
      widened += 'l';
  }
  return widened;
}

}  // namespace

std::string with_long_widened(const std::string& source) {
  const Tokens tokens(source, syntax::cpp);
  std::string widened = source;
  // From the end, so that the places of the earlier tokens hold.
  for (std::size_t at = tokens.size(); at-- > 0;) {
    const std::string_view text = tokens[at].text;
    const auto place = static_cast<std::size_t>(text.data() - source.data());
    const std::size_t suffix = tokens[at].kind == Token::number ? lone_long_suffix(text) : npos;
    if (suffix != npos) widened.insert(place + suffix, 1, text[suffix]);
    if (tokens[at].kind == Token::string)
      widened.replace(place, text.size(), with_formats_widened(text));
    if (is_lone_long(tokens, at))
      widened.replace(place, text.size(), must_stay_one_word(tokens, at) ? "int64_t" : "long long");
  }
  return widened;
}

std::optional<std::string_view> narrow_word_behind(const FailedQuery& failure,
                                                   const Listing& listing) {
  if (!on_page(*listing.language)->is_compiled_by_clang ||
      is_out_of_resources(failure.ruling.verdict))
    return std::nullopt;
  const Tokens t(listing.source, syntax::cpp);
  const bool needs_many_bits = rules_needed(failure.query)[rule::large] ||
                               contains_any(failure.ruling.quoted, {"shift", "overflow"}) ||
                               std::any_of(t.begin(), t.end(), is_large_factor);
  const auto narrow = std::find_if(t.begin(), t.end(),
                                   [](const Token& token) { return token.is_any(narrow_words); });
  return needs_many_bits && narrow != t.end() ? std::optional(narrow->text) : std::nullopt;
}

}  // namespace minmoves
