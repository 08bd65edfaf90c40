#include "judge/language.hpp"
#include "shell.hpp"

namespace minmoves {
namespace {

std::string shipped(const std::string& name) { return text_of(SOURCE_DIR "/solutions/" + name); }

std::string compiler_of(const std::string& file) {
  return std::string(split(language_named(file.substr(file.rfind('.') + 1))->compile, ' ')[0]);
}

// "VERDICT" or "VERDICT on SX SY TX TY", for each solution.
const std::string verdicts =
    R"sh( --json | sed -E 's/.*"verdict":"([a-z-]+)","cases":[0-9]+,"smallest":(null|\{"sx":([0-9]+),"sy":([0-9]+),"tx":([0-9]+),"ty":([0-9]+)).*/\1 on \3 \4 \5 \6/; s/ on +$//')sh";

std::vector<std::string> shipped_files() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/solutions")) {
    if (entry.is_regular_file() && entry.path().extension() != ".pyc") {
      names.push_back(entry.path().lexically_relative(SOURCE_DIR "/solutions"));
    }
  }
  std::sort(names.begin(), names.end());
  return names;
}

struct SlowShipped : Shell, testing::WithParamInterface<std::string> {};

TEST_P(SlowShipped, GetsTheVerdictThatItStates) {
  SKIP_WITHOUT(compiler_of(GetParam()));
  const std::string source = shipped(GetParam());
  const bool wrong = GetParam().starts_with("wrong/");
  const std::string stated(
      wrong ? split(std::string_view(source).substr(source.find("Verdict: ") + 9), '\n')[0]
            : "accepted");
  // Where a limit is hit, the smallest query depends on the machine.
  const std::string only_verdict = wrong && !contains(stated, " on ") ? " | cut -d ' ' -f 1" : "";
  expect("minmoves check $ROOT/solutions/" + GetParam() + verdicts + only_verdict, stated + '\n',
         wrong ? 1 : 0);
}

INSTANTIATE_TEST_SUITE_P(, SlowShipped, testing::ValuesIn(shipped_files()),
                         [](const auto& test) { return folded(test.param); });

struct SlowShapes : Shell {
  // Each source is right, and is tried on the default suite.
  void expect_accepted(const std::string& extension,
                       const std::vector<std::string>& sources) const {
    std::string expected;
    for (const std::string& source : sources) {
      put(extension + '/' + std::to_string(expected.size()) + " $(x) 'y." + extension, source);
      expected += "accepted\n";
    }
    const std::string check = "minmoves generate | minmoves check --tests - " + extension;
    expect(check + verdicts + " || " + check + " >&2", expected);
  }
};

TEST_F(SlowShapes, Python) {
  SKIP_WITHOUT("python3");
  const std::string right = shipped("solution.py");
  expect_accepted(
      "py",
      {"\xEF\xBB\xBF" + replaced(right, "\n", "\r\n"),
       "from leetgo_py import *\n# @lc code=begin\n" + right + "# @lc code=end\nread_line()\n",
       "class Other: pass\n" +
           replaced(replaced(right, "Solution", "Walker"), "moves = 0",
                    "moves = pow(2, 2, 4) * len(Counter()) * gcd(0, 0); print(sx)"),
       right + "print(Solution().minMoves(*map(int, input().split())))\n",
       replaced(right, "minMoves", "solve") +
           "for line in sys.stdin: print(Solution().solve(*map(int, line.split())))\n"});
}

TEST_F(SlowShapes, CAndCpp) {
  const std::string right = replaced(shipped("solution.cpp"), "#include <utility>", "");
  expect_accepted(
      "cpp",
      {"#define int long long\nstruct Other {};\nnamespace n {" +
           replaced(replaced(right, "Solution", "Walker"), "int moves = 0;",
                    "int moves = (new vector<int>)->size(); cout << 7;") +
           "}\nsigned main() { for (;;) {} }",
       "#include <cstdio>\n#include <utility>\nint y1, count;\n" +
           replaced(right, "minMoves", "solve") +
           R"(int main() { for (int a, b, c; scanf("%d%d%d%d", &a, &b, &c, &count) == 4;) printf("%d\n", Solution().solve(a, b, c, count)); })"});
  expect_accepted("c", {replaced(shipped("solution.c"), "int s", "long long s") +
                        "int main(void) { return INT_MAX; }"});
}

