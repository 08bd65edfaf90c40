// Files with a query to a line. The first rows show what kind of table it is.
#pragma once

#include "io/column.hpp"
#include "io/header.hpp"
#include "kernel/kernel.hpp"

namespace minmoves {

// Every function may throw FileError.
class Table {
 public:
  explicit Table(const Rows& rows) : rows_(rows) {}

  void add_line(std::string_view line);
  void finish();

  // Gives out the rows that wait to show whether their first column is an index.
  void release();

  // If set, rows that match it may be read elsewhere and only counted here, by skip().
  std::optional<Layout> plain_layout() const;
  void skip(std::size_t rows);

 private:
  struct Line {
    std::size_t number;
    std::string text;
  };

  void add_first(std::string_view line);
  void begin_rows();
  void add_headed(std::string_view line);
  void add_bare(std::size_t number, std::string_view line);
  void add_single(std::size_t number, std::string_view line);
  void read_bare(std::size_t number, std::string_view line);

  const Rows& rows_;
  std::size_t line_ = 0;
  enum { opening, headed, bare, single } kind_ = opening;

  std::vector<Line> preamble_;  // titles if a header follows, else a count or bad rows
  std::optional<Header> header_;
  std::optional<Cells> cells_;  // a row whose quotes are still open
  std::size_t row_line_ = 0;    // where that row starts, or the header before it

  std::size_t columns_ = 0;  // of the first good bare row
  char separator_ = ' ';
  std::vector<Line> counting_;  // the first rows, while their first column counts up
  bool may_be_indexed_ = true;

  std::optional<Line> count_;
  std::size_t rows_seen_ = 0;
  Column column_{rows_};
};

// Whether a file that has this line is likely a table, and not prose or source code.
bool looks_like_row(std::string_view line);

}  // namespace minmoves
