// check on many solutions at once.
#include "common/cases/random.hpp"
#include "support/json.hpp"

namespace minmoves {
namespace {

// These tests have one query, whose answer is 2.
struct SlowGrading : Shell {
  void SetUp() override {
    SKIP_WITHOUT("python3");
    put("cases", "1 2 5 4");
  }

  static std::string answering(const std::string& value, const std::string& name = "minMoves") {
    return "def " + name + "(sx, sy, tx, ty):\n    return " + value + '\n';
  }

  static std::string record(const std::string& completion,
                            const std::string& id = "leetcode/3609") {
    return "{\"task_id\": \"" + id + "\", \"completion\": " + json_string(completion) + "}\n";
  }

  static std::string fenced(const std::string& code) { return "```python\n" + code + "```\n"; }

  // Each row's name and verdict.
  Ran rows_of(const std::string& arguments) const {
    return only({"solution", "verdict"}, sh("minmoves check --tests cases --json " + arguments));
  }
};

TEST_F(SlowGrading, EachSubmissionGetsOneRowWithItsReason) {
  put("c/a/src/s.py", answering("2"));
  put("c/a/notes.txt", "");
  put("c/b/s.py", "");
  put("c/c.zip", "PK");
  put("c/d/one.py", answering("2"));
  put("c/d/two.py", answering("3"));
  put("c/e.py", answering("3", "minMove"));
  put("c/f.py", answering("3"));
  put("c/.hidden.py", answering("2"));
  sh("mkfifo c/g; mkdir c/h");
  expect(rows_of("--each c"),
         "c/a accepted\nc/b not-judged\nc/c.zip not-judged\nc/d not-judged\nc/e.py not-judged\n"
         "c/f.py wrong-answer\nc/g not-judged\nc/h not-judged\n",
         1, "1 file passed over");
  const std::string table = sh("minmoves check --tests cases --each c").out;
  for (const char* words : {"it is empty", "archive", "holds 2 solutions", "no function minMoves"})
    EXPECT_THAT(table, HasSubstr(words));
  expect("minmoves check --each cases", "", 2, "--each takes a folder");
}

TEST_F(SlowGrading, AModelsAnswerRunsHoweverItIsWrapped) {
  const std::vector<std::string> right_answers{
      answering("2"),
      "        return 2",
      "    two = 2\n    return two\n",
      "return 2",
      "\t\treturn 2",
      "Here it is.\n\n" + answering("2") + "\nIt is short.\n",
      answering("2") + "\nThis runs in logarithmic time.",
      "[PYTHON]\n" + answering("2") +
          "[/PYTHON]\n[TESTS]\nassert minMoves(1, 2, 5, 4) == 7\n[/TESTS]",
      "<answer><code>def minMoves(sx, sy, tx, ty):\n    return 4 // 2</code></answer>",
      "<code>\n    return 2\n</code>",
      "Here:\n```python\ndef minMoves(sx, sy, tx, ty):\n    return 2```\nThat is all.",
      "    return 2\n\nThat is the whole body.",
      "    return two()\n\n\ndef two():\n    return 2\n\nprint(minMoves(1, 2, 5, 4))\n",
      "    return 2\n\nif __name__ == '__main__':\n    print(minMoves(*map(int, "
      "input().split())))\n",
      "        return self.two()\n\n    def two(self):\n        return 2\n",
      "# <b>Two</b>\n\nTWO = 2\n" + answering("TWO"),
      answering("2") + "\ndef minMoves(sx, sy, tx, ty):\n    pass\n"};
  std::string file;
  std::string rows;
  for (std::size_t i = 0; i < right_answers.size(); ++i) {
    file += record(right_answers[i]);
    rows += "a.jsonl:" + std::to_string(i + 1) + " accepted\n";
  }
  put("a.jsonl", file);
  expect(rows_of("a.jsonl"), rows, 0,
         "a.jsonl was read as records, with the answers in completion.");
}

TEST_F(SlowGrading, OtherProblemsAreCountedAndABrokenLineLosesNothing) {
  put("a.jsonl", record("def minMoves(nums): return 0", "453") + record(answering("2"), "3916") +
                     "{\"task_id\": \n" + record("No idea."));
  expect(rows_of("a.jsonl"), "a.jsonl:1 accepted\na.jsonl:2 not-judged\n", 2,
         "a.jsonl:3: broken JSON");
  EXPECT_THAT(sh("minmoves check --tests cases a.jsonl").out,
              AllOf(HasSubstr("3916"), HasSubstr("1 record of another problem passed over")));
  put("b.json", R"([{"question_id": 3609, "question_title": "two-sum", "code_list": ["return 0"]},
      {"question_id": "1", "question_title": "Minimum Moves to Reach Target in Grid", "code_list": ["return 3", ""]}])");
  expect(rows_of("b.json"), "b.json:1 wrong-answer\nb.json:2 not-judged\n", 1,
         "1 record of another");
}

TEST_F(SlowGrading, EqualTextsRunOnceOnlyIfTheyAreBuiltWithNoOtherFile) {
  const std::string code = "open(os.environ['LOG'], 'a').write('x')\n" + answering("2");
  for (const char* name :
       {"one/a.py", "one/b.py", "one/c/s.py", "one/d/s.py", "many/a/s.py", "many/b/s.py"})
    put(name, code);
  for (const char* name : {"many/a/extra.h", "many/b/extra.h"}) put(name, "");
  for (const std::string folder : {"one", "many"}) {
    expect("rm -f log; LOG=$PWD/log minmoves check --tests cases --no-sandbox --each " + folder +
               " >out && cat log",
           "xx");
  }
}

TEST_F(SlowGrading, ALoneFileBorrowsNothingAndIsToldToUseAFolder) {
  SKIP_WITHOUT("javac");
  put("c/a.py", "import value\n" + answering("value.n"));
  put("c/value.py", "n = 2");
  put("c/b.c", "#include \"value.h\"\nint minMoves(int a, int b, int x, int y) { return N; }");
  put("c/value.h", "#define N 2");
  put("c/c.java",
      "class Solution { int minMoves(int a, int b, int x, int y) { return Value.n; } }");
  put("c/Value.java", "class Value { static int n = 2; }");
  expect(
      "minmoves check --tests cases --each c --csv | grep 'several files needs a folder' | cut -d "
      ", -f 1,2",
      "c/a.py,not-judged\nc/b.c,not-judged\nc/c.java,compile-error\n", 1);
}

TEST_F(SlowGrading, EachRowOfAShuffledClassIsWhatThatSubmissionGetsAlone) {
  SKIP_WITHOUT("node");
  using Files = std::map<std::string, std::string>;
  const std::string borrows = "import value\n" + answering("value.n");
  const std::string requires_walk = "const minMoves = (a, b, x, y) => require('../lib/walk');";
  std::vector<std::pair<Files, std::string>> submissions{
      {{{".py", answering("2")}}, "accepted"},
      {{{".py", answering("1 // 0")}}, "crash"},
      {{{".py", answering("1 // 0")}}, "crash"},
      {{{".py", borrows}}, "not-judged"},
      {{{"/s.py", borrows}}, "not-judged"},
      {{{"/s.py", borrows}, {"/value.py", "n = 2"}}, "accepted"},
      {{{"/s.py", borrows}, {"/value.py", "n = 3"}}, "wrong-answer"},
      {{{"/src/s.js", requires_walk}, {"/lib/walk.js", "module.exports = 2;"}}, "accepted"},
      {{{"/src/s.js", requires_walk}, {"/lib/walk.js", "module.exports = 3;"}}, "wrong-answer"}};
  Random random(3609);
  for (const std::string round : {"1", "2"}) {
    for (std::size_t i = submissions.size(); i > 1; --i)
      std::swap(submissions[i - 1],
                submissions[random.between(0, static_cast<std::int64_t>(i) - 1)]);
    put(round + "/class/c/value.py", "n = 2");
    std::string expected;
    for (std::size_t i = 0; i < submissions.size(); ++i) {
      for (const auto& [path, text] : submissions[i].first) {
        for (const std::string& place : {std::string("class"), "alone" + std::to_string(i)})
          put(round + '/' + place + "/c/" + std::to_string(i) + path, text);
      }
      expected += submissions[i].second + '\n';
    }
    const std::string rows =
        "minmoves check --tests ../../cases --each c --json 2>/dev/null | grep -v c/value.py";
    const std::string together = sh("cd " + round + "/class; " + rows + " | tee ../rows").out;
    EXPECT_EQ(together, sh("for a in " + round + "/alone*; do (cd $a; " + rows + "); done").out);
    expect(only({"verdict"}, sh("cat " + round + "/rows")), expected);
  }
}

TEST_F(SlowGrading, StubsBackupsCallersAndPagesAreNoSecondSolution) {
  const std::string caller =
      "from s import *\nsx, sy, tx, ty = map(int, input().split())\nprint(minMoves(sx, sy, tx, "
      "ty))\n";
  put("c/a/s.py", answering("2"));
  put("c/a/starter/s.py", "def minMoves(sx, sy, tx, ty):\n    pass\n");
  put("c/a/Starter.java", "class Solution { int minMoves(int a, int b, int x, int y) {} }");
  for (const char* name : {"c/a/s.py~", "c/a/s.py.bak", "c/a/s.py.orig"}) put(name, answering("3"));
  put("c/a/main.py", caller);
  put("c/a/README.md", fenced(answering("3")));
  put("c/b/README.md", fenced(answering("3")));
  put("c/b/s.py", "def minMoves(sx, sy, tx, ty):\n    pass\n");
  expect(rows_of("--each c"), "c/a accepted\nc/b not-judged\n", 2, "7 files passed over");
  put("d/s.py", answering("2"));
  put("d/main.py", caller);
  put("d/README.md", fenced(answering("3")));
  expect(rows_of("d"), "d/README.md:1 wrong-answer\nd/s.py accepted\n", 1, "1 file passed over");
}

TEST_F(SlowGrading, ADocumentGetsNoAdviceAboutSpreadsheets) {
  put("c/a.pdf", "%PDF-1.7\n");
  put("c/b.docx", std::string("PK\3\4\0", 5));
  put("c/c.xlsx", std::string("PK\3\4\0", 5));
  expect("minmoves check --each c | grep -o '; .*'",
         "; copy the document's text into a plain file\n; copy the document's text into a plain "
         "file\n; save the spreadsheet as CSV\n",
         2);
}

TEST_F(SlowGrading, EveryAnswerUnderThisProblemsIdCounts) {
  put("a.jsonl", record("", "7") + record("I cannot.", "7") + record("    return 0", "8") +
                     record(answering("2"), "7") +
                     R"({"task_id": "7", "completion": null})"
                     "\n"
                     R"({"task_id": "7"})"
                     "\n" +
                     record("    return 0", "7"));
  const std::string rows =
      "a.jsonl:1 not-judged\na.jsonl:2 not-judged\na.jsonl:3 accepted\na.jsonl:4 not-judged\n"
      "a.jsonl:5 not-judged\na.jsonl:6 wrong-answer\n";
  expect(rows_of("a.jsonl"), rows, 1, "1 accepted (16.7%)");
  expect(rows_of("- <a.jsonl"), replaced(rows, "a.jsonl", "-"), 1, "1 record of another problem");
}

TEST_F(SlowGrading, RecordsStandAtAnyDepthAndKeepTheirMembersAsText) {
  put("a.json",
      R"({"run": "=1+1", "eval": {"a": [{"task_id": "3609", "solution": "return 2", "heat": 0.5, "tags": [1, "x"]}]},
      "more": {"task_id": "3609", "samples": [{"solution": "return 3"}]}})");
  const std::string check = "minmoves check --tests cases --keep run,heat,tags a.json ";
  EXPECT_THAT(sh(check + "--csv").out,
              AllOf(HasSubstr(",lesson_query,score,id,name,run,heat,tags\n"),
                    HasSubstr(R"(,'=1+1,0.5,"[1,""x""]")"
                              "\n"),
                    HasSubstr(",1 2 5 4,0,3609,a.json:2,'=1+1,,\n")));
  expect(check + "--json | grep -o '\"record\".*'",
         R"("record":{"run":"=1+1","heat":"0.5","tags":"[1,\"x\"]"}})"
         "\n"
         R"("record":{"run":"=1+1","heat":null,"tags":null}})"
         "\n",
         1, "was read as records");
}