TEST_F(SlowShapes, Go) {
  SKIP_WITHOUT("go");
  const std::string right = shipped("solution.go");
  expect_accepted("go", {replaced(replaced(right, "package main", ""), "moves := 0",
                                  "moves := min(0, bits.Len(1)); fmt.Println(7)"),
                         replaced(replaced(right, "main", "p3609\ntype S struct{}"), "func min",
                                  "func (s *S) Min"),
                         right + "func main() { panic(0) }"});
}

TEST_F(SlowShapes, Java) {
  SKIP_WITHOUT("javac");
  const std::string right = shipped("solution.java");
  expect_accepted(
      "java",
      {"package a.b;\nclass Other { List<BigInteger> n; }\npublic " +
           replaced(right, "Solution", "Walker"),
       replaced(right, "minMoves", "solve") +
           "class Main { public static void main(String[] a) { Scanner s = new Scanner(System.in); "
           "while (s.hasNext()) System.out.println(new Solution().solve(s.nextInt(), s.nextInt(), "
           "s.nextInt(), s.nextInt())); } }"});
  put("hash.java", "# walk back\n" + right);
  EXPECT_THAT(sh("minmoves check hash.java").out,
              testing::AllOf(HasSubstr("hash.java:1: error"),
                             HasSubstr("# does not start a comment in Java")));
}

TEST_F(SlowShapes, JavaScript) {
  SKIP_WITHOUT("node");
  const std::string right = shipped("solution.js");
  expect_accepted(
      "js", {replaced(right, "var minMoves = function (sx, sy, tx, ty)",
                      "export const minMoves = (sx, sy, tx, ty) =>"),
             replaced(right, "var minMoves = function", "class Solution { minMoves") +
                 "}\nconsole.log(7); module.exports = Solution;",
             replaced(right, "minMoves", "solve") +
                 "for (const line of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) "
                 "console.log(solve(...line.split(' ').map(Number)));"});
}

TEST_F(SlowShapes, Rust) {
  SKIP_WITHOUT("rustc");
  const std::string right = shipped("solution.rs");
  expect_accepted("rs", {"use super::Solution;\n" + right,
                         "#![allow(unused)]\nstruct Solution;\n" + right +
                             "fn main() {}\n#[cfg(test)] mod tests { use nothing::*; }",
                         replaced(replaced(right, "impl Solution {", ""), "    }\n}", "}")});
}

struct SlowCheck : Shell {
  void SetUp() override { SKIP_WITHOUT("python3"); }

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
    expect("minmoves check s.py --tests few --memory 200 --timeout " +
               std::string(verdict == std::string("timeout") ? "0.2" : "5") + verdicts,
           std::string(verdict) + " on 0 1 2 3\n", 1);
  }
}

TEST_F(SlowCheck, HoldsResidentMemoryToTheLimit) {
  put_with("s.py", "held = b'x' * (tx << 20); time.sleep(0.1)");
  const std::string check = " | minmoves check s.py --tests - --memory 200" + verdicts;
  expect("echo 1 1 160 1" + check, "accepted\n");
  expect("echo 1 1 200 1" + check, "memory-limit on 1 1 200 1\n", 1);
}

TEST_F(SlowCheck, ForgivesLeaksAndDebugOutput) {
  put_with("s.py",
           "sys.__dict__.setdefault('kept', []).append(b'x' * 10**6); print('x' * 10**5, "
           "file=sys.stderr)");
  expect("minmoves generate | minmoves check s.py --tests - --memory 100" + verdicts, "accepted\n");
}

TEST_F(SlowCheck, LeavesNoProcessBehindEvenAfterCtrlC) {
  put_with("s.py",
           "os.fork() or (os.setsid(), os.execv('/bin/sleep', ['sleep', '3609.5']))\n        if "
           "sx: time.sleep(99)");
  const std::string survivors = "; cat /proc/[0-9]*/cmdline 2>/dev/null | grep -ac '3609[.]5'";
  put("bin/bwrap", "#!/bin/sh\nexit 1\n");
  for (const std::string path : {"", "chmod +x bin/bwrap; PATH=$PWD/bin:$PATH; "}) {
    expect(path + "minmoves check s.py --tests - <<<'0 1 2 3'" + verdicts + survivors,
           "accepted\n0\n", 1, path.empty() ? "" : "with your rights");
    expect(path + "timeout -s INT 1.5 minmoves check s.py --timeout 99 --tests - <<<'1 2 5 4'" +
               survivors,
           "0\n", 1, "interrupted");
  }
}

