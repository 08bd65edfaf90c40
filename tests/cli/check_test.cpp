#include "support/json.hpp"

namespace minmoves {
namespace {

struct SlowCheck : Shell {
  void SetUp() override { SKIP_WITHOUT("python3"); }

  // The script ends with a check.
  Ran verdicts(const std::string& script) const { return verdicts_in(sh(script + " --json")); }

  // The right Python solution, with one more statement at the top of minMoves.
  void put_with(const std::string& name, const std::string& statement) const {
    put(name,
        replaced(shipped("solution.py"), "moves = 0\n", "moves = 0\n        " + statement + '\n'));
  }
};

TEST_F(SlowCheck, PinsEachKindOfMisbehaviourToItsQuery) {
  put("few", "0 0 0 0\n0 1 2 3\n1 2 5 4\n");
  for (const auto& [statement, verdict] :
       {std::pair{"while True: print('x' * 999, file=sys.stderr)", "timeout"},
        {"time.sleep(99)", "timeout"},
        {"self.minMoves(sx, sy, tx, ty)", "crash"},
        {"input()", "crash"},
        {"os._exit(0)", "crash"},
        {"os.abort()", "crash"},
        {"[b'x' * 10**6 for _ in count()]", "memory-limit"},
        {"return None", "wrong-answer"}}) {
    put_with("s.py", std::string("if ty == 3:\n            ") + statement);
    expect(verdicts("minmoves check s.py --tests few --memory 200 --timeout " +
                    std::string(verdict == std::string("timeout") ? "0.2" : "5")),
           std::string(verdict) + " on 0 1 2 3\n", 1);
  }
}

TEST_F(SlowCheck, HoldsResidentMemoryToTheLimit) {
  put_with("s.py", "held = b'x' * (tx << 20); time.sleep(0.1)");
  const std::string check = " | minmoves check s.py --tests - --memory 200";
  expect(verdicts("echo 1 1 160 1" + check), "accepted\n");
  expect(verdicts("echo 1 1 200 1" + check), "memory-limit on 1 1 200 1\n", 1);
}

TEST_F(SlowCheck, ForgivesLeaksAndDebugOutput) {
  put_with("s.py",
           "sys.__dict__.setdefault('kept', []).append(b'x' * 10**6); print('x' * 10**5, "
           "file=sys.stderr)");
  expect(verdicts("minmoves generate | minmoves check s.py --tests - --memory 100"), "accepted\n");
}

TEST_F(SlowCheck, GivesEveryNamedFileARow) {
  put("a $(x) 'y.py", shipped("solution.py"));
  put("test_a.py", "assert minMoves(1, 2, 5, 4) == 2");
  const Ran ran =
      sh("printf '1 2 5 4\\n1 1 2^40 1\\n' | minmoves check --tests - a*.py test_a.py missing.py");
  EXPECT_EQ(ran.code, 2);
  for (const char* words : {"1 of your cases was left out: 1 outside", "has no function minMoves",
                            "No such file", "3 solutions: 1 accepted (33.3%), 2 not-judged"}) {
    EXPECT_THAT(ran.out, HasSubstr(words));
  }
}

TEST_F(SlowCheck, PassesOverDataThatItCannotDecodeButNotCode) {
  SKIP_WITHOUT("python3");
  put("r/solution.py", shipped("solution.py"));
  put("r/picture.dat", "\xFF\xFE\x01");
  put("cases", "1 2 5 4");
  expect("minmoves check r --tests cases >/dev/null", "", 0, "1 file passed over");
  expect("cp r/picture.dat r/other.py && minmoves check r --tests cases | tail -1",
         "2 solutions: 1 accepted (50%), 1 not-judged; 1 file passed over.\n", 2);
}

TEST_F(SlowCheck, TakesANewerCompilerFromCxx) {
  SKIP_WITHOUT("clang++-19");
  if (sh("clang++-19 -fsanitize=address -x c++ - <<<'int main() {}'").code != 0)
    GTEST_SKIP() << "libclang-rt-19-dev is not installed";
  put("s.cpp", replaced(shipped("solution.cpp"), "int moves = 0;",
                        "int moves = [](this auto&&) { return 0; }();"));
  expect(verdicts("CXX=clang++-19 minmoves check s.cpp --tests - <<<'1 2 5 4'"), "accepted\n");
}

TEST_F(SlowCheck, BlamesAMissingOrBrokenToolchainAndNotTheSolution) {
  put("bin/go", "#!/bin/sh\necho broken; exit 1\n");
  EXPECT_THAT(sh("PATH=/nowhere $BUILD/minmoves check $ROOT/solutions/solution.go").out,
              testing::AllOf(HasSubstr("not-judged"), HasSubstr("golang-go")));
  expect(
      verdicts("chmod +x bin/go; PATH=$PWD/bin:$PATH minmoves check $ROOT/solutions/solution.go"),
      "not-judged\n", 2);
}

TEST_F(SlowCheck, NeverBlamesCodeForBeingNewerThanTheToolchain) {
  SKIP_WITHOUT("node");
  SKIP_WITHOUT("rustc");
  // Each file is right, so it is accepted exactly if the toolchain by itself takes what is new in
  // it.
  const auto expect_verdict = [&](const std::string& file, const std::string& probe) {
    const bool is_supported = sh(probe).code == 0;
    EXPECT_EQ(verdicts("minmoves check " + file + " --tests - <<<'1 2 5 4'").out,
              is_supported ? "accepted\n" : "not-judged\n")
        << sh("cat " + file).out;
  };
  for (const std::string statement :
       {R"(f"{" ".join("a")}")", "heappush_max([], 1)", "type Point = int"}) {
    put_with("s.py", statement);
    put("probe.py", "from heapq import *\n" + statement);
    expect_verdict("s.py", "python3 probe.py");
  }
  for (const std::string zero : {"new Set().union(new Set()).size", "new Stack().size()",
                                 "new Map().keys().map(Number).toArray().length"}) {
    put("s.js", replaced(shipped("solution.js"), "moves = 0", "moves = " + zero));
    put("probe.js", replaced(zero, "Stack", "(require('@datastructures-js/stack').Stack)"));
    expect_verdict("s.js", "NODE_PATH=/usr/share/nodejs:$(npm root -g) node probe.js");
  }
  const std::string let_chain = "if let Some(n) = Some(0) && n == 0 { n } else { 1 }";
  put("s.rs", replaced(shipped("solution.rs"), "moves = 0", "moves = " + let_chain));
  put("probe.rs", "fn main() { let _ = " + let_chain + "; }");
  expect_verdict("s.rs", "rustc --edition 2024 probe.rs");
}

TEST_F(SlowCheck, NeverBlamesCodeForItsSurroundings) {
  SKIP_WITHOUT("node");
  SKIP_WITHOUT("go");
  put("cases", "1 2 5 4");
  put("p.js", "require('fs').readFileSync(0); console.log(2);");
  expect(verdicts("FORCE_COLOR=1 minmoves check p.js --tests cases"), "accepted\n");
  expect(verdicts("HOME= XDG_CACHE_HOME= minmoves check $ROOT/solutions/solution.go --tests cases"),
         "accepted\n");
  expect("ls -A", "cases\np.js\n");
  put_with("s.py", "open('big', 'w').truncate(1 << 30)");
  put("s.js",
      replaced(
          shipped("solution.js"), "let moves",
          "require('fs').ftruncateSync(require('fs').openSync('big', 'w'), 2 ** 30); let moves"));
  expect("minmoves check s.py s.js --tests cases | grep -c 'not-judged.*size of a file'", "2\n", 2);
}

TEST_F(SlowCheck, FindsTheDotnetSdkBehindAShim) {
  SKIP_WITHOUT("dotnet");
  expect(
      verdicts(
          "mkdir bin; printf '#!/bin/sh\\nexec %s \"$@\"' $(command -v dotnet) >bin/dotnet; chmod "
          "+x "
          "bin/dotnet; "
          "PATH=$PWD/bin:$PATH minmoves check $ROOT/solutions/solution.cs --tests - <<<'1 2 5 4'"),
      "accepted\n");
}

TEST_F(SlowCheck, SaysToSavePipedCodeToReproduceItsFailure) {
  put_with("FILE", "if tx == 3: return '100%'");
  const std::string report = sh("minmoves check - <FILE | tee report").out;
  EXPECT_THAT(report,
              AllOf(HasSubstr("save the code as a file"), Not(HasSubstr("class Solution"))));
  EXPECT_THAT(sh("eval \"$(tail -1 report)\"").out,
              AllOf(StartsWith("FILE: wrong-answer"), HasSubstr("gives '100%'")));
}

TEST_F(SlowCheck, ReproducesAFailureWhateverItTookToFindTheCode) {
  const std::string wrong = shipped("wrong/halves_odd_numbers.py");
  put("a\x1b'\n%.py", wrong);
  expect_to_reproduce("a*.py");
  put("old.py", replaced(replaced(replaced(wrong, "//", "/"), " -> int", ""),
                         "Solution:", "Solution(object):"));
  expect_to_reproduce("old.py");
  put("a.jsonl", "{\"task_id\": 1, \"reply\": " + json_string(wrong) + "}");
  expect_to_reproduce("a.jsonl --field reply");
}

TEST_F(SlowCheck, KeepsTheReportOfEndlessRecursionAndAFloodShort) {
  put("s.cpp",
      "int f(int n) { vector<int> v(1); if (n < 999) cout << n << endl; return f(n + 1) + v[0]; }\n"
      "int minMoves(int a, int b, int x, int y) { return f(0); }");
  const std::string report = sh("minmoves check s.cpp").out;
  EXPECT_THAT(report.substr(0, 200), HasSubstr("From (1, 1) to (1, 1), it crashes"));
  EXPECT_THAT(report, HasSubstr("steps left out"));
  EXPECT_THAT(report, AllOf(HasSubstr("It printed:\n  0\n"), HasSubstr("  998\n"),
                            HasSubstr("stack-overflow")));
  EXPECT_LE(count_of(report, '\n'), 60U);
}

TEST_F(SlowCheck, EndlessRecursionLateInALongPythonFunctionIsACrash) {
  std::string code = "def minMoves(a, b, x, y):\n    if a < 0:\n";
  for (int i = 0; i < 200; ++i) code += "        a += b * x\n";
  put("s.py", code + "    return minMoves(a, b, x, y)\n");
  put("tests.txt", "1 1 1 1");
  EXPECT_THAT(sh("minmoves check --tests tests.txt s.py").out,
              AllOf(StartsWith("s.py: crash"), HasSubstr("line 203"), HasSubstr("RecursionError")));
}

TEST_F(SlowCheck, PrintsALineThatReproducesAFaultOfState) {
  const Ran ran =
      sh("eval \"$(minmoves check $ROOT/solutions/wrong/remembers_targets.py | tail -1)\"");
  EXPECT_EQ(ran.code, 1);
  EXPECT_THAT(ran.out, HasSubstr("fails after 1 earlier call in the same process:\n    0 0 0 1\n"));
}

TEST_F(SlowCheck, CatchesALinearKey) {
  for (const std::string factor : {"1999", "65537", "10**6"}) {
    put_with(
        "s.py",
        replaced(
            "if 0 < tx < ty < 2 * tx and sx * @ + sy == tx * @ + ty - tx and sx != tx: return 1",
            "@", factor));
    expect(only({"verdict"}, sh("minmoves check s.py --json")), "wrong-answer\n", 1);
  }
}

TEST_F(SlowCheck, TakesAnyProgramAsACommand) {
  expect(verdicts("minmoves check --command 'minmoves batch | tac | tac'"), "accepted\n");
  expect(
      "minmoves generate --format leetcode >suite; minmoves check --tests suite --command 'read q; "
      "minmoves $q'",
      "read q; minmoves $q: accepted\n  passed your 200 cases; nothing else was tried\n\nScore: "
      "100 of 100.\n");
  expect(verdicts("minmoves check --command 'sed \"/^1 2 5 9$/Q\" | minmoves batch | tac | tac'"),
         "crash on 1 2 5 9\n", 1);
  expect("minmoves check --timeout 0.5 --command 'sleep 1; minmoves batch' | grep -o 'passed all'",
         "passed all\n");
  for (const std::string command : {"no_such_program", "'python3 -m no_such_module'"}) {
    expect(verdicts("minmoves check --command " + command), "not-judged\n", 2);
  }
}

using Check = Shell;

TEST_F(Check, ReportsTheSmallestQueryWithItsExplanation) {
  const Ran ran = sh("minmoves check --command 'sed s/.*/0/'");
  EXPECT_EQ(ran.code, 1);
  for (const char* words :
       {"From (1, 2) to (3, 2), it gives 0. The answer is 1.", "(1, 2) → (3, 2)",
        "It fails example 1 of the problem's statement",
        "The smallest query that fails is from (0, 0) to (0, 1): it gives 0, not -1.",
        "from (1, 1) to (1, 2), it gives 0, not 1"}) {
    EXPECT_THAT(ran.out, HasSubstr(words));
  }
}

}  // namespace
}  // namespace minmoves
