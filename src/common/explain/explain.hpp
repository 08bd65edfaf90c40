// A walk back, in words.
#pragma once

#include <array>

#include "common/explain/trace.hpp"

namespace minmoves {

// Step, point, rule, move, point before.
using TableRow = std::array<std::string, 5>;

// "8 ≥ 2·3 and even, so x was doubled".
std::string rule_in_words(const TracedStep& traced);

// One row a step, and one that says what is left out.
std::vector<TableRow> table_rows(const Trace& trace);

// One line: the route, or why there is none.
std::string reason(const Query<Number>& query, const Walk<Number>& walk);

// Why a walk that has not reached the start cannot go on.
std::string dead_end_in_words(const Query<Number>& query, const Walk<Number>& walk);

// The whole story: the table, the route forwards or the reason, and the answer.
std::string explain(const Trace& trace);

}  // namespace minmoves
