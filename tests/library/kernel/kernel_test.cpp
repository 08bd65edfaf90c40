#include "library/kernel/kernel.hpp"

#include <minmoves/batch.hpp>

#include "library/kernel/words.hpp"
#include "support/truth.hpp"

namespace minmoves {
namespace {

using Word = std::uint32_t;

std::vector<Query<Word>> hard_queries() {
  std::vector<Query<Word>> queries;
  const std::vector<Word> edges{0,          1,          2,          3,          4,
                                5,          6,          8,          0x3FFFFFFF, 0x40000000,
                                0x7FFFFFFF, 0x80000000, 0x80000001, 0xFFFFFFFE, 0xFFFFFFFF};
  for (std::size_t i = 0, n = edges.size(); i < n * n * n * n; ++i) {
    queries.push_back(
        {{edges[i % n], edges[i / n % n]}, {edges[i / n / n % n], edges[i / n / n / n]}});
  }
  Random random(1);
  const auto any = [&] { return static_cast<Word>(random.next()) >> random.between(0, 31); };
  while (queries.size() < 100'000) {
    const Point<Word> start{any(), std::max<Word>(any(), 1)};
    const Point<Word> target = replay(start, random_route<Word>(start, UINT32_MAX, random));
    queries.insert(queries.end(), {{start, target},
                                   {{start.y, start.x}, {target.y, target.x}},
                                   {{start.y, start.x}, target},
                                   {{start.x + 1, start.y}, target}});
  }
  return queries;
}

void expect_scalar_answers(const Kernel& kernel, std::vector<Query<Word>> queries) {
  std::vector<std::int32_t> answers(queries.size() + 1, 99);
  kernel.answer(reinterpret_cast<const Word*>(queries.data()), answers.data(), queries.size());
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const auto [start, target] = queries[i];
    ASSERT_EQ(answers[i], static_cast<int>(min_moves(start, target).value_or(-1)))
        << kernel.name << ": " << start.x << ' ' << start.y << ' ' << target.x << ' ' << target.y;
  }
  EXPECT_EQ(answers.back(), 99);
}

TEST(Kernel, EveryTargetEqualsTheScalarWalkAtEveryLengthOfTail) {
  const auto queries = hard_queries();
  for (const Kernel* kernel : kernels()) {
    expect_scalar_answers(*kernel, queries);
    for (int size = 0; size <= 130; ++size) {
      expect_scalar_answers(*kernel, {queries.end() - size, queries.end()});
    }
  }
}

TEST(Kernel, EveryVectorTargetScansPlainRowsAndStopsAtAnyOther) {
  const PlainLayout layout{',', 0, {2, 3, 0, 1}};
  for (const Kernel* kernel : kernels()) {
    if (std::string_view(kernel->name) == "SCALAR") continue;
    for (const std::string stop : {"1,2,3", "1,2,3,4,5", "1,,3,4", "1 2 3 4", "1,2,3,4294967296",
                                   "1,2,3,-4", "1,2,3,4\r\r", ""}) {
      std::string text(scan_margin, '7');
      std::vector<Word> expected;
      Random random(1);
      for (int row = 0; row < 300; ++row) {
        Word n[4];
        for (Word& value : n) {
          value = static_cast<Word>(random.between(0, 3'999'999'999) >> random.between(0, 31));
        }
        for (const Word& value : n) {
          text += std::to_string(value) + (&value != &n[3] ? "," : random.coin() ? "\n" : "\r\n");
        }
        expected.insert(expected.end(), {n[2], n[3], n[0], n[1]});
      }
      const std::size_t plain = text.size();
      text += stop + "\n1,2,3,4\n" + std::string(scan_margin, '7');
      std::vector<Word> values(16 * scan_group);
      const Scanned scanned = kernel->scan(&text[scan_margin], &text[text.size() - scan_margin],
                                           layout, values.data(), 4 * scan_group);
      values.resize(4 * scanned.rows);
      EXPECT_EQ(values, expected) << kernel->name << ": " << stop;
      EXPECT_EQ(scanned.end, &text[plain]);
    }
  }
}

TEST(Kernel, TheWalkOnWordsEqualsTheSearchAndRecoversRoutes) {
  using Wide = Point<std::uint64_t>;
  for_all_queries<std::uint64_t>(
      16, [](Wide start, Wide target, const std::optional<Route>& found) {
        return answer_in_words({start, target}) == (found ? std::ssize(*found) : -1);
      });
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const Wide start{random.next() >> round % 64, 1 + (random.next() >> (1 + round % 63))};
    const Route moves = random_route<std::uint64_t>(start, UINT64_MAX, random);
    ASSERT_EQ(answer_in_words({start, replay(start, moves)}), std::ssize(moves));
  }
}

TEST(Kernel, RefusesSpansOfDifferentLengths) {
  const std::vector<Query<Word>> queries{{{1, 2}, {5, 4}}, {{1, 1}, {2, 2}}};
  std::vector<std::int32_t> answers(2);
  min_moves(queries, answers);
  EXPECT_THAT(answers, testing::ElementsAre(2, -1));
  answers.pop_back();
  EXPECT_THROW(min_moves(queries, answers), std::invalid_argument);
}

}  // namespace
}  // namespace minmoves
