// The integer type of text, and the few operations that depend on it: GMP's in the command
// (arithmetic.cpp), machine words in the browser (web/wasm/arithmetic.cpp).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#ifdef __wasm__
#include <minmoves/minmoves.hpp>
#else
#include <minmoves/big.hpp>
#endif

namespace minmoves {

#ifdef __wasm__
using Number =
    __int128;  // holds 64-bit values, with a sign and with room for the pictures' products
inline constexpr std::string_view number_limit = "18446744073709551615 (2^64 - 1) on this page";
#else
using Number = mpz_class;
inline constexpr std::string_view number_limit = "1,000,000 digits";
#endif

// These two give nothing if the result is beyond the limit, and spend no memory on it.
std::optional<Number> from_digits(std::string_view digits);
std::optional<Number> times_power(const Number& factor, const Number& base, const Number& exponent);

std::string decimal(const Number& value);

// The count of decimal digits, or one more.
std::size_t digits_at_most(const Number& value);

Number to_number(std::uint64_t word);

// Nothing, if the value is negative or too large.
std::optional<std::uint64_t> to_word(const Number& value);

// For a query with no negative coordinate.
template <class Int>
Query<Number> widened(const Query<Int>& q) {
  const auto wide = [](Int value) { return to_number(static_cast<std::uint64_t>(value)); };
  return {{wide(q.start.x), wide(q.start.y)}, {wide(q.target.x), wide(q.target.y)}};
}

}  // namespace minmoves
