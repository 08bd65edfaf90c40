#include "common/query/arithmetic.hpp"

#include <charconv>
#include <cmath>

namespace minmoves {
namespace {

constexpr std::size_t max_digits = 1'000'000;

double log10_of(const Number& value) {
  long exponent = 0;
  const double mantissa = mpz_get_d_2exp(&exponent, value.get_mpz_t());
  return std::log10(mantissa) + static_cast<double>(exponent) * std::log10(2.0);
}

Number power(const Number& base, unsigned long exponent) {
  Number result;
  mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
  return result;
}

}  // namespace

std::optional<Number> from_digits(std::string_view digits) {
  unsigned long word = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), word).ec == std::errc{})
    return word;
  digits.remove_prefix(digits.find_first_not_of('0'));
  if (digits.size() > max_digits) return std::nullopt;
  return Number(std::string(digits), 10);
}

std::optional<Number> times_power(const Number& factor, const Number& base,
                                  const Number& exponent) {
  if (factor == 0 || exponent == 0) return factor;
  if (base <= 1) return factor * base;
  if (exponent > 4 * max_digits) return std::nullopt;
  const double digits = log10_of(factor) + exponent.get_d() * log10_of(base);
  if (digits > max_digits + 1) return std::nullopt;
  Number result = factor * power(base, exponent.get_ui());
  if (digits > max_digits - 1 && result >= power(10, max_digits)) return std::nullopt;
  return result;
}

std::string decimal(const Number& value) { return value.get_str(); }

std::size_t digits_at_most(const Number& value) { return mpz_sizeinbase(value.get_mpz_t(), 10); }

Number to_number(std::uint64_t word) {
  Number value;
  mpz_import(value.get_mpz_t(), 1, 1, sizeof word, 0, 0, &word);
  return value;
}

std::optional<std::uint64_t> to_word(const Number& value) {
  if (value < 0 || mpz_sizeinbase(value.get_mpz_t(), 2) > 64) return std::nullopt;
  std::uint64_t word = 0;
  mpz_export(&word, nullptr, 1, sizeof word, 0, 0, value.get_mpz_t());
  return word;
}

}  // namespace minmoves
