// A model's answers, as HumanEval, EvalPlus and LiveCodeBench store them.
#pragma once

#include "discovery/discovery.hpp"

namespace minmoves {

bool is_answer_file(std::string_view path);

// Adds the answers to this problem, as FILE:1, FILE:2 and so on.
void read_answer_file(const std::string& path, Discovery& found);

}  // namespace minmoves
