// Queries in JSON: objects that name their values, arrays of values in order, objects with an
// input and an output, and lists of these at any depth.
#pragma once

#include "files/input.hpp"
#include "io/rows.hpp"

namespace minmoves {

inline constexpr std::size_t max_json_depth = 64;

// Whether the line is a record of JSON Lines, as opposed to numbers in brackets.
bool is_json_line(std::string_view line);

// Whether a file that starts with this line is JSON that cannot be read line by line.
bool opens_json_document(std::string_view line);

// Broken JSON is one bad row.
void read_json_line(std::string_view line, std::size_t number, const Rows& rows);

// A list of queries is read an element at a time. Broken JSON throws FileError.
void read_json_document(Input& input, const Rows& rows);

}  // namespace minmoves
