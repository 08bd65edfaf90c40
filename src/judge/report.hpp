// A report in words, for people.
#pragma once

#include "judge/verdict.hpp"

namespace minmoves {

// The cause and the advice, as one sentence.
std::string cause_in_words(const Ruling& ruling);

// That, what the ruling quotes, and the notes, each on lines of its own.
std::string message_of(const Report& report);

// What follows the verdict in a row of a table.
std::string report_in_brief(const Report& report);

// What follows the verdict when there is one solution. It fits on a screen.
std::string report_in_full(const Report& report);

// The names of the rules that stand so.
std::vector<std::string_view> rules_that_are(Standing standing, const Scorecard& card);

// "7 of 9 hold", and how many were not tried.
std::string score_in_words(const Scorecard& card);

// "expected 1, got -1".
std::string outcome_in_words(const FailedQuery& failure);

// "It answers as if", and the mistake. Empty, if the report has said that for an earlier rule.
std::string as_if_in_rule(std::size_t rule, const Scorecard& card);

// The same for the report's own mistake. Empty, if a rule says it.
std::string as_if_of_whole(const Report& report);

// How sure it is that no smaller query fails.
std::string_view how_small(const FailedQuery& failure, const Report& report);

}  // namespace minmoves
