// Code that is written for 64-bit words, on WebAssembly's 32.
#pragma once

#include "judge/verdict.hpp"
#include "languages/language.hpp"

namespace minmoves {

// WebAssembly's `long` has 32 bits, and LeetCode's has 64.
std::string with_long_widened(const std::string& source);

// Its size_t has 32 bits too, and cannot be widened, since the library returns it.
bool may_be_due_to_size_t(const Draft& draft, const FailedQuery& failure);

}  // namespace minmoves
