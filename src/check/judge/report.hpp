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

// "7 of 9 pass", and how many were not tried.
std::string score_in_words(const Scorecard& card);

// "expected 1, got -1".
std::string outcome_in_words(const FailedQuery& failure);

// The kind of query that the lesson is on, if it has a rule. That says nothing of the cause.
std::string kind_in_words(const Report& report);

// "It answers as if", and the mistake.
std::string mistake_in_words(const Mistake& mistake);

// A sentence on the smallest failing query, and on how sure it is that no smaller one fails.
std::string smallest_in_words(const Report& report);

inline constexpr std::string_view ticks_mean = "unless also of a kind that fails";

}  // namespace minmoves
