// Finding solutions on disk.
#pragma once

#include "check/discovery/location.hpp"
#include "check/discovery/solution.hpp"

namespace minmoves {

// How to read a file of answers.
struct RecordOptions {
  std::string field;              // the path to the answers; if empty, that of the file's form
  std::optional<std::string> id;  // what the ids of this problem's records hold
  std::vector<std::string> keep;
};

struct Discovery {
  std::vector<Solution> solutions;
  std::size_t files_passed_over = 0;
  std::vector<std::string> programs_passed_over;  // those of them that might be solutions

  // Of exports, and of files of answers.
  std::vector<std::string> forms_read;  // a sentence for each file
  std::size_t records_passed_over = 0;
  std::vector<std::string> errors;  // each with its place
};

// A file that is named always gives a solution, if only to say why it cannot be judged. In a folder
// or a zip, tests and the solutions of other problems are passed over. FILE:N is one of several in
// a file.
void discover(const std::string& name, const RecordOptions& options, Unzipper& zips,
              Discovery& found);

}  // namespace minmoves
