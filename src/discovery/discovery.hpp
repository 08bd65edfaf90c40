// Finding solutions on disk.
#pragma once

#include <filesystem>

#include "discovery/solution.hpp"

namespace minmoves {

// How to read the records of a model's answers.
struct RecordOptions {
  std::string field;  // the member that holds the answers; if empty, the usual ones
  std::vector<std::string> keep;
};

struct Discovery {
  std::vector<Solution> solutions;
  std::size_t files_passed_over = 0;
  std::vector<std::string> programs_passed_over;  // those of them that might be solutions
  std::size_t records_passed_over = 0;            // in files of a model's answers
  std::vector<std::string> errors;                // in those files, each with its place
};

// A file that is named always gives a solution, if only to say why it cannot be judged. In a
// folder, tests and the solutions of other problems are passed over. FILE:N is one of several in a
// file.
void discover(const std::string& path, const RecordOptions& options, Discovery& found);

// Each entry of the folder is a submission, and gives exactly one solution.
Result<> discover_each(const std::string& folder, Discovery& found);

bool is_source_file(std::string_view path);

// test_a.py, a_test.go, ATest.java, a.spec.ts and the like.
bool is_test_file(const std::filesystem::path& file);

}  // namespace minmoves
