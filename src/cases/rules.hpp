// The rules of the walk, which a solution may keep or break one by one.
#pragma once

#include <array>
#include <bitset>
#include <string_view>

#include "cases/case.hpp"

namespace minmoves {

struct WalkRule {
  std::string_view name;
  std::string_view sentence;
};

// In the order in which they are tried.
inline constexpr std::array<WalkRule, 9> walk_rules{{
    {"at_start", "The walk ends when both coordinates are the start's, and counts its steps."},
    {"subtract", "A larger coordinate below twice the other gained the other."},
    {"halve", "An even coordinate of at least twice the other was doubled."},
    {"odd", "An odd coordinate above twice the other comes from nowhere."},
    {"no_route", "A walk that passes the start, or gets stuck on the way, gives -1."},
    {"axis", "On an axis, the other coordinate was doubled, so an odd one comes from nowhere."},
    {"diagonal", "(a, a) comes from (0, a) or (a, 0), whichever shares the start's zero."},
    {"origin", "(0, 0) never moves, so it reaches only itself."},
    {"large", "Numbers up to 10^9 follow the same rules, and take at most 43 steps."},
}};

// Indexes into walk_rules.
namespace rule {
enum : std::size_t { at_start, subtract, halve, odd, no_route, axis, diagonal, origin, large };
}

using RuleSet = std::bitset<walk_rules.size()>;

// An allowed query needs at least one.
RuleSet rules_needed(const Case& query);

// The one rule that the query can be a trial of: the last that it needs.
std::size_t rule_tried_by(const Case& query);

}  // namespace minmoves
