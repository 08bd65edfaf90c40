// A file of many answers: a harness's export, or a class's sheet.
#pragma once

#include "check/discovery/discovery.hpp"
#include "common/files/input.hpp"

namespace minmoves {

// By its name or, on standard input, by how it starts.
bool is_answer_file(std::string_view path, Input& input);

// Adds the answers to this problem, as FILE:1, FILE:2 and so on.
void read_answer_file(const std::string& path, Input& input, const RecordOptions& options,
                      Discovery& found);

}  // namespace minmoves
