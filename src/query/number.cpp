#include "query/number.hpp"

#include <fmt/core.h>

#include "text/strings.hpp"

namespace minmoves {
namespace {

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

}  // namespace

Result<Number> parse_number(std::string_view text) {
  text = trimmed(text);
  const auto refuse = [&](std::string_view cause) {
    return Refusal{fmt::format("{} {}", excerpt(text), cause)};
  };
  const auto within_limit = [&](std::optional<Number> value) -> Result<Number> {
    if (value) return std::move(*value);
    return refuse(fmt::format("is too large: the limit is {}", number_limit));
  };
  if (text.empty()) return Refusal{"a number is missing"};

  std::string_view rest = text;
  const bool negative = eat(rest, "-") || eat(rest, "−");
  if (!negative) eat(rest, "+");
  std::string digits = eat_digits(rest);
  const bool dot = eat(rest, ".");
  const std::string_view fraction = dot ? eat_while(rest, is_digit) : "";
  const bool power = !dot && (eat(rest, "^") || eat(rest, "**"));
  const bool spreadsheet = rest.starts_with("E+");
  const bool scientific = !power && (eat(rest, "e") || eat(rest, "E"));
  const bool plus = scientific && eat(rest, "+");
  const bool minus = (power || scientific) && !plus && eat(rest, "-");
  const std::string exponent_digits = power || scientific ? eat_digits(rest) : "0";

  constexpr std::string_view rounded = "may have been rounded by a spreadsheet; write it in full";
  if (!digits.empty() && rest.starts_with(',') && contains(rest, "E+")) return refuse(rounded);
  if (!rest.empty() || exponent_digits.empty() || (digits.empty() && fraction.empty())) {
    return refuse("is not a number");
  }
  if (negative) return refuse("is negative; coordinates are whole numbers from 0 up");
  if (!dot && !power && !scientific) return within_limit(from_digits(digits));
  if (!scientific && fraction.size() == 3 && digits.size() <= 3 && !digits.empty() &&
      digits[0] != '0') {
    return refuse(fmt::format("is ambiguous: is the dot a decimal point, or does it mean {}{}?",
                              digits, fraction));
  }

  const auto exponent = from_digits(exponent_digits);
  if (!exponent) return within_limit(std::nullopt);
  constexpr std::string_view not_whole = "is a fraction; coordinates are whole numbers";
  if (power) {
    if (minus) return refuse(not_whole);
    const auto base = from_digits(digits);
    return within_limit(base ? times_power(1, *base, *exponent) : std::nullopt);
  }
  if (!fraction.empty() && plus && (spreadsheet || *exponent > fraction.size())) {
    return refuse(rounded);
  }

  // The value is digits · 10^(up − down).
  digits += fraction;
  const std::size_t zeros = digits.size() - (digits.find_last_not_of('0') + 1);
  if (zeros == digits.size()) return Number(0);
  digits.resize(digits.size() - zeros);
  const Number up = (minus ? Number(0) : *exponent) + zeros;
  const Number down = (minus ? *exponent : Number(0)) + fraction.size();
  if (up < down) return refuse(not_whole);
  const auto factor = from_digits(digits);
  return within_limit(factor ? times_power(*factor, 10, up - down) : std::nullopt);
}

Result<Number> parse_claim(std::string_view text) {
  text = trimmed(text);
  if (text.size() < 10 && is_one_of(folded(text), {"true", "false"})) {
    return Refusal{
        excerpt(text) +
        " belongs to Reaching Points, a different problem with the same parameter names"};
  }
  const bool negative = eat(text, "-") || eat(text, "−");
  auto number = parse_number(text);
  if (number && negative) *number = -*number;
  return number;
}

std::string shortened(const Number& value) {
  const std::size_t size = digits_at_most(value);
  if (size <= 41) return decimal(value);
  // Two divisions cost far less than converting every digit.
  const std::size_t cut = size - 9;
  const std::string head = decimal(value / *times_power(1, 10, cut));
  return fmt::format("{:.8}…{:08} ({})", head, to_size(value % 100'000'000),
                     counted(cut + head.size(), "digit", "digits"));
}

}  // namespace minmoves