TEST_F(SlowCheck, TheSandboxAllowsOnlyScratchFilesAndNoNetwork) {
  if (sh("bwrap --ro-bind / / --unshare-all true").code != 0) {
    GTEST_SKIP() << "bubblewrap does not work here";
  }
  expect(
      "echo 1 2 5 4 | minmoves check --tests - --command 'touch outside; touch $TMPDIR/inside && ! "
      "grep -v lo: /proc/net/route | grep -q 00 && echo 2'" +
          verdicts + "; ls",
      "accepted\n");
}

TEST_F(SlowCheck, SaysWhatIsNotASolution) {
  put("in/1.py", "class Solution:\n    def minMoves(self, sx, sy, tx, ty):\n");
  put("in/2.cpp",
      "class Solution { public: int minMoves(vector<pair<int, int>>& nums) { return 0; } };");
  put("in/3.py", "import no_such_module\n" + shipped("solution.py"));
  const Ran ran = sh("minmoves check in missing.py");
  EXPECT_EQ(ran.code, 2);
  for (const char* words : {"unfilled stub", "another problem", "no_such_module", "No such file",
                            "4 solutions: 4 not-judged"}) {
    EXPECT_THAT(ran.out, HasSubstr(words));
  }
}

TEST_F(SlowCheck, BlamesAMissingOrBrokenToolchainAndNotTheSolution) {
  put("bin/go", "#!/bin/sh\necho broken; exit 1\n");
  EXPECT_THAT(sh("PATH=/nowhere $BUILD/minmoves check $ROOT/solutions/solution.go").out,
              testing::AllOf(HasSubstr("not-judged"), HasSubstr("golang-go")));
  expect(
      "chmod +x bin/go; PATH=$PWD/bin:$PATH minmoves check $ROOT/solutions/solution.go" + verdicts,
      "not-judged\n", 2);
}

TEST_F(SlowCheck, JudgesEachBlockOfAPage) {
  const Ran ran = sh("cd $ROOT/tests/data; minmoves check editorial.md --json");
  for (const char* words :
       {R"("editorial.md:5","verdict":"wrong-answer")",
        R"("editorial.md:11","verdict":"not-judged")",
        R"("editorial.md:17","verdict":"compile-error")", R"(editorial.md\", line 19)"}) {
    EXPECT_THAT(ran.out, HasSubstr(words));
  }
}

TEST_F(SlowCheck, PrintsALineThatReproducesAFaultOfState) {
  const Ran ran =
      sh("eval \"$(minmoves check $ROOT/solutions/wrong/remembers_targets.py | tail -1)\"");
  EXPECT_EQ(ran.code, 1);
  EXPECT_THAT(ran.out, HasSubstr("fails after 1 earlier call in the same process:\n    0 0 0 1\n"));
}

TEST_F(SlowCheck, TakesAnyProgramAsACommand) {
  expect("minmoves check --command 'minmoves batch | tac | tac'" + verdicts, "accepted\n");
  expect(
      "minmoves generate --format leetcode >suite; minmoves check --tests suite --command 'read q; "
      "minmoves $q'",
      "read q; minmoves $q: accepted\n  passed your 200 cases; nothing else was tried\n");
  expect("minmoves check --command 'sed \"/^1 2 5 9$/Q\" | minmoves batch | tac | tac'" + verdicts,
         "crash on 1 2 5 9\n", 1);
  expect("minmoves check --timeout 0.5 --command 'sleep 1; minmoves batch' | grep -o 'passed all'",
         "passed all\n");
  expect("minmoves check --command no_such_program" + verdicts, "not-judged\n", 2);
}

using Check = Shell;

TEST_F(Check, ReportsTheSmallestQueryWithItsExplanation) {
  const Ran ran = sh("minmoves check --command 'sed s/.*/0/'");
  EXPECT_EQ(ran.code, 1);
  for (const char* words : {"(proven: every smaller one passes):\n  query:     0 0 0 1\n  "
                            "expected:  -1\n  got:       0\n",
                            "positive start", "query:     1 1 1 2", "y was doubled"}) {
    EXPECT_THAT(ran.out, HasSubstr(words));
  }
}

}  // namespace
}  // namespace minmoves
