// A CSV of answers, as Google Forms and Moodle's quizzes export them.
#pragma once

#include "common/text/result.hpp"

namespace minmoves {

// The rows as a list of objects, whose members have the names of the columns.
Result<std::string> sheet_as_json(std::string_view text);

}  // namespace minmoves
