// From a source file to a draft: its code, and the function that is called.
#pragma once

#include "languages/language.hpp"
#include "text/result.hpp"

namespace minmoves {

// The draft of a source file. Without a `line`, its entry is the one that LeetCode would call.
Result<Draft> draft_of(const Language& language, std::string_view text, std::size_t line = 0);

// The same for a file that only helps a solution.
Draft helper_draft(const Language& language, std::string_view text);

// The draft in the language's older dialect, if it is written in that one's template.
std::optional<Draft> in_older_dialect(Draft draft);

// The draft without the body of its own main, if it has one beside its entry.
std::optional<Draft> with_empty_main(Draft draft);

// Whether LeetCode would sooner call `a` than `b`.
bool is_better_entry(const Definition& a, const Definition& b, const Language& language);

}  // namespace minmoves