TEST_F(SlowGrading, AnUnknownMemberIsNamedOnceAndFieldChoosesIt) {
  const std::string line =
      "{\"task_id\": \"x\", \"solution\": {}, \"reply\": " + json_string(answering("2")) + "}\n";
  put("a.jsonl", line + line);
  EXPECT_THAT(sh("minmoves check a.jsonl").out,
              AllOf(StartsWith("a.jsonl: not-judged"), HasSubstr("in reply, task_id;"),
                    HasSubstr("--field")));
  expect(rows_of("--field reply a.jsonl"), "a.jsonl:1 accepted\na.jsonl:2 accepted\n", 0,
         "answers in reply");
  expect(rows_of("--field reply --keep modle a.jsonl:2"), "a.jsonl:2 accepted\n", 0,
         "no record has a member 'modle'");
}

TEST_F(SlowGrading, RowsKeepTheirOrderAndNoJobOutlivesAnInterrupt) {
  put("a.py", answering("time.sleep(1) or 2"));
  put("b.py", answering("3"));
  put("c.py", answering("1 // 0"));
  expect(rows_of("--jobs 3 ?.py"), "a.py accepted\nb.py wrong-answer\nc.py crash\n", 1);
  put("lock", "");
  const std::string lock(trimmed(sh("echo $PWD/lock").out));
  for (const std::string name : {"x", "y"})
    put(name + ".py", "import fcntl\nfcntl.flock(os.open('" + lock + "', 0), fcntl.LOCK_SH)\n" +
                          answering("time.sleep(99) or 2 # " + name));
  expect(
      "minmoves check --allow lock --jobs 2 --timeout 99 [xy].py & "
      "while flock --nonblock lock true; do sleep 0.1; done; kill $!; wait $!",
      "", 143, "interrupted");
  expect("flock --nonblock lock true", "");
}

