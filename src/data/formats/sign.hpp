// Whether a file shows that it is about this problem. Both audit and check go by this in a folder.
#pragma once

#include <string>

namespace minmoves {

enum class Sign {
  none,
  // It names the problem only in JSON or a table, as a list of all problems does. That says nothing
  // of the files beside it.
  listed,
  // Its path or its other text names the problem, it defines or calls a minMoves of four numbers,
  // or it labels a claim with sx, sy, tx and ty.
  full,
};

Sign sign_of(const std::string& path);

// By its title or its number. In a text, the number needs a word such as "LeetCode" before it.
bool names_the_problem(std::string_view text, bool is_path);

}  // namespace minmoves
