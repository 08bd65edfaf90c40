// A class's answers in a table, as Google Forms and Moodle's quizzes export them.
#pragma once

#include "check/discovery/records.hpp"

namespace minmoves {

struct Sheet {
  struct Row {
    std::size_t line;
    std::vector<std::string> cells;  // one for each column
    std::string trouble = {};        // why its answer cannot be judged
  };

  std::string_view form;
  std::vector<std::string> columns;  // no two are equal
  std::vector<Row> rows;
};

// Of CSV, or of its like with semicolons or tabs.
Result<Sheet> sheet_in(std::string_view text);

// Of Moodle's JSON, if the item is that: a list with an object for each row.
std::optional<Sheet> sheet_in(const JsonNode& item);

// A record for each row. Fails if it is unclear which column holds the answers.
Result<AnswerRecords> records_of(const Sheet& sheet, const RecordOptions& options);

}  // namespace minmoves
