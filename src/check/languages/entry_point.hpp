// From a source file to a listing: its code, and the function that is called.
#pragma once

#include "check/languages/language.hpp"
#include "common/text/result.hpp"

namespace minmoves {

// Code that is copied from a web page, or exported from a quiz, has no-break spaces.
inline std::string with_plain_spaces(std::string_view text) {
  return replaced(text, "\u00A0", " ");
}

// The listing of a source file. Without a `line`, its entry is the one that LeetCode would call.
Result<Listing> listing_of(const Language& language, std::string_view text, std::size_t line = 0);

// Whether the text is no attempt at this problem, not even a broken one.
bool is_of_other_problem(const Result<Listing>& listing);

// Whether its solver has no code in it.
bool is_stub(const Result<Listing>& listing);

// The listing of a file that only helps a solution.
Listing helper_listing(const Language& language, std::string_view text);

// The listing in the language's older dialect, if it is written in that one's template.
std::optional<Listing> in_older_dialect(Listing listing);

// The listing without the backslashes of its comments, if they have any. Java reads C:\users there
// as an escape, and C++ joins the next line to a comment that ends in one.
std::optional<Listing> without_escapes_in_comments(Listing listing);

// The listing without the body of its own main, if it has one beside its entry.
std::optional<Listing> with_empty_main(Listing listing);

// Whether LeetCode would sooner call `a` than `b`.
bool is_better_entry(const Definition& a, const Definition& b, const Language& language);

}  // namespace minmoves
