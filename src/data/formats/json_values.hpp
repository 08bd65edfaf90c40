// Which parts of a JSON value are queries.
#pragma once

#include "common/query/entry.hpp"
#include "data/formats/json_tree.hpp"

namespace minmoves {

// Gives the sink every query in the value, or an error if it holds none. `columns` name the values
// of a row, if there are any.
void read_json_value(const JsonNode& value, std::span<const Label> columns, EntrySink& sink);

// The labels of an array of names, such as ["tx", "ty", "sx", "sy"]; empty for any other value.
std::vector<Label> header_row(const JsonNode& value);

bool is_list_of_queries(const JsonNode& value);

}  // namespace minmoves
