#include "judge/plan.hpp"

#include <array>

#include "cases/suite.hpp"

namespace minmoves {
namespace {

constexpr std::size_t large_cases = 24'000;

// Differs from `q` in one bit of one number, so that a memo with a lossy key
// takes it for `q`.
Case twin_of(Case q, Random& random) {
  const std::array numbers{&q.start.x, &q.start.y, &q.target.x, &q.target.y};
  std::int64_t& changed = *numbers[static_cast<std::size_t>(random.between(0, 3))];
  changed ^= std::int64_t{1} << (random.coin() ? random.between(0, 2) : random.between(8, 29));
  return q;
}

}  // namespace

Plan standard_plan(std::uint64_t seed) {
  Plan plan{all_cases(small_limit), queries_of(core_cases()), {}, {}};
  Suite suite(seed);
  for (std::size_t i = 0; i < plan.core.size(); ++i) suite.next();
  for (Random random(seed); plan.large.size() < large_cases;) {
    const Case query = suite.next().query;
    if (std::max(query.target.x, query.target.y) <= small_limit) continue;
    plan.large.push_back(query);
    const Case twin = twin_of(query, random);
    const bool has_room = plan.large.size() < large_cases;
    if (true_answer(query) >= 0 && allowed(twin) && has_room && random.coin())
      plan.large.push_back(twin);
  }
  return plan;
}

}  // namespace minmoves
