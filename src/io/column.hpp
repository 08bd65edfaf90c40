// Files with one number to a line.
#pragma once

#include "io/rows.hpp"

namespace minmoves {

// Blank lines give the groups, each of four numbers or of five with the answer. Without blank
// lines, queries come in fours and claims in fives. A row goes out with its last number.
class Column {
 public:
  explicit Column(const Rows& rows) : rows_(rows) {}

  void add_number(std::size_t line, const Field& field);
  void add_blank() { after_blank_ = run_ > 0; }
  void finish() { end_run(grouped_); }

 private:
  void flush();
  void end_run(bool is_group);

  const Rows& rows_;
  std::vector<std::pair<Role, std::string>> held_;
  std::size_t held_line_ = 0;
  bool spoilt_ = false;
  std::size_t run_ = 0;  // numbers since the last blank line
  std::size_t run_line_ = 0;
  bool after_blank_ = false;
  bool grouped_ = false;
};

}  // namespace minmoves
