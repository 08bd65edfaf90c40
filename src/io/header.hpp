// Tables that name their columns.
#pragma once

#include "io/rows.hpp"

namespace minmoves {

// The cells of one row, which quotes may carry over several lines.
class Cells {
 public:
  // A space stands for any run of white space.
  explicit Cells(char separator) : separator_(separator) {}

  void add_line(std::string_view line);
  bool in_quotes() const { return in_quotes_; }
  bool too_many() const { return cells_.size() > max_fields; }
  std::size_t bytes() const { return bytes_; }

  // Trimmed, and without the empty ones at the end.
  std::vector<std::string_view> texts() const;

 private:
  char separator_;
  bool in_quotes_ = false;
  std::size_t bytes_ = 0;
  std::vector<std::string> cells_{1};
};

struct Header {
  char separator;
  std::vector<Role> roles;

  bool operator==(const Header&) const = default;

  // Why rows under this header cannot be read, if they cannot.
  std::optional<std::string> fault() const;

  void read_row(std::size_t line, const Cells& cells, const Rows& rows) const;
};

// A line is a header if it names coordinates, or an input and an answer, and holds no values.
std::optional<Header> find_header(std::string_view line);

// What Markdown puts under a header.
bool is_rule(std::string_view line);

}  // namespace minmoves
