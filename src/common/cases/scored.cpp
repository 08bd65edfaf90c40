#include "common/cases/scored.hpp"

#include <array>

#include "common/cases/random.hpp"

namespace minmoves {
namespace {

enum class Course { off_the_axes, no_move, along_an_axis, through_the_diagonal };

struct ScoredGroup {
  Course course;
  std::int64_t top;
  std::size_t count;
};

constexpr std::int64_t small_top = 60;

constexpr ScoredGroup scored_groups[] = {
    {Course::off_the_axes, small_top, 33},
    {Course::no_move, small_top, 3},
    {Course::along_an_axis, small_top, 4},
    {Course::through_the_diagonal, small_top, 10},
    {Course::off_the_axes, statement_limit, 35},
    {Course::along_an_axis, statement_limit, 4},
    {Course::through_the_diagonal, statement_limit, 11},
};

// Random moves from a small start. It may not be of the group's course.
Case drawn_for(const ScoredGroup& group, Random& random) {
  const bool starts_on_an_axis =
      group.course == Course::along_an_axis || group.course == Course::through_the_diagonal;
  const CasePoint start{starts_on_an_axis ? 0 : random.between(1, 5), random.between(1, 5)};
  std::int64_t moves = group.top == small_top ? random.between(1, 6) : longest_route;
  if (group.course == Course::no_move) moves = 0;
  Case query{start, start};
  for (; moves > 0; --moves) {
    const bool goes_right = group.course != Course::along_an_axis && random.coin();
    const CasePoint next = after(query.target, goes_right ? Move::right : Move::up);
    if (std::max(next.x, next.y) > group.top) break;
    query.target = next;
  }
  return random.coin() ? query : mirrored(query);
}

bool is_of(const ScoredGroup& group, const Case& query) {
  if (group.course == Course::along_an_axis) return true;
  const std::int64_t least = group.top == small_top ? 1 : statement_limit / 4;
  return std::min(query.target.x, query.target.y) >= least;
}

Case near_miss_of(const Case& query, Random& random) {
  for (;;) {
    Case miss = query;
    const std::array numbers{&miss.start.x, &miss.start.y, &miss.target.x, &miss.target.y};
    std::int64_t& changed = *numbers[static_cast<std::size_t>(random.between(0, 3))];
    changed += random.coin() ? 1 : -1;
    if (allowed(miss) && true_answer(miss) < 0) return miss;
  }
}

std::vector<ScoredPair> drawn_pairs() {
  std::vector<ScoredPair> pairs;
  Random random(3609);
  for (const ScoredGroup& group : scored_groups) {
    const auto kind = static_cast<std::size_t>(group.course);
    for (const std::size_t end = pairs.size() + group.count; pairs.size() < end;) {
      const Case query = drawn_for(group, random);
      const auto is_same = [&](const ScoredPair& pair) { return pair.with_route == query; };
      if (is_of(group, query) && std::none_of(pairs.begin(), pairs.end(), is_same))
        pairs.push_back({query, near_miss_of(query, random), kind});
    }
  }
  // Where the rest of a kind are given up, those are the ones least likely to pass.
  std::stable_sort(pairs.begin(), pairs.end(), [](const ScoredPair& a, const ScoredPair& b) {
    return true_answer(a.with_route) < true_answer(b.with_route);
  });
  return pairs;
}

}  // namespace

const std::vector<ScoredPair>& scored_pairs() {
  static const std::vector<ScoredPair> pairs = drawn_pairs();
  return pairs;
}

}  // namespace minmoves
