#include "common/query/number.hpp"

#include <fmt/format.h>

#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

constexpr std::string_view may_be_rounded =
    "may have been rounded by a spreadsheet; write it in full";
constexpr std::string_view not_whole = "is a fraction; coordinates are whole numbers";

// Removes digits from the front of `text`, with underscores between any or commas between threes.
std::string eat_digits(std::string_view& text) {
  std::string digits(eat_while(text, is_digit));
  const bool thousands = text.starts_with(',') && digits.size() <= 3 && !digits.starts_with('0');
  while (!digits.empty()) {
    std::string_view rest = text;
    if (!eat(rest, thousands ? "," : "_")) break;
    const std::string_view group = eat_while(rest, is_digit);
    if (thousands ? group.size() != 3 : group.empty()) break;
    digits += group;
    text = rest;
  }
  return digits;
}

// The errors below are the rest of a sentence that starts with the text.

Result<Number> within_limit(std::optional<Number> value) {
  if (!value) return error(fmt::format("is too large: the limit is {}", number_limit));
  return std::move(*value);
}

// `rest` follows the ^ or **.
Result<Number> power(const std::string& base_digits, std::string_view rest) {
  const bool minus = eat(rest, "-");
  const std::string exponent_digits = eat_digits(rest);
  if (base_digits.empty() || exponent_digits.empty() || !rest.empty()) {
    return error("is not a number");
  }
  if (minus) return error(std::string(not_whole));
  const auto base = from_digits(base_digits);
  const auto exponent = from_digits(exponent_digits);
  return within_limit(base && exponent ? times_power(1, *base, *exponent) : std::nullopt);
}

// digits · 10^exponent.
Result<Number> scaled(std::string digits, Number exponent) {
  const std::size_t significant = digits.find_last_not_of('0') + 1;
  if (significant == 0) return Number(0);
  exponent += digits.size() - significant;
  digits.resize(significant);
  if (exponent < 0) return error(std::string(not_whole));
  const auto factor = from_digits(digits);
  return within_limit(factor ? times_power(*factor, 10, exponent) : std::nullopt);
}

// `rest` follows the whole part, and holds a fraction, an exponent or both.
Result<Number> decimal_fraction(const std::string& whole, std::string_view rest) {
  if (!whole.empty() && rest.starts_with(',') && contains(rest, "E+")) {
    return error(std::string(may_be_rounded));
  }
  const std::string fraction(eat(rest, ".") ? eat_while(rest, is_digit) : "");
  const bool spreadsheet_style = rest.starts_with("E+");
  const bool scientific = eat_any(rest, {"e", "E"});
  const bool plus = scientific && eat(rest, "+");
  const bool minus = scientific && !plus && eat(rest, "-");
  const std::string exponent_digits = scientific ? eat_digits(rest) : "0";
  const std::string digits = whole + fraction;
  if (!rest.empty() || exponent_digits.empty() || digits.empty()) return error("is not a number");

  const bool dot_may_group_thousands =
      !scientific && fraction.size() == 3 && !whole.empty() && whole.size() <= 3 && whole[0] != '0';
  if (dot_may_group_thousands) {
    return error(
        fmt::format("is ambiguous: is the dot a decimal point, or does it mean {}?", digits));
  }
  const auto exponent = from_digits(exponent_digits);
  if (!exponent) return within_limit(std::nullopt);
  // R writes e+ only where that is exact. Programs that round, as in 1.3422e+08, keep more digits.
  const bool has_few_digits = digits.size() <= 3;
  const bool shows_every_digit = *exponent <= fraction.size();
  if (plus && !fraction.empty() && (spreadsheet_style || !(has_few_digits || shows_every_digit))) {
    return error(std::string(may_be_rounded));
  }
  return scaled(digits, (minus ? Number(-*exponent) : *exponent) - fraction.size());
}

Result<Number> magnitude(std::string_view text) {
  const std::string digits = eat_digits(text);
  if (text.empty() && !digits.empty()) return within_limit(from_digits(digits));
  return eat_any(text, {"^", "**"}) ? power(digits, text) : decimal_fraction(digits, text);
}

}  // namespace

Result<Number> parse_integer(std::string_view text) {
  text = trimmed(text);
  if (text.empty()) return error("a number is missing");
  std::string_view rest = text;
  const bool negative = eat_any(rest, {"-", "−"});
  if (!negative) eat(rest, "+");
  auto value = magnitude(rest);
  if (!value) return error(excerpt(text) + ' ' + value.error().cause);
  if (negative) *value = -*value;
  return value;
}

std::string shortened(const Number& value) {
  if (value < 0) return '-' + shortened(-value);
  const std::size_t size = digits_at_most(value);
  if (size <= 41) return decimal(value);
  // Two divisions cost far less than converting every digit.
  const std::size_t cut = size - 9;
  const std::string head = decimal(value / *times_power(1, 10, cut));
  return fmt::format("{:.8}…{:08} ({})", head, *to_word(value % 100'000'000),
                     counted(cut + head.size(), "digit", "digits"));
}

std::string to_text(const Point<Number>& point) {
  return fmt::format("({}, {})", shortened(point.x), shortened(point.y));
}

std::string to_text(const Query<Number>& q) {
  return fmt::format("{} {} {} {}", shortened(q.start.x), shortened(q.start.y),
                     shortened(q.target.x), shortened(q.target.y));
}

std::string json_number(const Number& value) {
  const auto size = to_word(value < 0 ? Number(-value) : value);
  return size && *size >> 53 == 0 ? decimal(value) : '"' + decimal(value) + '"';
}

std::string json_members(const Query<Number>& q) {
  return fmt::format(R"("sx":{},"sy":{},"tx":{},"ty":{})", json_number(q.start.x),
                     json_number(q.start.y), json_number(q.target.x), json_number(q.target.y));
}

}  // namespace minmoves
