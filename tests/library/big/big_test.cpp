#include "library/big/leap.hpp"
#include "support/truth.hpp"

namespace minmoves {
namespace {

using Big = Point<mpz_class>;

constexpr Thresholds lowest{1, 1, 0};

void expect_plain_walk(const Big& start, const Big& target, const Thresholds& thresholds) {
  const Walk<mpz_class> plain = walk<mpz_class>(start, target);
  const Walk<mpz_class> fast = walk_in_leaps(start, target, thresholds);
  ASSERT_TRUE(fast.moves == plain.moves && fast.last == plain.last && fast.ending == plain.ending)
      << start.x << ' ' << start.y << ' ' << target.x << ' ' << target.y;
}

void check_routes_and_near_misses(std::size_t size, const Thresholds& thresholds, Random& random) {
  const Big start{random.between(0, 3), random.between(1, 3)};
  const Route moves = random_route<mpz_class>(start, mpz_class(1) << size, random);
  const Big target = replay(start, moves);
  ASSERT_EQ(walk_in_leaps(start, target, thresholds).moves, moves);
  const auto cut = moves.begin() + random.between(0, std::ssize(moves));
  const Big middle = replay(start, {moves.begin(), cut});
  for (const Big& from :
       {middle, Big{middle.x + 1, middle.y}, Big{middle.y, middle.x}, Big{0, 0}}) {
    expect_plain_walk(from, target, thresholds);
  }
  // Spoil the route half way: with an odd number, and right beside the edges of the wedges.
  for (const Big& spoilt : {Big{middle.x + 1, middle.y}, Big{2 * middle.y + 1, middle.y},
                            Big{2 * middle.y - 1, middle.y}, Big{2 * middle.y + 2, middle.y},
                            Big{middle.y + 1, middle.y}, Big{middle.y, middle.y}}) {
    expect_plain_walk(start, replay(spoilt, {cut, moves.end()}), thresholds);
  }
}

TEST(Big, EqualsThePlainWalkAroundEveryThreshold) {
  Random random(1);
  for (const std::size_t size :
       {31, 62, 63, 64, 65, 95, 96, 97, 121, 122, 123, 124, 243, 244, 245, 246, 490, 1000, 4000}) {
    for (int round = 0; round < 6; ++round) check_routes_and_near_misses(size, {}, random);
  }
}

TEST(Big, EqualsThePlainWalkWithLowThresholds) {
  Random random(2);
  for (const std::size_t word_bits :
       std::array<std::size_t, 5>{1, 5, 8, 13, Thresholds().word_bits}) {
    for (std::size_t size = 2; size < 300; size += 17) {
      check_routes_and_near_misses(size, {word_bits, 1, 0}, random);
    }
  }
}

TEST(Big, EqualsTheSearchOnSmallValues) {
  for_all_queries<mpz_class>(12, [](const Big& start, const Big& target,
                                    const std::optional<Route>& found) {
    const Walk<mpz_class> back = walk_in_leaps(start, target, lowest);
    return route(start, target) == found && (back.ending == Ending::reached) == found.has_value() &&
           (!found || back.moves == *found);
  });
}

TEST(Big, CountsDoublingsOfAMillionDigits) {
  EXPECT_EQ(min_moves(Big{0, 3}, Big{0, mpz_class(3) << 3'321'000}), 3'321'000);
}

TEST(Big, RefusesNegativeCoordinates) {
  EXPECT_THROW(min_moves(Big{-1, 2}, Big{5, 4}), std::domain_error);
  EXPECT_THROW(route(Big{1, 2}, Big{mpz_class(1) << 99, -4}), std::domain_error);
}

}  // namespace
}  // namespace minmoves
