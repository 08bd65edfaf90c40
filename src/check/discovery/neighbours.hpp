// What the files beside a solution mean for it.
#pragma once

#include <filesystem>

#include "check/discovery/solution.hpp"

namespace minmoves {

struct Helper {
  std::string name;
  Listing listing;
};

// The files beside a solution, in its language, that declare names which it uses.
std::vector<Helper> helpers_beside(const Listing& listing, const Solution& solution);

// The files and folders that a solution may read, as its OwnFiles say.
std::vector<std::filesystem::path> own_paths_of(const Solution& solution);

// The indexes of the solutions, in groups that need only one verdict: they have the same code, and
// are built with no other file. The groups are in the order of their first members.
std::vector<std::vector<std::size_t>> groups_of_equals(const std::vector<Solution>& solutions);

}  // namespace minmoves
