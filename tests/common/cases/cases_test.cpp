#include <set>

#include "common/cases/families.hpp"
#include "common/cases/shrink.hpp"
#include "common/cases/strength.hpp"
#include "common/cases/suite.hpp"
#include "common/cases/traits.hpp"
#include "support/truth.hpp"

namespace minmoves {
namespace {

std::vector<Case> suite_of(std::uint64_t seed, std::size_t count) {
  Suite suite(seed);
  std::vector<Case> cases(count);
  std::generate(cases.begin(), cases.end(), [&] { return suite.next().query; });
  return cases;
}

bool is_reachable(const Case& q) { return true_answer(q) >= 0; }

TEST(Cases, TheSmallOnesAreAllThereInOrder) {
  const std::vector<Case> cases = all_cases(small_limit);
  EXPECT_EQ(cases.size(), 105'625U);
  EXPECT_EQ(std::count_if(cases.begin(), cases.end(), is_reachable), 2'289);
  std::string first;
  for (const Case& q : std::span(cases).first(7)) first += to_line(q) + ';';
  EXPECT_EQ(first, "0 0 0 0;0 0 0 1;0 0 1 0;0 0 1 1;0 1 0 1;1 0 1 0;0 1 1 1;");
}

TEST(Cases, EveryFamilyHasLargeReachableMembers) {
  Random random(1);
  for (const Family& family : families()) {
    int found = 0;
    for (int i = 0; i < 500; ++i) {
      const Case q = family.draw(random);
      if (allowed(q) && q.target.x + q.target.y > 1 << 24 && true_answer(q) > 0) ++found;
    }
    EXPECT_GE(found, 10) << family.name;
  }
}

TEST(Suite, IsValidDistinctAndBalancedForAnySeed) {
  for (const std::size_t count : {200, 201, 202, 203, 20'000}) {
    const std::vector<Case> cases = suite_of(count, count);
    std::set<std::string> distinct;
    for (const Case& q : cases) distinct.insert(to_line(q));
    EXPECT_EQ(distinct.size(), count);
    EXPECT_TRUE(std::all_of(cases.begin(), cases.end(), allowed<std::int64_t>));
    const auto reachable =
        static_cast<std::size_t>(std::count_if(cases.begin(), cases.end(), is_reachable));
    EXPECT_TRUE(3 * reachable >= count && 3 * reachable <= 2 * count) << reachable;
  }
}

TEST(Suite, TheCoreHasEveryLengthAndEveryPairOfStepsAndEndings) {
  using TraitPairs = std::set<std::pair<std::string_view, std::string_view>>;
  const auto add = [](TraitPairs& pairs, const Case& q) {
    const auto all = traits(q);
    for (std::size_t i = 0; i < all.size(); ++i) pairs.emplace(i == 0 ? "" : all[i - 1], all[i]);
  };
  TraitPairs possible;
  TraitPairs covered;
  std::set<std::int64_t> lengths;
  for (const Case& q : all_cases(16)) add(possible, q);
  for (const NamedCase& named : core_cases()) {
    add(covered, named.query);
    lengths.insert(true_answer(named.query));
  }
  EXPECT_EQ(covered, possible);
  EXPECT_EQ(lengths.size(), 45U);
  EXPECT_LT(core_cases().size(), Suite::default_size);
}

TEST(Strength, TheCoreStopsEveryMistakeAndSoDoTheCasesThatAreOffered) {
  EXPECT_TRUE(survivors_of(queries_of(core_cases())).empty());
  for (std::vector<Case> cases : {std::vector<Case>(), all_cases(3)}) {
    const std::vector<Survivor> survivors = survivors_of(cases);
    EXPECT_EQ(survivors.size() == known_mistakes().size(), cases.empty());
    for (const Survivor& survivor : survivors)
      cases.insert(cases.end(), survivor.stoppers.begin(), survivor.stoppers.end());
    EXPECT_TRUE(survivors_of(cases).empty());
  }
}

TEST(Shrink, OffersOnlySmallerAllowedQueries) {
  for (const Case& q : suite_of(1, 12)) {
    const std::vector<Case> relatives = smaller_relatives(q);
    EXPECT_FALSE(relatives.empty());
    for (const Case& other : relatives) {
      ASSERT_TRUE(allowed(other) && smaller(other, q)) << to_line(other);
    }
  }
}

}  // namespace
}  // namespace minmoves