TEST_F(SlowGrading, TheRowOfACrashNamesItsException) {
  SKIP_WITHOUT("javac");
  put("a.py", answering("next(iter([]))  # no Error here"));
  put("b.java",
      "class Solution { int minMoves(int a, int b, int x, int y) { return 1 / (a - 1); } }");
  expect("minmoves check --tests cases a.py b.java | grep -o 'it crashes.*'",
         "it crashes on line 2: StopIteration\nit crashes on line 1: "
         "java.lang.ArithmeticException: / by zero\n",
         1);
}

TEST_F(SlowGrading, TheSummaryGivesAShareForEachValueOfAMember) {
  std::string file;
  for (int i = 0; i < 3000; ++i)
    file += replaced(record(i % 3 == 0 ? "return 3" : "return 2"), "{",
                     i % 3 == 2 ? R"({"model": "b", )" : R"({"model": "a", )");
  put("a.jsonl", file);
  expect("minmoves check --tests cases a.jsonl --by model | grep -A 2 solutions:",
         "3,000 solutions: 2,000 accepted (66.7%), 1,000 wrong-answer.\n"
         "  model a: 1,000 of 2,000 accepted (50%)\n  model b: 1,000 of 1,000 accepted (100%)\n",
         1);
}

TEST_F(SlowGrading, AZipIsAFolderWithinItsLimits) {
  put("zip.py",
      "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as z: "
      "exec(sys.argv[2])");
  put("hw/s.py", "import value\n" + answering("value.n"));
  put("hw/value.py", "n = 2");
  put("class/bo/notes.txt", "Hello");
  put("class/fay.zip", "PK");
  ASSERT_EQ(
      sh("for z in ada.zip bo/hw.zip; do python3 -m zipfile -c class/$z hw; done && "
         "python3 zip.py class/cy.zip \"z.writestr('../out.py', '')\" && "
         "python3 zip.py class/di.zip \"[z.writestr(str(n), '') for n in range(20001)]\" && "
         "python3 zip.py class/ed.zip \"z.writestr('a', ''); z.filelist[0].file_size = 10**9\" && "
         "python3 -m zipfile -c class.zip class")
          .code,
      0);
  const std::string table = sh("minmoves check --tests cases --each class.zip | tr -s ' '").out;
  for (const char* words :
       {"class.zip/class/ada.zip accepted", "class.zip/class/bo accepted", "'../out.py' leads out",
        "limit of 20,000 files", "limit of 500 MB", "no whole zip"})
    EXPECT_THAT(table, HasSubstr(words));
  expect(rows_of("class.zip/class/bo/hw.zip/hw/s.py"),
         "class.zip/class/bo/hw.zip/hw/s.py accepted\n");
}

