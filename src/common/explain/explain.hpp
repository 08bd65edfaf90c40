// A walk back, in words.
#pragma once

#include <array>

#include "common/explain/trace.hpp"

namespace minmoves {

// Step, point, rule, move, point before.
using TableRow = std::array<std::string, 5>;

// One row a step, and one that says what is left out.
std::vector<TableRow> table_rows(const Trace& trace);

// The same, in columns under their headings.
std::string table_in_text(const Trace& trace);

// One line: the route, or why there is none.
std::string reason(const Query<Number>& query, const Walk<Number>& walk);

// The whole story: the table, the route forwards or the reason, and the answer.
std::string explain(const Trace& trace);

}  // namespace minmoves
