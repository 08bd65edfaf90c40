// Telling the solutions in a folder from its other files.
#pragma once

#include "check/discovery/discovery.hpp"
#include "common/files/input.hpp"

namespace minmoves {

// A submission has one solution, so more is passed over in it than in any folder.
enum class Place { anywhere, submission };

// Adds the solutions among the folder's files; or one that says that there is none.
void search(const std::string& folder, const std::vector<std::string>& paths, Place place,
            Discovery& found);

// At least one, if only to say why the file cannot be judged.
std::vector<Solution> solutions_of_file(const std::string& path, Input& input);

bool is_source_file(std::string_view path);

// test_a.py, a_test.go, ATest.java, a.spec.ts and the like.
bool is_test_file(const std::filesystem::path& file);

}  // namespace minmoves
