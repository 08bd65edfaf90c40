// The integer type of text, and the few operations that depend on it: GMP's in the command
// (arithmetic.cpp), machine words in the browser (web/arithmetic.cpp).
#pragma once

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
using Number = unsigned __int128;  // holds 64-bit values, with room for the pictures' products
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

// For a value that is known to fit.
std::size_t to_size(const Number& value);

}  // namespace minmoves
