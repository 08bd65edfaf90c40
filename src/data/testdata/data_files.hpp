// Claims in the files and folders that a user names.
#pragma once

#include "common/query/entry.hpp"

namespace minmoves {

// Gets the entries of one file after another.
class DataSink : public EntrySink {
 public:
  DataSink(std::string_view piped_command, bool answers_are_needed)
      : EntrySink(Purpose::claims),
        command_for_pipe(piped_command),
        needs_answers(answers_are_needed) {}

  // For a file that was named, and gave no entry and no error.
  virtual void note_empty_file() {}
  virtual void end_file() {}

  // For what the user should know, though it is no error.
  virtual void take_note(std::size_t line, const std::string& text) = 0;

  // What was passed over, in words; or nothing.
  std::string passed_over() const;

  const std::string_view command_for_pipe;  // as Input takes it
  const bool needs_answers;

  std::string file;         // the one that is being read
  bool is_file_run = true;  // Kattis runs only some of the data in a package
  std::size_t files_passed_over = 0;
  std::size_t claims_passed_over = 0;
  std::size_t claims_of_other_records = 0;
  std::vector<std::string> files_with_such_claims;
};

// A NAME.in is read with the answers in NAME.ans or NAME.out. A file that cannot be read gives an
// error, and does not stop the rest.
void read_test_data(const std::string& path, DataSink& sink);

}  // namespace minmoves
