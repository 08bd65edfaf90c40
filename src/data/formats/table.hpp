// Files that are read a line at a time: tables, JSON Lines, and one number to a line.
#pragma once

#include "data/formats/index_column.hpp"
#include "data/formats/json.hpp"
#include "data/formats/number_lines.hpp"
#include "data/formats/opening.hpp"
#include "data/formats/row_shape.hpp"
#include "library/kernel/kernel.hpp"

namespace minmoves {

// All that reading a row depends on. The first rows of a file settle it.
struct TableLayout {
  std::optional<Header> header;
  std::vector<Label> json_columns;  // from a header row in JSON Lines
  // Of the first good row that has neither a header nor labels.
  std::size_t width = 0;
  char separator = ' ';

  bool operator==(const TableLayout&) const = default;
};

// A bad row goes to the sink. An error that is returned ends the file.
class TableReader {
 public:
  // Starts at the top of a file.
  TableReader() : opening_(Opening()) {}

  // Starts at any row of a file with this layout.
  explicit TableReader(TableLayout layout) : layout_(std::move(layout)) {}

  // Reads a block from Input::lines.
  Result<> read(std::string_view block, EntrySink& sink);
  Result<> finish(EntrySink& sink);

  // Gives out the first rows, which wait for later ones to show how they are meant. For a pipe,
  // whose writer may be waiting for their answers.
  Result<> release_held_rows(EntrySink& sink);

  // The layout, if the next line starts a row whose reading depends on nothing else.
  const TableLayout* settled_layout() const;

  // Goes on after the lines that `other` has read in this one's place.
  void skip_lines_of(const TableReader& other);

  std::size_t rows_by_shape() const { return rows_by_shape_; }

 private:
  // These two remove rows from the front of the block, for as long as they can read them.
  void read_plain_rows(std::string_view& block, EntrySink& sink);
  void read_known_shapes(std::string_view& block, EntrySink& sink);
  void learn_shape(std::string_view line, Purpose purpose);

  Result<> read_line(std::size_t number, std::string_view line, EntrySink& sink);
  Result<> begin_rows(EntrySink& sink);
  Result<> read_headed(std::size_t number, std::string_view line, EntrySink& sink);
  void read_lone_number(std::size_t number, std::string_view line, EntrySink& sink);
  Result<> read_bare(std::size_t number, std::string_view line, EntrySink& sink);
  Result<Entry> bare_entry(std::size_t number, std::string_view line, Purpose purpose);
  void give_row(const Result<Entry>& entry, std::string_view line, EntrySink& sink);

  TableLayout layout_;
  std::size_t lines_ = 0;
  std::size_t rows_ = 0;
  std::size_t rows_by_shape_ = 0;

  std::vector<RowShape> shapes_;  // the newest first
  TableLayout shapes_layout_;     // they hold only under this

  std::optional<Opening> opening_;  // until the rows begin
  std::optional<Number> count_;
  std::size_t count_line_ = 0;
  std::optional<NumberLines> number_lines_;
  std::optional<Line> open_row_;  // its quotes go on in the next line
  JsonReader json_;

  std::optional<IndexColumn> index_;  // while the first column may be one; its rows are held
  std::vector<Line> held_rows_;

  // Kept from row to row, so that a row allocates nothing.
  std::vector<std::string_view> cells_;
  std::vector<Field> fields_;
};

}  // namespace minmoves
