// A class's work, in a folder or a zip: one solution for each student.
#pragma once

#include "check/discovery/discovery.hpp"

namespace minmoves {

// Each submission gives exactly one solution, if only to say why it cannot be judged.
Result<> discover_each(const std::string& name, Unzipper& zips, Discovery& found);

// The solution of the row that has this name, if that is a student's in a site's export.
std::optional<Solution> exported_solution_named(const std::string& name, Unzipper& zips);

}  // namespace minmoves
