#include "check/languages/subject.hpp"

#include "check/languages/entry_point.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

std::string loops_of(const Language& language, const std::string& source) {
  const Subject subject = subject_of({BuildKind::usual, *listing_of(language, source)}, 2);
  return subject.has_loop_with_and ? "and" : subject.has_loop ? "loop" : "none";
}

TEST(Subject, HasOnlyTheLoopsThatTheSolverCanComeTo) {
  const std::string def = "def minMoves(a, b, x, y):\n  ";
  EXPECT_EQ(loops_of(language::python, def + "while x > a and y > b: x -= 1"), "and");
  EXPECT_EQ(loops_of(language::python, def + "while x > a:\n    if x and y: x -= 1"), "loop");
  EXPECT_EQ(loops_of(language::python, def + "return min(n for n in (a, b) if x and y)"), "none");
  EXPECT_EQ(loops_of(language::python, def + "return 0\nwhile 1 and 2: minMoves(1, 2, 5, 4)"),
            "none");
  EXPECT_EQ(loops_of(language::c,
                     "int f(int x) { for (; x && 1;) x--; return x; }\n"
                     "int minMoves(int a, int b, int x, int y) { return f(x); }"),
            "and");
  EXPECT_EQ(loops_of(language::c,
                     "int minMoves(int a, int b, int x, int y) { while (x) if (a && b) x--; }"),
            "loop");
  EXPECT_EQ(loops_of(language::go,
                     "func minMoves(a, b, x, y int) int { for x > a && y > b { x-- }; return x }"),
            "and");
}

}  // namespace
}  // namespace minmoves
