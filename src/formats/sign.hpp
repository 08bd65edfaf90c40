// Whether a file shows that it is about this problem. Both audit and check go by this in a folder.
#pragma once

#include <string>

namespace minmoves {

// Its path or its text names the problem, it defines or calls a minMoves of four numbers, or it
// labels a claim with sx, sy, tx and ty.
bool has_sign(const std::string& path);

// By its title or its number. In a text, the number needs a word such as "LeetCode" before it.
bool names_the_problem(std::string_view text, bool is_path);

}  // namespace minmoves
