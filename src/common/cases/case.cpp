#include "common/cases/case.hpp"

#include <tuple>

#include "common/cases/random.hpp"

namespace minmoves {

bool smaller(const Case& a, const Case& b) {
  const auto key = [](const Case& q) {
    const auto [sx, sy] = q.start;
    const auto [tx, ty] = q.target;
    return std::tuple(std::max({sx, sy, tx, ty}), sx + sy + tx + ty, sx, sy, tx, ty);
  };
  return key(a) < key(b);
}

std::vector<Case> all_cases(std::int64_t limit) {
  std::vector<Case> cases;
  for (std::int64_t tx = 0; tx <= limit; ++tx) {
    for (std::int64_t ty = 0; ty <= limit; ++ty) {
      for (std::int64_t sx = 0; sx <= tx; ++sx) {
        for (std::int64_t sy = 0; sy <= ty; ++sy) cases.push_back({{sx, sy}, {tx, ty}});
      }
    }
  }
  std::sort(cases.begin(), cases.end(), smaller);
  return cases;
}

std::vector<CasePoint> points_back(const Case& q) {
  std::vector<CasePoint> points{q.target};
  CasePoint at = q.target;
  walk_back(q.start, at, [&](const auto& step) { points.push_back(step.before); });
  return points;
}

std::string to_line(const Case& q) {
  return std::to_string(q.start.x) + ' ' + std::to_string(q.start.y) + ' ' +
         std::to_string(q.target.x) + ' ' + std::to_string(q.target.y);
}

std::uint64_t hash_of(const Case& q) {
  std::uint64_t hash = 0;
  for (const std::int64_t value : {q.start.x, q.start.y, q.target.x, q.target.y}) {
    hash = mixed(hash + 1 + static_cast<std::uint64_t>(value));
  }
  return hash;
}

}  // namespace minmoves
