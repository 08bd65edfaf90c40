// Five columns with no header may be a query and its answer, or an index and a query.
#pragma once

#include "common/query/fields.hpp"

namespace minmoves {

// Follows the first rows of such a table, for as long as their first column counts up.
class IndexColumn {
 public:
  // Returns false if the row shows that there is no index.
  bool continues_with(std::span<const Field> row, std::size_t line);

  // Whether so many rows count up that more would show nothing new.
  bool has_seen_enough() const { return rows_ >= rows_that_settle_it; }

  // Fails if the rows so far may well start with an index.
  Result<> check() const;

 private:
  static constexpr std::size_t rows_that_settle_it = 6;

  std::size_t rows_ = 0;
  std::size_t first_line_ = 0;
  std::uint64_t first_index_ = 0;
  bool has_right_answer_ = false;
};

}  // namespace minmoves
