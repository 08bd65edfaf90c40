// The values of a line that has no header above it.
#pragma once

#include <vector>

#include "common/query/entry.hpp"
#include "common/query/label.hpp"

namespace minmoves {

struct Field {
  Label label;
  std::string_view text;
};

// No row has more; splitting stops there, so that a hostile line costs little.
inline constexpr std::size_t max_fields = 4096;

// Replaces `fields` with the values in "1 2 5 4", "1,2,5,4", "(1,2) -> (5,4)", "sx = 1, sy = 2, …"
// or the like. Commas separate, unless they are quoted or something else already gives four fields.
// One that may group thousands never makes up the four by itself.
void split_fields(std::string_view text, std::vector<Field>& fields);
std::vector<Field> split_fields(std::string_view text);

Result<Entry> read_fields(std::span<const Field> fields, Purpose purpose, std::size_t line);

}  // namespace minmoves
