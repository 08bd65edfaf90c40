// Whole numbers, as people write them.
#pragma once

#include "query/arithmetic.hpp"
#include "text/result.hpp"

namespace minmoves {

// Reads 42, +42, 42.0, 1_000, 1,000, 1.5e9, 10^9 and 2**29, exactly. Refuses negative numbers,
// fractions, spellings that may be rounded or may mean two things, and numbers beyond the limit.
Result<Number> parse_number(std::string_view text);

// An answer that someone gives: any integer, as a wrong one is still a claim.
Result<Number> parse_claim(std::string_view text);

// In full if it is short enough to read, else as "12345678…12345678 (500 digits)".
std::string shortened(const Number& value);

}  // namespace minmoves
