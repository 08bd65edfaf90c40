// The forms of statement that are read. Whatever is not listed here is not taken for a claim.
#pragma once

#include <optional>

#include "common/source/lexer.hpp"

namespace minmoves {

// The subject of these four is a call of the solver, or a variable that holds its result.

// The tokens of the value that the statement says the subject equals.
std::optional<Range> expected_value(const Tokens& tokens, Range subject);

// Whether the statement takes the subject for true or false.
bool is_taken_for_truth(const Tokens& tokens, Range subject);

bool fails_if_equal(const Tokens& tokens, Range subject);

// The tokens of the variable to which the statement gives the subject, and does nothing else.
std::optional<Range> assigned_variable(const Tokens& tokens, Range subject);

// Whether the statement offers these brackets, which are in no table, as a row.
bool is_lone_row(const Tokens& tokens, Range brackets);

// The methods that add a row to a table.
inline constexpr std::string_view appenders = "add Add append push push_back emplace_back";

// Whether the token stands in the brackets of an attribute such as @parametrize or [InlineData].
bool is_in_test_attribute(const Tokens& tokens, std::size_t index);

}  // namespace minmoves
