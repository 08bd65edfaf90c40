// The statement around some tokens, in any language or in prose.
#pragma once

#include "common/source/lexer.hpp"

namespace minmoves {

// It takes in the round and square brackets around the subject, and ends at a line break or a
// semicolon outside them. An `assert` always starts one, since scraped lines are often run
// together.
Range statement_around(const Tokens& tokens, Range subject);

// Takes in `new Solution().`, `s->` and the like before the tokens, and `.unwrap()` after them.
Range with_receiver(const Tokens& tokens, Range name);

// Such as assertLess, expect or ShouldBe. This decides only what is reported, never what is read.
bool is_word_of_assertion(const Token& token);

// Whether the statement says something about the subject's value, whether or not it can be read.
bool is_asserted(const Tokens& tokens, Range subject);

inline constexpr std::string_view printers =
    "print println printf Print Println Printf log info WriteLine puts echo cout";

bool is_printed(const Tokens& tokens, Range subject);

}  // namespace minmoves
