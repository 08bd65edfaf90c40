// Whole numbers, as people write them.
#pragma once

#include "common/query/arithmetic.hpp"
#include "common/text/result.hpp"

namespace minmoves {

// Reads 42, -42, 42.0, 1_000, 1,000, 1.5e9, 10^9 and 2**29, exactly. Refuses fractions, spellings
// that may be rounded or may mean two things, and numbers beyond the limit.
Result<Number> parse_integer(std::string_view text);

// In full if it is short enough to read, else as "12345678…12345678 (500 digits)".
std::string shortened(const Number& value);

// "(1, 2)" and "1 2 5 4", with long numbers shortened.
std::string to_text(const Point<Number>& point);
std::string to_text(const Query<Number>& query);

// A number above 2^53 − 1 is quoted, since many readers of JSON would round it.
std::string json_number(const Number& value);

// "sx":1,"sy":2,"tx":5,"ty":4
std::string json_members(const Query<Number>& query);

}  // namespace minmoves
