// Most rows of a file differ only in their numbers and names. So the general reader settles once
// what each number of such a row means, and later rows of the same shape are only matched to that.
// This knows no format: it learns from what the general reader makes of a made-up row.
#pragma once

#include <functional>

#include "common/query/entry.hpp"

namespace minmoves {

class RowShape {
 public:
  // What the general reader makes of one line, if that is exactly one entry.
  using Reader = std::function<std::optional<Entry>(std::string_view line)>;

  // `line` comes with its line break. Nothing, unless the entry is made of whole runs of its
  // digits. Any word may change a row's meaning, so words vary only in the `unread` parts of it.
  static std::optional<RowShape> learn(std::string_view line,
                                       std::span<const std::string_view> unread,
                                       const Reader& read);

  // If `text` starts with a row of this shape, fills in `entry` and returns the row's length.
  // Otherwise returns 0. Eight bytes beyond the text may be read.
  std::size_t match(std::string_view text, Entry& entry) const;

 private:
  // The first five are where a number goes.
  enum Slot : std::uint8_t { sx, sy, tx, ty, claim, any_digits, any_word, nothing };

  // Up to eight fixed bytes, and then what varies.
  struct Piece {
    std::uint64_t bytes = 0;
    std::uint64_t mask = 0;
    std::uint8_t size = 0;
    Slot slot = nothing;
  };

  void add_fixed(std::string_view text);
  void add_slot(Slot slot);
  bool assign(std::uint64_t number, Slot slot);

  std::vector<Piece> pieces_{1};
  std::int64_t claim_sign_ = 0;  // 0 if there is no claim
  bool is_named_ = false;
  bool in_arrays_ = false;
};

}  // namespace minmoves
