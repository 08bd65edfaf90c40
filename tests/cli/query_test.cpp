#include "support/shell.hpp"

namespace minmoves {
namespace {

using OneQuery = Shell;

TEST_F(OneQuery, PrintsTheAnswer) {
  expect("minmoves 1 2 5 4", "2\n");
  expect("minmoves 5 5 1 1", "-1\n");
  expect("minmoves '(1,2)' '(5,4)' --route", "2\nUR\n");
  expect("minmoves '[0,1,2,3]' --route --method bfs", "3\nRRU\n");
  expect("minmoves sx = 1, sy = 1, tx = 2^64, ty = 1", "64\n");
  expect(
      "printf 'Input: sx = 1, sy = 2, tx = 5, ty = 4\\nOutput: 7\\n' | minmoves explain - | tail "
      "-1",
      "Answer: 2\n");
  expect("minmoves draw - <<<'(1, 2) to (5, 4)' | grep -o '<title>.*'",
         "<title>(1, 2) to (5, 4): 2 moves</title>\n");
  expect("minmoves 1,1,2,2 --json", R"({"sx":1,"sy":1,"tx":2,"ty":2,"moves":-1,"route":null})"
                                    "\n");
  expect(
      "minmoves --json 9007199254740991 0 9007199254740991 2^53",
      R"({"sx":9007199254740991,"sy":0,"tx":9007199254740991,"ty":"9007199254740992","moves":-1,"route":null})"
      "\n");
}

TEST_F(OneQuery, RefusesACommaThatAloneWouldMakeUpTheFour) {
  for (const std::string text :
       {"1 2 1,000", "1 2 1,500", "3 4 25,000", "sx = 1, sy = 2, tx = 1,000", "(1, 2) (1,000",
        "1 1,000,000", "1 2 1,000,000"}) {
    expect("minmoves '" + text + "'", "", 2, "could group digits or separate numbers");
    expect("minmoves batch <<<'" + text + "'", "", 2, "could group digits or separate numbers");
  }
  expect(
      "for q in 1,100,200,300 '(1,2) (5,400)' '1 1 1,024 1' 'Solution().minMoves(1, 2, 5, 4);'; do "
      "minmoves \"$q\" --json | cut -d , -f 1-4 | tr -d '{\"a-z:'; done",
      "1,100,200,300\n1,2,5,400\n1,1,1024,1\n1,2,5,4\n");
}

TEST_F(OneQuery, NamesTheCauseOfBadUsageInOneLine) {
  for (const auto& [arguments, cause] : {std::pair{"", "4 numbers"},
                                         {"1 2 5", "found 3"},
                                         {"1 2 5 4 2", "found 5"},
                                         {"-3 2 5 4", "negative"},
                                         {"1 1.5 5 4", "fraction"},
                                         {"1 2 abc 4", "'abc' is not a number"},
                                         {"1 '' 5 4", "sy: a number is missing"},
                                         {"expalin 1 2 5 4", "not a command"},
                                         {"1 2 5 4 --rout", "no option '--rout'"},
                                         {"1 2 5 4 --method dfs", "--method"},
                                         {"generate --count 0", "--count"},
                                         {"generate --count 100000001", "--count"},
                                         {"draw 1 2 5 4 -o a.PNG", "writes SVG only"},
                                         {"check", "needs files"}}) {
    const Ran ran = sh(std::string("minmoves ") + arguments);
    EXPECT_EQ(ran.code, 2);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_EQ(std::count(ran.err.begin(), ran.err.end(), '\n'), 1) << ran.err;
  }
}

TEST_F(OneQuery, ReportsAFullDiskAndIsQuietOnAClosedPipe) {
  for (const char* arguments : {"1 2 5 4", "--help", "explain 1 2 5 4", "draw 1 2 5 4", "generate",
                                "batch <<<'1 2 5 4'", "audit <<<'1 2 5 4 2'"}) {
    expect(std::string("minmoves >/dev/full ") + arguments, "", 2, "No space left on device");
  }
  EXPECT_EQ(
      sh("yes 1 2 5 4 | minmoves batch | head -1; minmoves generate --count 1e8 | head -1").err,
      "");
}

TEST_F(OneQuery, HasHelpThatTheManPageAndCompletionFollow) {
  EXPECT_THAT(sh("minmoves --help").out, StartsWith("Examples:\n"));
  expect("minmoves --version", "minmoves 1.5.0\n");
  EXPECT_THAT(text_of(BUILD_DIR "/minmoves.1"), HasSubstr("\\-\\-keep\\-going"));
  const std::string complete =
      R"(source "$ROOT/cmake/completion.bash"; c() { COMP_WORDS=(minmoves "$@"); COMP_CWORD=$#; _minmoves; echo "${COMPREPLY[*]}"; }; )";
  expect(complete + "c ge; c batch --k; c generate --format l",
         "generate\n--keep-going\nlines leetcode\n");
}

using SlowLimits = Shell;

TEST_F(SlowLimits, TheSearchGivesUpAtItsBudget) {
  expect("ulimit -v 500000; minmoves 1 1 1e9 999999999 --method bfs", "", 2,
         "budget of 500,000 points");
  expect("ulimit -v 500000; minmoves 1e999000 1e999000 1e999999 1e999999 --method bfs", "", 2,
         "budget of 100 points");
}

TEST_F(SlowLimits, LinesStopAt16MiB) {
  const std::string line =
      "ulimit -v 500000 -t 20; line() { printf '1 2 5 4%*s\\n' $(($1 - 7)) ''; }; ";
  expect(line + "line 16777216 | minmoves batch", "2\n");
  expect(line + "line 16777217 >f; minmoves batch f", "", 2,
         "f:1: the line is longer than the limit of 16 MiB");
  expect(line + "minmoves batch < <(tr '\\0' 7 </dev/zero)", "", 2, "limit of 16 MiB");
}

TEST_F(SlowLimits, SourceFilesStopAt64MiB) {
  const std::string file =
      "ulimit -v 500000 -t 30; file() { { echo 'assert minMoves(1,2,5,4)==2'; yes $(seq -s _ 99); "
      "} | head -c $1 >f.py; }; ";
  expect(file + "file 67108864; minmoves audit f.py | sed -n 1p", "1 claim: 0 wrong.\n");
  expect(file + "file 67108865; minmoves audit f.py >/dev/null", "", 2, "larger than 64 MiB");
}

TEST_F(SlowLimits, AMillionDigitsAreAnsweredAmongWords) {
  expect(
      "ulimit -v 500000 -t 20; printf '1 2 5 4\\n1 1 2^3321928 1\\n0 1 2 3\\n1 1 1e1000000 1\\n' | "
      "minmoves batch",
      "2\n3321928\n3\n", 2, "-:4: tx: '1e1000000' is too large");
}

}  // namespace
}  // namespace minmoves
