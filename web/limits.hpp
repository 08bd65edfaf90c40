// What the page can judge, and what it must leave to the command.
#pragma once

#include "judge/verdict.hpp"
#include "languages/entry_point.hpp"

namespace minmoves {

// The language that the code is in, which may not be the one that was chosen. Null for one that
// not even the command knows.
const Language* language_of_code(const Language& chosen, std::string_view source);

bool runs_on_page(const Language& language);
bool is_c_family(const Language& language);

// Why the page cannot run the draft, if that shows in its source.
std::optional<std::string> obstacle_to(const Draft& draft);

// The language with what the page's compiler lacks, in the place of what a machine may lack.
Language as_on_page(const Language& language);

// WebAssembly's `long` has 32 bits, and LeetCode's has 64.
std::string with_long_widened(const std::string& source);

// Its size_t has 32 bits too, and cannot be widened, since the library returns it.
bool may_be_due_to_size_t(const Draft& draft, const FailedQuery& failure);

}  // namespace minmoves