TEST_F(SlowGrading, EachReportStandsAloneAndReproducesInItsAuthorsFolder) {
  put("teacher/class/ada/src/s.py", answering("int(open('data').read()) // (sx - 1)"));
  put("teacher/class/ada/src/data", "2");
  put("teacher/class/bo.py", answering("1 // 0"));
  put("teacher/class/cy.py", answering("1 // 0"));
  put("teacher/class/di/s.c",
      "#include \"s.h\"\nint minMoves(int a, int b, int x, int y) { return 2; }");
  put("teacher/class/di/s.h", "typo");
  const std::string check =
      "minmoves check --tests cases --each $PWD/teacher/class --allow cases --reports out "
      ">/dev/null";
  expect(check + "; find out -type f | sort",
         "out/ada/feedback.txt\nout/bo.py/feedback.txt\nout/cy.py/feedback.txt\nout/di/"
         "feedback.txt\n");
  expect("grep -rl -e teacher -e --allow.cases -e bo.py out", "out/bo.py/feedback.txt\n");
  EXPECT_THAT(sh("cat out/ada/*").out,
              AllOf(StartsWith("src/s.py: crash"), HasSubstr("What it did")));
  expect(
      "cp -r teacher/class/ada home; cd home; eval \"$(tail -1 ../out/ada/*)\" | grep -c "
      "ZeroDivisionError",
      "1\n", 1);
  expect(check, "", 2, "not an empty folder");
}

