#include "data/claims/claims.hpp"

#include "data/claims/pasted_query.hpp"
#include "data/formats/sign.hpp"
#include "support/entries.hpp"

namespace minmoves {
namespace {

TEST(Claims, AreReadWholeOrReported) {
  expect_entries_of_samples("data/claims/claims.samples", Purpose::claims);
}

TEST(Claims, AreNotFoundInOtherText) {
  expect_entries_of_samples("data/claims/no_claims.samples", Purpose::claims);
}

TEST(Claims, AreReadInEveryFormThatTheManualShows) {
  const std::string manual = text_of(SOURCE_DIR "/docs/reference.md");
  const std::size_t begin = manual.find("```forms\n") + 9;
  const auto lines = split(
      trimmed(std::string_view(manual).substr(begin, manual.find("```", begin) - begin)), '\n');
  ASSERT_GT(lines.size(), 15U);
  for (const std::string_view line : lines) {
    EXPECT_THAT(entries_of(replaced(line, "CALL", "minMoves(1, 2, 5, 4)"), Purpose::claims, "a.rb"),
                testing::ElementsAre("1 2 5 4=2"))
        << line;
  }
}

TEST(Claims, TheProblemIsNamedByItsTitleOrItsNumber) {
  EXPECT_TRUE(names_the_problem("src/p3609/a.py", true));
  EXPECT_TRUE(names_the_problem("Minimum-Moves-to-Reach-Target-in-Grid", true));
  EXPECT_TRUE(names_the_problem("// LeetCode 3609", false));
  EXPECT_FALSE(names_the_problem("src/13609/a.py", true));
  EXPECT_FALSE(names_the_problem("assert f(3609) == 1", false));
}

std::string pasted(std::string_view text) {
  const auto query = pasted_query(text);
  return query ? to_text(*query) : query.error().cause;
}

TEST(PastedQuery, IsReadInEveryForm) {
  for (const char* text :
       {"1 2 5 4000", "1,2,5,4000", "1, 2, 5, 4,000", "(1,2) (5,4000)", "(1, 2) -> (5, 4,000)",
        "from (1, 2) to (5, 4000)", "[1,2,5,4e3]", "1;2;5;4,000",
        "sx = 1, sy = 2, tx = 5, ty = 4000", "ty=4000,tx=5,SY=2,sx=1",
        "target = (5, 4000), start = (1, 2)", "1,2,5,\"4,000\"",
        "Example 1:\n\nInput: sx = 1, sy = 2, tx = 5, ty = 4000\n\nOutput: "
        "2\n\nExplanation:\n\nMove 1: m = max(1, 2) = 2.",
        "Input: sx = 1, sy = 2, tx = 5, ty = 4000 Output: 2 Explanation: from (1, 2) to (1, 4)",
        "Input\nsx =\n1\nsy =\n2\ntx =\n5\nty =\n4000\nOutput\n3\nExpected\n2",
        "Input sx = 1 sy = 2 tx = 5 ty = 4000 Output 3 Expected 2"}) {
    EXPECT_EQ(pasted(text), "1 2 5 4000") << text;
  }
}

TEST(PastedQuery, IsRefusedWithACountOfItsNumbers) {
  EXPECT_THAT(pasted("1 2 5"), HasSubstr("found 3"));
  EXPECT_THAT(pasted("1,2,5,4,100"), HasSubstr("found 5"));
  EXPECT_THAT(pasted("1,000 2,000"), HasSubstr("a comma before a leading zero"));
  EXPECT_THAT(pasted("we go on through 1 2 and 5 4 and then to 5 9"), HasSubstr("found 6"));
  EXPECT_THAT(pasted("sx=1 sx=2 sy=2 tx=5 ty=4"), HasSubstr("sx is given twice"));
  EXPECT_THAT(pasted("Input: 1 2 5 4\nOutput: 2\nInput: 0 1 2 3\nOutput: 3"),
              HasSubstr("2 examples"));
}

}  // namespace
}  // namespace minmoves
