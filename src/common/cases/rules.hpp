// The rules of the walk, which a solution may keep or break one by one.
#pragma once

#include <array>
#include <bitset>
#include <string_view>

#include "common/cases/case.hpp"

namespace minmoves {

// Their names, in the order in which they are tried.
inline constexpr std::array<std::string_view, 9> walk_rules{
    "at_start", "subtract", "halve", "odd", "no_route", "axis", "diagonal", "origin", "large"};

// The kind of query that needs each, in words that follow "those".
inline constexpr std::array<std::string_view, walk_rules.size()> kinds_of_query{
    "whose start is the target",
    "whose walk back subtracts the smaller coordinate from the larger",
    "whose walk back halves a coordinate",
    "whose target has an odd coordinate above twice the other, to which no move leads",
    "whose walk back never meets the start",
    "whose walk back runs along an axis",
    "whose walk back meets a point with x = y",
    "that start at (0, 0)",
    "with large numbers"};

// Indexes into walk_rules.
namespace rule {
enum : std::size_t { at_start, subtract, halve, odd, no_route, axis, diagonal, origin, large };
}

using RuleSet = std::bitset<walk_rules.size()>;

inline bool is_small(const Case& query) {
  return std::max(query.target.x, query.target.y) <= small_limit;
}

// An allowed query needs at least one.
RuleSet rules_needed(const Case& query);

// The one rule that the query can be a trial of: the last that it needs.
std::size_t rule_tried_by(const Case& query);

}  // namespace minmoves
