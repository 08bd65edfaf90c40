// The one reader of users' files: it tells their kinds apart.
#pragma once

#include "files/input.hpp"
#include "io/table.hpp"

namespace minmoves {

// Takes over the rest of a table, once its rows are known to be plain.
using ReadPlainRows = std::function<void(Input&, Table&)>;

// Reads all of `input`. The name's extension is a hint. Throws FileError.
void read_rows(Input& input, std::string_view name, const Rows& rows,
               const ReadPlainRows& read_plain = {});

}  // namespace minmoves
