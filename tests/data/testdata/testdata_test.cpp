// Test data on disk, as audit reads it and generate writes it.
#include "support/json.hpp"

namespace minmoves {
namespace {

using AuditCommand = Shell;

TEST_F(AuditCommand, FindsWrongClaimsAndSaysHowStrongTheDataIs) {
  const Ran ran = sh("cd $ROOT/tests/fixtures; minmoves audit test_moves.txt");
  EXPECT_EQ(ran.code, 1);
  EXPECT_THAT(ran.out, StartsWith("test_moves.txt:3: wrong: 2 3 2 100 is claimed to be 97, but is "
                                  "-1: no move leads to (2, 25)"));
  EXPECT_THAT(ran.out,
              HasSubstr("4 claims: 1 wrong; 1 more could not be read; 1 outside the constraints."));
  EXPECT_THAT(ran.out, HasSubstr("duplicates:     1"));
  EXPECT_THAT(ran.out,
              HasSubstr("0 0 0 1 -1                                    # divides_by_zero"));
  EXPECT_THAT(ran.err, HasSubstr("test_moves.txt:6: unreadable"));
}

TEST_F(AuditCommand, HasAnExitCodeForEachOutcome) {
  expect("minmoves audit --json <<<'1 2 5 4 2'",
         R"({"file":"-","line":1,"sx":1,"sy":2,"tx":5,"ty":4,"claimed":2,"moves":2})"
         "\n",
         0, "1 claim: 0 wrong");
  expect("minmoves audit >/dev/null <<<'1 2 5 4'", "", 2, "found no claim");
  expect("printf '1 2 5 4 2\\n1 2 5\\n' | minmoves audit >/dev/null", "", 2, "-:2: unreadable");
}

TEST_F(AuditCommand, PairsInputsWithTheirAnswers) {
  put("t/1.in", "2\n1 2 5 4\n0 1 2 3\n");
  put("t/1.ans", "2\n4\n");
  put("t/2.in", "1 2 5 4\n");
  expect("minmoves audit t | grep -o '^t.*but is 3'",
         "t/1.in:3: wrong: 0 1 2 3 is claimed to be 4, but is 3\n", 1,
         "t/2.in:1: unreadable: there is no .ans or .out");
}

TEST_F(AuditCommand, WithStrictFailsWeakDataUntilItsCasesAreAdded) {
  expect(
      "cp $ROOT/tests/fixtures/written-by-1.0/default-suite.txt cases && minmoves audit cases "
      ">report",
      "");
  expect("minmoves audit --strict cases >/dev/null", "", 1);
  expect("grep '#' report >>cases && minmoves audit --strict cases | tail -1",
         "  Each of the 36 known mistakes fails on the data.\n");
}

TEST_F(AuditCommand, PassesOverOtherProblemsInAFolder) {
  put("r/p3609/rows_test.go", "tests := [][]int{{1, 2, 5, 4, 2}}");
  put("r/p3609/test_780.py",
      "assert s.reachingPoints(1, 1, 3, 5) == True\nassert s.minMoves(0, 1, 2, 3) == 3");
  put("r/p453/test.py", "assert minMoves([1, 2, 3]) == 3\ncases = [(1, 2, 3, 4, 5)]");
  put("r/p453/testcase", "[\"[1,2,3,4]\", \"[5,6,7,8]\"]\n[6, 6]");
  put("r/p1/cases.json", R"([{"input": {"nums": [1, 2, 3, 4]}, "output": 9}])");
  put("r/p1/more.json", R"({"input": [[1, 2, 3, 4]], "output": 9})");
  put("r/package.json", R"({"name": "r", "version": "1.0.0"})");
  put("r/problems.csv", "id,title\n1,Two Sum");
  put("r/p9/testcases.txt", "121\n-121\n10");
  put("r/data/plain.txt", "1 1 2 2 -1");
  put("r/more/plain.txt", "1 2 10 14 4\n1 1 2 2 -1");
  put("r/node_modules/a/test.js", "assert(minMoves(1, 2, 5, 4) == 7)");
  expect("minmoves audit r | sed -n 1,3p",
         "4 claims: 0 wrong.\nPassed over 8 files with no test of this problem.\nPassed over 2 "
         "claims that seem to be "
         "another problem's, in r/data/plain.txt, r/p3609/test_780.py. If any is about this "
         "problem, audit that file by name.\n");
  expect("minmoves audit r/p453/test.py >/dev/null", "", 2, "1 argument");
  put("r/data/plain.txt", "1 1 x 2 -1\n1 2 5 4 2");
  expect("minmoves audit r >/dev/null", "", 2, "plain.txt:1: unreadable");
  put("r/data/plain.txt", "sx,sy,tx,ty,moves\n1,1,x,2,-1");
  expect("minmoves audit r >/dev/null", "", 2, "plain.txt:2: unreadable");
}

TEST_F(AuditCommand, ReadsAFileWithNoSignOnlyBesideOneOrIfItIsBorneOut) {
  const auto files = [&] { return only({"file"}, sh("minmoves audit --json r 2>/dev/null")); };
  put("r/a/solution.py", shipped("solution.py"));
  put("r/a/beside.txt", "1 2 3 4 10");
  put("r/a/matrix.cpp", "int m[][5] = {{1, 0, 1, 0, 0}};");
  put("r/b/third.txt", "1 2 5 4 2\n7 2 5 4 7\n1 2 5 4 8");
  put("r/c/quarter.txt", "1 2 5 4 2\n7 2 5 4 7\n1 2 5 4 8\n1 2 5 4 9");
  put("r/d/short.txt", "1 1 2 2 -1\n1 1 1 2 1");
  for (const std::string name : {"r/e/1", "r/e/2", "r/f/1", "r/kattis/data/1"}) {
    put(name + ".in", "1 2 5 4");
    put(name + ".ans", name == "r/e/2" ? "2" : "9");
  }
  put("r/kattis/problem.yaml", "name: Minimum Moves to Reach Target in Grid");
  expect(files(),
         "r/a/beside.txt\nr/b/third.txt\nr/b/third.txt\nr/b/third.txt\nr/e/1.in\nr/e/2.in\nr/"
         "kattis/data/1.in\n",
         1);
}

TEST_F(AuditCommand, TakesNothingOfARepositorysOtherProblems) {
  put("r/3609/cases.txt", "1 2 5 4 2");
  put("r/3609/notes.md", "0 1 2 3 3");
  put("r/575/cases.py", "cases = [([1, 1, 2, 3], 2), ([4, 4, 4, 4], 1)]");
  put("r/notes/a.go",
      "// As in minimum-moves-to-reach-target-in-grid.\nvar a = [][]int{{6, 60, 840, 7560, "
      "83160}}");
  put("r/notes/b.md", "As in LeetCode 3609.\n\n6, 60, 840, 7560, 83160\n");
  put("r/json/titles.json", R"([{"title": "Minimum Moves to Reach Target in Grid"}])");
  put("r/table/README.md", "| 3609 | Minimum Moves to Reach Target in Grid | hard |");
  put("r/csv/titles.csv", "id,title\n1,Minimum Moves to Reach Target in Grid");
  for (const std::string folder : {"json", "table", "csv"})
    put("r/" + folder + "/days.txt", "1 2 3 4 5");
  expect(only({"file"}, sh("minmoves audit --json r")), "r/3609/cases.txt\nr/3609/notes.md\n", 0,
         "audit that file by name");
  expect("minmoves audit r/575 >/dev/null", "", 2, "found no claim");
  expect("minmoves audit r/575/cases.py >/dev/null", "", 1);
}

TEST_F(AuditCommand, TakesCandidateOnlyInThisProblemsRecord) {
  const std::string other =
      R"({"task_id": "good-numbers", "test": "assert candidate(1, 2, 3, 4) == 7\nassert candidate([1]) == 2"})"
      "\n";
  put("a.jsonl", other + R"({"task_id": "lc/3609", "test": "assert candidate(1, 2, 5, 4) == 2"}
{"task_id": "7", "prompt": "def minMoves(a, b, c, d):", "test": "assert candidate(0, 1, 2, 3) == 3"})");
  expect("minmoves audit a.jsonl | sed -n 1,2p",
         "2 claims: 0 wrong.\nPassed over 2 claims in records whose id and text show no sign of "
         "this problem.\n");
  put("one.jsonl", R"({"task_id": "7", "test": "assert candidate(1, 2, 5, 4) == 2"})");
  expect("minmoves audit one.jsonl | sed -n 1p", "1 claim: 0 wrong.\n");
}

TEST_F(AuditCommand, NotesEqualitiesOnOtherCallsOnce) {
  const std::string others =
      "assert solve(1, 1, 2, 2) == 7\ngot = self.run(0, 1, 2, 3)\nself.assertEqual(got, 3)\nassert "
      "area(1, 2, 3, 4) > 0\n";
  put("a.py", "assert minMoves(1, 2, 5, 4) == 2\n" + others);
  expect("minmoves audit a.py 2>&1 >/dev/null | cut -c 1-40",
         "a.py:2: note: not read: 2 equalities on \n");
  put("b.py", others);
  expect("minmoves audit b.py 2>&1 | grep -c equalit", "0\n", 1);
}

TEST_F(AuditCommand, PassesOverAPackagesInvalidInputs) {
  put("p/data/invalid_input/short.in", "1 2 5");
  put("p/problem.yaml", "source: LeetCode 3609");
  put("p/data/secret/1.in", "1 2 5 4");
  put("p/data/secret/1.ans", "2");
  expect("minmoves audit p | sed -n 1p", "1 claim: 0 wrong.\n");
}

using DataFiles = Shell;

TEST_F(DataFiles, CheckNeedsNoAnswerBesideAnInput) {
  put("t/1.in", "1 2 5 4\n");
  expect("minmoves check --tests t --command 'sed s/.*/2/' | grep passed",
         "  passed your 1 case; nothing else was tried\n");
}

TEST_F(DataFiles, TheAdviceOnAGzipFileWorksAsItStands) {
  SKIP_WITHOUT("python3");
  if (!landlock_abi()) GTEST_SKIP() << landlock_abi().error().cause;
  put("SOLUTION", shipped("solution.py"));
  put("a.jsonl", R"({"task_id": "3609", "completion": "    return 0"})");
  sh("echo 1 2 5 4 2 | gzip >cases.gz; gzip a.jsonl");
  for (const auto& [command, words] : {std::pair{"batch cases.gz", "2\n"},
                                       {"audit cases.gz", "1 claim"},
                                       {"check --tests cases.gz SOLUTION", "accepted"},
                                       {"check a.jsonl.gz", "-:1: wrong-answer"}}) {
    EXPECT_THAT(
        sh(std::string("eval \"$(minmoves ") + command + " 2>&1 | grep -o 'zcat .*')\"").out,
        HasSubstr(words));
  }
}

TEST_F(AuditCommand, DoesNotWaitForAPipeNamedAsAnswers) {
  put("t/y.in", "1 2 5 4\n");
  expect("mkfifo t/y.ans; timeout 20 minmoves audit t >/dev/null", "", 2, "no .ans or .out");
}

TEST_F(AuditCommand, MeasuresOnlyAllowedCasesAndOffersEachCaseOnce) {
  expect("minmoves audit --strict <<<'5 5 1 1 -1' | grep -o 'not measured'", "not measured\n", 1,
         "outside");
  expect("minmoves audit <<<'1 2 5 4 2' | grep '#' | cut -d '#' -f 1 | sort | uniq -d", "");
}

TEST_F(AuditCommand, StrictWantsEveryInputAllowedAndCountsOnlyWhatKattisRuns) {
  expect("(minmoves generate; echo 5 5 1 1 -1) | minmoves audit --strict >/dev/null", "", 1,
         "outside");
  const std::string audit =
      "minmoves audit --strict p | grep -o -e '^200 claims' -e ' of [0-9]* ('";
  expect("minmoves generate --format kattis -o p; " + audit, "200 claims\n of 200 (\n");
  expect("mv p/data/{secret,extra}; " + audit, "200 claims\n of 3 (\n", 1);
}

TEST_F(AuditCommand, OpensAllThatTheFirstReleaseWrote) {
  const std::string there = "cd $ROOT/tests/fixtures/written-by-1.0 && ";
  for (const auto& [file, claims] : {std::pair{"generate.lines", "10"},
                                     {"generate.jsonl", "10"},
                                     {"dir", "4"},
                                     {"kattis", "4"},
                                     {"batch.csv", "4"},
                                     {"batch.jsonl", "4"}}) {
    expect(there + "minmoves audit " + file + " 2>/dev/null | grep -o '^.* wrong'",
           std::string(claims) + " claims: 0 wrong\n");
  }
  expect(there + "minmoves batch generate.leetcode | cmp - <(cut -d ' ' -f 5 generate.lines)", "");
  expect(there + "minmoves batch --format jsonl batch.csv | cmp - batch.jsonl", "");
  expect(there + "minmoves batch --format csv batch.jsonl | cmp - batch.csv", "");
}

using Generate = Shell;

TEST_F(Generate, WritesWhatAuditAndBatchReadBack) {
  expect("minmoves generate --count 3", "1 2 5 4 2\n0 1 2 3 3\n1 1 2 2 -1\n");
  for (const std::string format : {"lines", "jsonl", "dir", "kattis"}) {
    expect(replaced("minmoves generate --format @ -o @ && minmoves audit --strict @ 2>/dev/null | "
                    "grep -o ^200.*wrong",
                    "@", format),
           "200 claims: 0 wrong\n");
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
  expect("minmoves generate --count 5000 --seed 7 | cksum", "2789900500 157968\n");
  expect("minmoves generate --seed 8 | cmp -s - <(minmoves generate --seed 7)", "", 1);
}

TEST_F(Generate, WritesNoPackageThatKattisWouldReject) {
  expect("minmoves generate --format kattis --count 3 -o a/p; ls", "", 0, "needs secret data");
  expect(
      "minmoves generate --format kattis --count 4 -o p && ls p/submissions/*/ | grep -e euclid -e "
      "diagonal_one",
      "euclid.py\n");
}

TEST_F(Generate, LeavesOtherPeoplesFoldersAlone) {
  put("full/mine", "");
  expect("minmoves generate --format dir -o full", "", 2, "not an empty folder");
  expect("minmoves generate --format kattis -o Bad-Name", "", 2, "lower-case letters and digits");
  expect("timeout -s INT 0.5 minmoves generate --format dir --count 1e7 -o a/b/cut", "", 124,
         "interrupted");
  expect("find . -mindepth 1", "./full\n./full/mine\n");
  expect("mkdir empty && cd empty && minmoves generate --format dir --count 1 -o . && ls -A",
         "1-example.in\n1-example.out\n");
}

}  // namespace
}  // namespace minmoves
