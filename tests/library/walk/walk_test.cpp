#include <minmoves/minmoves.hpp>

#include "support/truth.hpp"

namespace minmoves {
namespace {

static_assert(min_moves(Point{1, 2}, Point{5, 4}) == 2);
static_assert(!min_moves(Point{1, 1}, Point{2, 2}));
static_assert(min_moves(Point{1, 1}, Point{2, 2}).value_or(-1) < 0);
static_assert(min_moves(1, 2, 5, 4) == 2 && min_moves(1, 1, 2, 2) == -1);
static_assert(min_moves(std::int8_t{1}, 1U, std::uint64_t{1} << 63, short{1}) == 63);
static_assert(min_moves(1, 1, static_cast<unsigned __int128>(1) << 127, 1LL) == 127);
static_assert(route(Point{1, 2}, Point{5, 4})->front() == Move::up);

TEST(Walk, EqualsTheSearchUpTo40) {
  for_all_queries<int>(40, [](Point<int> start, Point<int> target,
                              const std::optional<Route>& found) {
    return found ? route(start, target) == found && min_moves(start, target) == std::ssize(*found)
                 : !min_moves(start, target) && !route(start, target);
  });
}

template <class Int>
void check_every_reachable_pair(Int top) {
  for (int x = 0; x <= top; ++x) {
    for (int y = 0; y <= top; ++y) {
      const Point<Int> start{static_cast<Int>(x), static_cast<Int>(y)};
      const Search<Int> search(start, {top, top}, SIZE_MAX);
      for (const Point<Int>& target : search.points()) {
        ASSERT_EQ(route(start, target), search.route_to(target))
            << x << ' ' << y << ' ' << +target.x << ' ' << +target.y;
      }
    }
  }
}

TEST(Walk, EqualsTheSearchOnEveryReachablePairOfBytes) {
  check_every_reachable_pair<std::uint8_t>(255);
  check_every_reachable_pair<std::int8_t>(127);
}

template <class Int>
class EveryWidth : public testing::Test {
 protected:
  static constexpr int bits = 8 * sizeof(Int) - (Int(-1) < Int(0) ? 1 : 0);
  static constexpr Int top = static_cast<Int>(~static_cast<unsigned __int128>(0) >> (128 - bits));

  static Int any_value(Random& random) {
    const auto wide = static_cast<unsigned __int128>(random.next()) << 64 | random.next();
    return static_cast<Int>(wide >> random.between(128 - bits, 127));
  }
};
using Widths = testing::Types<std::int16_t, std::uint16_t, int, unsigned, long long,
                              unsigned long long, __int128, unsigned __int128>;
TYPED_TEST_SUITE(EveryWidth, Widths, );

TYPED_TEST(EveryWidth, RecoversRandomRoutesMoveForMove) {
  Random random(3609);
  for (int round = 0; round < 200; ++round) {
    const Point<TypeParam> start{this->any_value(random),
                                 std::max<TypeParam>(this->any_value(random), 1)};
    const Route moves = random_route(start, this->top, random);
    ASSERT_TRUE(route(start, replay(start, moves)) == std::optional(moves)) << round;
  }
}

TYPED_TEST(EveryWidth, ReturnsOnlyRoutesThatReplayNearTheMaximum) {
  std::vector<TypeParam> values;
  for (const TypeParam near : {TypeParam(2), TypeParam(this->top / 2), TypeParam(this->top - 2)}) {
    for (int d = -2; d <= 2; ++d) values.push_back(static_cast<TypeParam>(near + d));
  }
  int routes = 0;
  for (std::size_t i = 0, n = values.size(); i < n * n * n * n; ++i) {
    const Point start{values[i % n], values[i / n % n]};
    const Point target{values[i / n / n % n], values[i / n / n / n]};
    const auto moves = route(start, target);
    if (moves) ++routes;
    ASSERT_TRUE(!moves || replay(start, *moves) == target) << i;
  }
  EXPECT_GT(routes, 225);
}

TEST(Walk, GivesTheKnownValues) {
  const int rows[][5] = {{1, 2, 5, 4, 2},
                         {0, 1, 2, 3, 3},
                         {1, 1, 2, 2, -1},
                         {0, 0, 0, 0, 0},
                         {0, 0, 0, 1, -1},
                         {0, 1, 1, 1, 1},
                         {0, 1, 2, 2, 2},
                         {0, 1, 4, 1, 3},
                         {0, 1, 3, 1, -1},
                         {1, 1, 1, 10, -1},
                         {2, 3, 2, 100, -1},
                         {3, 2, 100, 2, -1},
                         {1, 0, 433494437, 701408733, 43}};
  for (const auto& [sx, sy, tx, ty, moves] : rows) {
    EXPECT_EQ(min_moves(Point{sx, sy}, Point{tx, ty}).value_or(-1), moves) << tx << ' ' << ty;
  }
}

TEST(Walk, SaysWhyItEnds) {
  EXPECT_EQ(walk(Point{1, 2}, Point{5, 4}).ending, Ending::reached);
  EXPECT_EQ(walk(Point{5, 5}, Point{1, 1}).ending, Ending::passed);
  EXPECT_EQ(walk(Point{0, 0}, Point{0, 2}).ending, Ending::origin);
  EXPECT_EQ(walk(Point{2, 3}, Point{2, 100}).ending, Ending::odd);
  EXPECT_EQ(walk(Point{2, 3}, Point{2, 100}).last, (Point{2, 25}));
}

TEST(Walk, RefusesNegativeCoordinates) {
  EXPECT_THROW(min_moves(Point{-1, 2}, Point{-1, 2}), std::domain_error);
  EXPECT_THROW(min_moves(1U, 2U, -1, 2U), std::domain_error);
  EXPECT_THROW(route(Point{1, 2}, Point{5, -4}), std::domain_error);
}

TEST(Search, StopsAtItsBudget) {
  EXPECT_FALSE(Search(Point{1, 1}, Point{2, 2}, 3).gave_up());
  EXPECT_TRUE(Search(Point{1, 1}, Point{2, 2}, 2).gave_up());
}

}  // namespace
}  // namespace minmoves
