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

// The kind of query that needs each, in words that follow "where". They suit a forward search too.
inline constexpr std::array<std::string_view, walk_rules.size()> kinds_of_query{
    "the start is the target",
    "a move adds the larger coordinate to the smaller",
    "a move doubles the larger coordinate",
    "no move at all leads to the target",
    "no route leads from the start",
    "a point has x = 0 or y = 0",
    "a point has x = y",
    "the start is (0, 0)",
    "the numbers are large"};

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