TEST_F(SlowGrading, AScoreDoesNotDependOnTheSeedAndIsEmptyIfTheJudgeIsAtFault) {
  put("blank.py", "");
  put("stub.py", "def minMoves(sx, sy, tx, ty):\n    pass\n");
  put("typo.py", answering(")"));
  put("lacks.py", "import no_such_module\n" + answering("2"));
  expect(only({"solution", "score"}, sh("minmoves check --json blank.py stub.py typo.py lacks.py")),
         "blank.py 0\nstub.py 0\ntypo.py 0\nlacks.py\n", 1);
  const auto score = [&](const std::string& name, const std::string& seed = "1") {
    const std::string check = "minmoves check --json --timeout 1 $ROOT/solutions/wrong/";
    return std::stoi(only({"score"}, sh(check + name + " --seed " + seed)).out);
  };
  EXPECT_EQ(score("halves_odd_numbers.py"), score("halves_odd_numbers.py", "7"));
  EXPECT_LE(score("only_subtracts.py"), 35);
  EXPECT_THAT(score("forward_search.py"), testing::AllOf(testing::Ge(40), testing::Le(70)));
}

TEST_F(SlowGrading, FilesAreComparedByNameAndAnUnknownMemberIsRefused) {
  put("a.jsonl", record("return 2"));
  put("b.jsonl", record("return 3"));
  EXPECT_THAT(sh("minmoves check --tests cases a.jsonl b.jsonl --by file").out,
              AllOf(HasSubstr("a.jsonl: 1 of 1 accepted"), HasSubstr("b.jsonl: 0 of 1 accepted")));
  expect("minmoves check a.jsonl --by modle", "", 2, "modle");
}

