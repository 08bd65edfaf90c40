#include "shell.hpp"

namespace minmoves {
namespace {

using Batch = Shell;

TEST_F(Batch, StopsAtABadRowOrKeepsItsPlace) {
  put("a.txt", "1 2 5 4\n0 1 2\n1 1 2 2\n");
  expect("minmoves batch a.txt", "2\n", 2, "a.txt:2: ");
  expect("minmoves batch --keep-going a.txt missing . - <<<'0 1 2 3'", "2\nerror\n-1\n3\n", 2,
         "missing: cannot be read: No such file or directory\n.: this is a folder");
  expect("minmoves batch --keep-going --format csv a.txt",
         "sx,sy,tx,ty,moves\n1,2,5,4,2\n,,,,error\n1,1,2,2,-1\n", 2);
}

TEST_F(Batch, ReplacesItsOutputOnlyAfterTheWholeInput) {
  put("bad", "1 2 5 4\nx\n");
  put("out", "old\n");
  expect("minmoves batch bad -o out; cat out", "old\n", 0, "out was not written");
  expect("minmoves batch bad --keep-going -o ./bad; cat bad", "1 2 5 4\nx\n");
  expect("(ulimit -f 1; yes 1 2 5 4 | head -9999 | minmoves batch -o out); cat out", "old\n", 0,
         "cannot write out: File too large");
  expect("timeout -s INT 0.5 minmoves batch -o out < <(echo 1 2 5 4; sleep 1); cat out; ls -A",
         "old\nbad\nout\n", 0, "interrupted");
  expect("chmod 600 out; minmoves batch bad --keep-going -o out; cat out; stat -c %a out",
         "2\nerror\n600\n");
  expect("echo 1 2 5 4 >same; minmoves batch same -o same; cat same", "2\n");
}

TEST_F(Batch, AnswersEachQueryOfADialogueAtOnce) {
  for (const char* query :
       {"1 2 5 4", "1 2 5 4 2", "[1,2,5,4]", R"({"sx":1,"sy":2,"tx":5,"ty":4})", R"(1\n2\n5\n4)"}) {
    expect(std::string("coproc minmoves batch; for i in 1 2 3; do printf '") + query +
               R"(\n' >&${COPROC[1]}; read -t 20 -u ${COPROC[0]} a; echo $a; done)",
           "2\n2\n2\n");
  }
  expect(
      "timeout 20 minmoves batch --threads 3 < <(printf '1 2 5 4\\n1 2 5 4\\nx\\n'; exec sleep 25 "
      "2>&-); code=$?; kill $!; exit $code",
      "2\n2\n", 2, "-:3: ");
}

TEST_F(Batch, TakesAnyFileName) {
  put("[a,b]", "1 2 5 4\n");
  put("-e\x1b", "x\n");
  expect("minmoves batch -- '[a,b]' -e*", "2\n", 2, "-e\\x1b:1: ");
}

using Audit = Shell;

TEST_F(Audit, FindsWrongClaimsAndSaysHowStrongTheDataIs) {
  const Ran ran = sh("cd $ROOT/tests/data; minmoves audit test_moves.txt");
  EXPECT_EQ(ran.code, 1);
  EXPECT_THAT(ran.out, StartsWith("test_moves.txt:3: wrong: 2 3 2 100 is claimed to be 97, but is "
                                  "-1: no move leads to (2, 25)"));
  EXPECT_THAT(ran.out,
              HasSubstr("4 claims: 1 wrong; 1 more could not be read; 1 outside the constraints."));
  EXPECT_THAT(ran.out, HasSubstr("duplicates:     1"));
  EXPECT_THAT(ran.out, HasSubstr("0 0 0 1   the start is stuck at the origin"));
  EXPECT_THAT(ran.err, HasSubstr("test_moves.txt:6: unreadable"));
}

TEST_F(Audit, HasAnExitCodeForEachOutcome) {
  expect("minmoves audit --json <<<'1 2 5 4 2'",
         R"({"file":"-","line":1,"sx":1,"sy":2,"tx":5,"ty":4,"claimed":2,"moves":2})"
         "\n");
  expect("minmoves audit >/dev/null <<<'1 2 5 4'", "", 2, "found no claim");
  expect("printf '1 2 5 4 2\\n1 2 5\\n' | minmoves audit >/dev/null", "", 2, "-:2: unreadable");
}

TEST_F(Audit, PairsInputsWithTheirAnswers) {
  put("t/1.in", "2\n1 2 5 4\n0 1 2 3\n");
  put("t/1.ans", "2\n4\n");
  put("t/2.in", "1 2 5 4\n");
  expect("minmoves audit t | grep -o '^t.*but is 3'",
         "t/1.in:3: wrong: 0 1 2 3 is claimed to be 4, but is 3\n", 1,
         "t/2.in:1: unreadable: there is no .ans or .out");
}

using Generate = Shell;

TEST_F(Generate, WritesWhatAuditAndBatchReadBack) {
  expect("minmoves generate --count 3", "1 2 5 4 2\n0 1 2 3 3\n1 1 2 2 -1\n");
  for (const std::string format : {"lines", "jsonl", "dir", "kattis"}) {
    expect(
        replaced("minmoves generate --format @ -o @ && minmoves audit @ | grep -e claims -e Every",
                 "@", format),
        "200 claims: 0 wrong.\n  Every kind of step and ending is exercised.\n");
  }
  expect(
      "minmoves generate --format leetcode | minmoves batch --format csv | tail -n +2 | tr , ' ' | "
      "cmp - lines",
      "");
  expect(
      "minmoves batch --format jsonl jsonl | minmoves batch --format csv | minmoves audit | sed -n "
      "1p",
      "200 claims: 0 wrong.\n");
}

// This pins the stream, so that builds by different compilers are compared with each other.
TEST_F(Generate, GivesTheSameBytesForTheSameSeed) {
  expect("minmoves generate --count 5000 --seed 7 | cksum", "3404672900 159631\n");
  expect("minmoves generate --seed 8 | cmp -s - <(minmoves generate --seed 7)", "", 1);
}

TEST_F(Generate, LeavesOtherPeoplesFoldersAlone) {
  put("full/mine", "");
  expect("minmoves generate --format dir -o full; ls -A full", "mine\n", 0, "not an empty folder");
  expect("minmoves generate --format kattis -o Bad-Name; ls -A", "full\n", 0,
         "lower-case letters and digits");
  expect("timeout -s INT 0.5 minmoves generate --format dir --count 1e7 -o cut; ls -A", "full\n", 0,
         "interrupted");
  expect("mkdir empty; cd empty; minmoves generate --format dir --count 1 -o .; ls -A",
         "1-example.in\n1-example.out\n");
}

}  // namespace
}  // namespace minmoves
