// Claims in the files and folders that a user names.
#pragma once

#include "query/entry.hpp"

namespace minmoves {

// Gets the entries of one file after another.
class DataSink : public EntrySink {
 public:
  DataSink() : EntrySink(Purpose::claims) {}

  // For a file that gave no entry and no error.
  virtual void note_empty_file() {}
  virtual void end_file() {}

  std::string file;                   // the one that is being read
  std::size_t files_passed_over = 0;  // in folders, as being about other problems
  std::size_t claims_passed_over = 0;
};

// A NAME.in is read with the answers in NAME.ans or NAME.out. A file that cannot be read gives an
// error, and does not stop the rest.
void read_test_data(const std::string& path, DataSink& sink);

}  // namespace minmoves
