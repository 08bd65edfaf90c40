// Finding solutions, and the files that help them, on disk.
#pragma once

#include <filesystem>

#include "languages/solution.hpp"

namespace minmoves {

struct Discovery {
  std::vector<Solution> solutions;
  std::size_t files_passed_over = 0;
  std::vector<std::string> programs_passed_over;  // those of them that might be solutions
  std::string piped_code;  // what came on standard input, which cannot be read again
};

// A file that is named always gives a solution, if only to say why it cannot be judged. In a
// folder, tests and the solutions of other problems are passed over.
void discover(const std::string& path, Discovery& found);

struct Helper {
  std::string name;
  Draft draft;
};

// The files beside a solution, in its language, that declare names which it uses.
std::vector<Helper> helpers_beside(const Draft& draft, const std::filesystem::path& file);

}  // namespace minmoves
