// query/arithmetic.hpp without GMP: values stop at 2^64 − 1.
#include "common/query/arithmetic.hpp"

#include <cstdint>

namespace minmoves {

std::optional<Number> from_digits(std::string_view digits) {
  Number value = 0;
  for (const char digit : digits) {
    value = 10 * value + static_cast<unsigned>(digit - '0');
    if (value > UINT64_MAX) return std::nullopt;
  }
  return value;
}

std::optional<Number> times_power(const Number& factor, const Number& base,
                                  const Number& exponent) {
  Number value = factor;
  // After 64 rounds the value has either overflowed or stopped changing.
  for (Number round = 0; round < std::min<Number>(exponent, 64); ++round) {
    if (base != 0 && value > UINT64_MAX / base) return std::nullopt;
    value *= base;
  }
  return value;
}

std::string decimal(const Number& value) {
  return value < 0 ? '-' + decimal(-value) : std::to_string(static_cast<std::uint64_t>(value));
}

std::size_t digits_at_most(const Number& value) { return decimal(value).size(); }

Number to_number(std::uint64_t word) { return word; }

std::optional<std::uint64_t> to_word(const Number& value) {
  if (value < 0 || value > UINT64_MAX) return std::nullopt;
  return static_cast<std::uint64_t>(value);
}

}  // namespace minmoves
