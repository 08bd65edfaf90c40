// Code that is written for 64-bit words, on WebAssembly's 32.
#pragma once

#include "check/judge/verdict.hpp"
#include "check/languages/language.hpp"

namespace minmoves {

// WebAssembly's `long` has 32 bits, and LeetCode's has 64.
std::string with_long_widened(const std::string& source);

// Its size_t and their like have 32 bits too, and cannot be widened, since the library returns
// them. Gives the name of one that may be the cause of the failure.
std::optional<std::string_view> narrow_word_behind(const FailedQuery& failure,
                                                   const Listing& listing);

}  // namespace minmoves