TEST_F(SlowGrading, FeedbackIsNamedAfterItsStudentAndMoodleTakesItBack) {
  put("u.csv", "STUDENT ID,Full name,code\ns1,Ann Adams,\"" + answering("2") + "\"\n");
  put("m/Bo Berg_7_assignsubmission_file_s.py", answering("3"));
  put("m/Bo Berg_7_assignsubmission_file_note.txt", "Sorry");
  expect("minmoves check --tests cases u.csv --reports a &>log; ls a | grep -c 'Ann Adams'", "1\n");
  expect("minmoves check --tests cases --each m --reports b &>log; ls b",
         "Bo Berg_7_assignsubmission_file_\n");
}

TEST_F(SlowGrading, AJobThatIsKilledCostsOnlyItsRow) {
  put("a.py", "os.system('kill -9 $(ps -o ppid= -p %d)' % os.getpid())\n" + answering("2"));
  put("b.py", answering("2"));
  expect(rows_of("--no-sandbox --jobs 2 a.py b.py"), "a.py not-judged\nb.py accepted\n", 2);
}

// This one needs only a C compiler and is quick, so it also runs under the sanitizers.
using Grading = Shell;

TEST_F(Grading, AnExportBecomesARowAScoreAndFeedbackForEachStudent) {
  put("cases", "1 2 5 4\n1 1 2 2\n");
  put("export/adamsann_4101_9001_main-1.c",
      "#include \"walk.h\"\nint minMoves(int a, int b, int x, int y) { return WALK; }");
  put("export/adamsann_4101_9002_walk.h", "#define WALK (x == 5 ? 2 : -1)");
  put("export/bergbo_LATE_4102_9003_s.c", "int minMoves(int a, int b, int x, int y) { return 2; }");
  put("export/chency_4103_9004_essay.pdf", "%PDF-1.7");
  sh("cmake -E tar cf week1.zip --format=zip export");
  expect(only({"id", "name", "verdict", "score"},
              sh("minmoves check --tests cases --each week1.zip --json --reports out")),
         "4101 adamsann accepted 100\n4102 bergbo wrong-answer 50\n4103 chency not-judged\n", 1,
         "read as Canvas's export");
  EXPECT_THAT(sh("cat out/bergbo_4102/feedback.txt").out,
              HasSubstr("From (1, 1) to (2, 2), it gives 2."));
}

TEST_F(SlowGrading, CsvKeepsFormulasAsText) {
  put("=a,b.py", answering("-1"));
  put("s.py", shipped("wrong/diagonal_is_a_dead_end.py"));
  const std::string header =
      "solution,verdict,rules_held,broken,mistake,query,expected,got,message,lesson_query,score,id,"
      "name\n";
  expect("minmoves check --csv --tests cases =*",
         header + "\"'=a,b.py\",wrong-answer,,,,1 2 5 4,2,-1,,1 2 5 4,0,,\"'=a,b.py\"\n", 1);
  expect("minmoves check --csv s.py",
         header +
             "s.py,wrong-answer,8,diagonal,diagonal_is_a_dead_end,0 1 1 1,1,-1,,0 1 1 1,79,,s.py\n",
         1);
}

TEST_F(SlowGrading, ARowIsCheckedByItsNameAndALongerNameGetsOne) {
  put("p.md",
      fenced(answering("3", "minMovesBFS")) +
          fenced(answering("2", "minMovesFrom") + answering("minMovesFrom(sx, sy, tx, ty)") +
                 answering("4", "min_moves_slow")));
  expect(rows_of("p.md"), "p.md:1 wrong-answer\np.md:5 accepted\np.md:10 wrong-answer\n", 1);
  expect(rows_of("p.md:5"), "p.md:5 accepted\n");
  expect(rows_of("p.md:6"), "p.md:6 not-judged\n", 2);
  expect("eval \"$(minmoves check --tests cases p.md:10 | tail -1)\" | grep -o 'gives 4'",
         "gives 4\n", 1);
}

}  // namespace
}  // namespace minmoves
