#include "check/judge/plan.hpp"

#include <array>

#include "common/cases/rules.hpp"
#include "common/cases/suite.hpp"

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

std::int64_t next_prime_above(std::int64_t number) {
  for (++number;; ++number) {
    std::int64_t divisor = 2;
    while (divisor * divisor <= number && number % divisor != 0) ++divisor;
    if (divisor * divisor > number) return number;
  }
}

// For each factor a that people choose, a query whose start a key a·x + y confuses with a point of
// the walk: from (a + 1, a + 2) it steps to (a + 1, 1), which has the key of (a, a + 1).
void add_linear_keys(std::vector<Case>& cases) {
  constexpr std::int64_t every_factor_up_to = 2000;
  const auto add = [&](std::int64_t a) {
    const Case query{{a, a + 1}, {a + 1, a + 2}};
    if (allowed(query)) cases.insert(cases.end(), {query, mirrored(query)});
  };
  for (std::int64_t a = small_limit - 1; a <= every_factor_up_to; ++a) add(a);
  for (const std::int64_t base : {2, 10}) {
    for (std::int64_t power = 1; power < statement_limit; power *= base) {
      if (power <= every_factor_up_to) continue;
      add(power);
      add(next_prime_above(power));
    }
  }
}

}  // namespace

Plan standard_plan(std::uint64_t seed) {
  Plan plan{all_cases(small_limit), queries_of(core_cases()), {}, {}};
  Suite suite(seed);
  for (std::size_t i = 0; i < plan.core.size(); ++i) suite.next();
  for (Random random(seed); plan.large.size() < large_cases;) {
    const Case query = suite.next().query;
    if (is_small(query)) continue;
    plan.large.push_back(query);
    const Case twin = twin_of(query, random);
    const bool has_room = plan.large.size() < large_cases;
    if (true_answer(query) >= 0 && allowed(twin) && has_room && random.coin())
      plan.large.push_back(twin);
  }
  add_linear_keys(plan.large);
  // A failure off the axes says more, and each slow one that is found costs seconds.
  std::stable_partition(plan.core.begin(), plan.core.end(), starts_off_the_axes);
  return plan;
}

}  // namespace minmoves
