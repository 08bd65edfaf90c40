// The solutions in a file.
#pragma once

#include "judge/language.hpp"

namespace minmoves {

struct Solution {
  std::string name;  // for the report: the file, FILE:LINE in Markdown, or the command
  std::string file;  // empty for a command
  const Language* language = nullptr;
  Draft draft;
  std::string obstacle;  // why it cannot be judged, if that is known already
};

// One solution, or one for each fenced block of a Markdown page that holds any.
std::vector<Solution> solutions_in(const std::string& file, std::string_view text);

// Whether a file that was found in a folder is meant as a solution.
bool may_hold_solutions(const std::string& file, std::string_view text);

}  // namespace minmoves
