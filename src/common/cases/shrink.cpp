#include "common/cases/shrink.hpp"

#include <array>

namespace minmoves {
namespace {

// Lowers any choice of the four numbers at once, by halving them or by a power of two.
void add_lowered(const Case& q, std::vector<Case>& found) {
  for (unsigned choice = 1; choice < 16; ++choice) {
    for (int bit = 0; bit < 30; ++bit) {
      for (const bool halve : {true, false}) {
        std::array n{q.start.x, q.start.y, q.target.x, q.target.y};
        for (std::size_t i = 0; i < n.size(); ++i) {
          if ((choice >> i & 1) != 0) n[i] = halve ? n[i] >> bit : n[i] - (1 << bit);
        }
        found.push_back({{n[0], n[1]}, {n[2], n[3]}});
      }
    }
  }
}

std::vector<Case> below(const Case& q, std::vector<Case> found) {
  std::erase_if(found, [&](const Case& other) { return !allowed(other) || !smaller(other, q); });
  std::sort(found.begin(), found.end(), smaller);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace

std::vector<Case> smaller_relatives(const Case& q) {
  std::vector<Case> found{mirrored(q)};
  add_lowered(q, found);

  // Every stretch of the walk.
  const std::vector<CasePoint> points = points_back(q);
  for (std::size_t i = 0; i < points.size(); ++i) {
    found.push_back({q.start, points[i]});
    for (std::size_t j = i; j < points.size(); ++j) found.push_back({points[j], points[i]});
  }

  // The same moves from lower starts, which keeps a reachable query reachable.
  const std::vector<Move> moves = walk(q.start, q.target).moves;
  std::vector<Case> starts{{{0, 1}, {}}, {{1, 0}, {}}, {{1, 1}, {}}};
  add_lowered({points.back(), {}}, starts);
  for (const Case& lower : starts) {
    if (std::min(lower.start.x, lower.start.y) < 0 || lower.target != CasePoint{}) continue;
    CasePoint at = lower.start;
    for (const Move move : moves) found.push_back({lower.start, at = after(at, move)});
  }

  // One move fewer.
  for (std::size_t dropped = 0; dropped < moves.size(); ++dropped) {
    CasePoint at = points.back();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (i != dropped) at = after(at, moves[i]);
    }
    found.push_back({points.back(), at});
  }

  return below(q, std::move(found));
}

std::vector<Case> scaled_down(const Case& q, int stride) {
  std::vector<Case> found;
  for (int bits = stride; bits < 30; bits += stride) {
    const CasePoint target{q.target.x >> bits, q.target.y >> bits};
    found.push_back({q.start, target});
    found.push_back({{q.start.x >> bits, q.start.y >> bits}, target});
  }
  return below(q, std::move(found));
}

}  // namespace minmoves
