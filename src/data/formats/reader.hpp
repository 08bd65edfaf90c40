// The one reader of users' files: it tells their kinds apart.
#pragma once

#include <functional>

#include "common/files/input.hpp"
#include "common/query/entry.hpp"

namespace minmoves {

enum class FileKind {
  table,  // every line is a row, of a table or of JSON Lines
  json_document,
  text,  // source code or prose, in which claims stand among other things
};

// The name's extension is a hint.
FileKind kind_of(Input& input, std::string_view name, Purpose purpose);

// Whether the file is a table, JSON, YAML or a list of examples, and not source code or prose.
bool is_plain_data(Input& input, std::string_view name);

// Bad rows go to the sink, and an error that ends the file is returned. `before_waiting` is called
// when all that has come so far is read.
Result<> read_entries(
    Input& input, std::string_view name, EntrySink& sink,
    const std::function<void()>& before_waiting = [] {});

}  // namespace minmoves
