// A report in words, for people.
#pragma once

#include "check/judge/verdict.hpp"

namespace minmoves {

// The cause and the advice, as one sentence.
std::string cause_in_words(const Ruling& ruling);

// That, what the ruling quotes, and the notes, each on lines of its own.
std::string message_of(const Report& report);

// Changes what its quotations call the solution.
void rename_file(Report& report, std::string_view from, std::string_view to);

// What follows the verdict in a row of a table.
std::string report_in_brief(const Report& report);

// What follows the verdict when there is one solution.
std::string report_in_full(const Report& report);

// The names of the rules that stand so.
std::vector<std::string_view> rules_that_are(Standing standing, const Scorecard& card);

// The sentences of a full report, which the page shows too. Each may be empty.

// "From (1, 3) to (8, 3), it gives -1. The answer is 2."
std::string outcome_in_words(const FailedQuery& failure);

std::string example_in_words(const Report& report);
std::string mistake_in_words(const Report& report);
std::string score_in_words(const Report& report);

// With how sure it is that no smaller query fails.
std::string smallest_in_words(const Report& report);

// How it fails on that kind of query: "it gives -1, not 1", or a crash with its line and error.
std::string failure_of_kind(std::size_t rule, const Report& report);

}  // namespace minmoves
