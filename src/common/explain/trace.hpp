// A walk back, cut down to the steps that a person can take in.
#pragma once

#include "common/query/arithmetic.hpp"

namespace minmoves {

struct TracedStep {
  std::size_t number;
  Point<Number> at;
  Step<Number> step;
};

struct Trace {
  Query<Number> query;
  Walk<Number> walk;
  std::vector<TracedStep> steps;
  bool is_forwards;  // its numbers and arrows lead from the start

  bool reached() const { return walk.ending == Ending::reached; }
  // How many steps are left out, between the first half of `steps` and the second.
  std::size_t omitted() const { return walk.moves.size() - steps.size(); }
  bool follows_omission(std::size_t index) const {
    return omitted() > 0 && index == steps.size() / 2;
  }
};

// Keeps every step of a walk of up to 48, which covers all 32-bit queries, and else six at each
// end. A route is told forwards, unless `as_walk_back` is set.
Trace trace(const Query<Number>& query, bool as_walk_back = false);

inline std::string letters(const std::vector<Move>& moves) {
  std::string text(moves.size(), ' ');
  std::transform(moves.begin(), moves.end(), text.begin(),
                 [](Move m) { return static_cast<char>(m); });
  return text;
}

}  // namespace minmoves
