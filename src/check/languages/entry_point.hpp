// From a source file to a draft: its code, and the function that is called.
#pragma once

#include "check/languages/language.hpp"
#include "common/text/result.hpp"

namespace minmoves {

// The draft of a source file. Without a `line`, its entry is the one that LeetCode would call.
Result<Draft> draft_of(const Language& language, std::string_view text, std::size_t line = 0);

// Whether the text is no attempt at this problem, not even a broken one.
bool is_of_other_problem(const Result<Draft>& draft);

// Whether its solver has no code in it.
bool is_stub(const Result<Draft>& draft);

// The draft of a file that only helps a solution.
Draft helper_draft(const Language& language, std::string_view text);

// The draft in the language's older dialect, if it is written in that one's template.
std::optional<Draft> in_older_dialect(Draft draft);

// The draft without the backslashes of its comments, if they have any. Java reads C:\users there as
// an escape, and C++ joins the next line to a comment that ends in one.
std::optional<Draft> without_escapes_in_comments(Draft draft);

// The draft without the body of its own main, if it has one beside its entry.
std::optional<Draft> with_empty_main(Draft draft);

// Whether LeetCode would sooner call `a` than `b`.
bool is_better_entry(const Definition& a, const Definition& b, const Language& language);

}  // namespace minmoves
