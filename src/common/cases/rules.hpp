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

// Indexes into walk_rules.
namespace rule {
enum : std::size_t { at_start, subtract, halve, odd, no_route, axis, diagonal, origin, large };
}

using RuleSet = std::bitset<walk_rules.size()>;

// An allowed query needs at least one.
RuleSet rules_needed(const Case& query);

// The rule in words that fit a query which needs it.
std::string_view sentence_of(std::size_t rule, const Case& query);

// The one rule that the query can be a trial of: the last that it needs.
std::size_t rule_tried_by(const Case& query);

}  // namespace minmoves
