#include "data/formats/index_column.hpp"

#include "common/query/digits.hpp"
#include "data/formats/answers.hpp"

namespace minmoves {

bool IndexColumn::continues_with(std::span<const Field> row, std::size_t line) {
  std::uint64_t index = 0;
  if (row.size() != 5 || row[0].label != Label::none || !read_plain_word(row[0].text, index))
    return false;
  if (rows_ == 0) std::tie(first_index_, first_line_) = std::pair(index, line);
  if (index != first_index_ + rows_) return false;
  ++rows_;
  has_right_answer_ = has_right_answer_ || is_right_claim(read_fields(row, Purpose::claims, line));
  return true;
}

Result<> IndexColumn::check() const {
  // In a long count from 0 or 1, one answer may be right by chance.
  const bool is_usual_index = has_seen_enough() && first_index_ <= 1;
  if (rows_ < 2 || (has_right_answer_ && !is_usual_index)) return {};
  return error(
      "the first of five columns counts up, so it may be an index or sx; add a header, such as "
      "id,sx,sy,tx,ty or sx,sy,tx,ty,moves",
      first_line_);
}

}  // namespace minmoves
