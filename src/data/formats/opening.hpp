// The first lines of a table, which show how its rows are laid out.
#pragma once

#include "common/query/header.hpp"

namespace minmoves {

struct Line {
  std::size_t number;
  std::string text;
};

// Holds lines back until it is clear whether they are titles, a count, a header or rows.
class Opening {
 public:
  // Returns true once the rows have begun.
  bool add(std::size_t number, std::string_view line);

  struct Outcome {
    std::optional<Header> header;
    std::size_t header_line = 0;
    bool one_number_a_line = false;
    std::optional<Number> count;  // of the rows, if a lone number stands above them
    std::size_t count_line = 0;
    std::vector<Line> rows;  // the lines that were held back, and are rows after all
  };
  Outcome finish();

 private:
  void take_count(const Line& line);

  Outcome outcome_;
};

// Nothing but white space and separators, or the fence that pasted data brings along.
bool is_blank(std::string_view line);

// A spreadsheet's #N/A, #DIV/0! or ##### is a broken cell, and no comment.
bool is_comment(std::string_view text);
std::string_view without_comment(std::string_view line);

// The line's value, if it has just one.
std::optional<Field> lone_field(std::string_view line);

// Whether the line is a record of JSON Lines, as opposed to numbers in brackets.
bool is_json_line(std::string_view line);

// Whether a file that has this line is likely a table, and not prose or source code.
bool looks_like_row(std::string_view line);

}  // namespace minmoves
