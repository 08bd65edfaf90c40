// A lesson's query in words: where the solution leaves the walk, or else what the right answer is.
#pragma once

#include "check/judge/verdict.hpp"

namespace minmoves {

// "(8, 3)".
std::string point_in_words(const HeldPoint& point);

// "from (1, 3) to (8, 3)".
std::string query_in_words(const Case& query);

// Sentences, each on a line. Only a solution with a path is told of walking back.
std::string lesson_in_words(const Lesson& lesson);

// The walk and the path, one above the other. Of a long one, the points around the parting.
std::string both_paths_in_words(const Case& query, const Path& path);

}  // namespace minmoves
