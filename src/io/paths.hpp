// Claims in the files and folders that a user names.
#pragma once

#include "io/rows.hpp"

namespace minmoves {

// The files in a folder at any depth, in order of name and without hidden ones; or the path itself.
std::vector<std::string> files_under(const std::string& path);

struct PathReader {
  Want want;
  std::function<void(const std::string& file, Row)> take;

  // For a file that holds no test data.
  std::function<void(const std::string& file, std::string_view why)> pass_over;

  // A NAME.in is read with the answers in NAME.ans or NAME.out. A file that cannot be read gives
  // a bad row, and does not stop the rest.
  void read(const std::string& path) const;
};

}  // namespace minmoves
