// Lessons and runs, through the command.
#include "support/json.hpp"

namespace minmoves {
namespace {

std::string run_in_text(const JsonNode& run) {
  std::string text;
  for (const JsonNode& step : run) {
    text.append(2 * std::stoul(text_in(step, "depth")), ' ');
    text += text_in(step, "line") + ' ' + text_in(step, "outcome");
    for (const JsonNode& value : member(step, "values"))
      text.append(" ").append(value.key).append("=").append(value.text);
    text += '\n';
  }
  return text;
}

struct SlowRuns : Reports, testing::WithParamInterface<Sample> {};

TEST_P(SlowRuns, ShowWhatHappenedOrWhyNot) {
  const auto& [name, expected, text] = GetParam();
  SKIP_WITHOUT(toolchain_of(name));
  const std::size_t steps = text.find(">>>\n");
  put(name, text.substr(0, steps));
  const JsonNode& report = report_of(name + " --tests - <<<'1 2 5 4'");
  EXPECT_EQ(text_in(report, "verdict"), expected[0]);
  const JsonNode& lesson = member(report, "lesson");
  std::string shown = run_in_text(member(lesson, "run"));
  if (shown.empty()) shown = text_in(lesson, "why_no_run") + '\n';
  if (const std::string count = text_in(lesson, "steps_repeating"); count != "0")
    shown += "the last " + count + " repeat\n";
  EXPECT_EQ(shown, text.substr(steps + 4));
}

INSTANTIATE_TEST_SUITE_P(, SlowRuns, testing::ValuesIn(samples_in("check/runner/runs.samples")),
                         [](const auto& test) {
                           return folded(test.param.name) + std::to_string(test.index);
                         });

struct Everyday {
  std::string title;
  std::string lesson;
  std::string code;
};

std::vector<Everyday> everyday_solutions() {
  std::vector<Everyday> all;
  const std::string page = text_of(SOURCE_DIR "/tests/fixtures/everyday.md");
  bool is_in_code = false;
  for (std::string_view line : split(page, '\n')) {
    if (line.starts_with("```")) {
      is_in_code = !is_in_code;
    } else if (is_in_code) {
      all.back().code.append(line) += '\n';
    } else if (eat(line, "## ")) {
      all.emplace_back().title = line;
    } else if (eat(line, "Lesson: ")) {
      all.back().lesson = line;
    }
  }
  return all;
}

struct SlowEveryday : Reports, testing::WithParamInterface<Everyday> {};

TEST_P(SlowEveryday, GetsItsLessonAndARunWithTheFault) {
  SKIP_WITHOUT("python3");
  put("s.py", GetParam().code);
  const JsonNode& report = report_of("s.py --timeout 0.5");
  const JsonNode& lesson = member(report, "lesson");
  const std::string query = query_in(lesson);
  // Where a search becomes too slow depends on the machine.
  const std::string rule = text_in(lesson, "rule");
  EXPECT_EQ(joined({rule, rule == "large" ? "" : query, text_in(report, "mistake")}, ", "),
            GetParam().lesson);

  if (GetParam().lesson == "large, forward_search") {
    EXPECT_EQ(text_in(lesson, "why_no_run"), "it is only slow");
    return;
  }
  const std::vector<std::string_view> lines = split(GetParam().code, '\n');
  const auto is_at_fault = [&](const JsonNode& step) {
    return contains(lines.at(std::stoul(text_in(step, "line")) - 1), "# the fault");
  };
  EXPECT_TRUE(member(lesson, "run").any_child(is_at_fault)) << run_in_text(member(lesson, "run"));
}

INSTANTIATE_TEST_SUITE_P(, SlowEveryday, testing::ValuesIn(everyday_solutions()),
                         [](const auto& test) { return folded(test.param.title); });

struct SlowLesson : Reports {
  void SetUp() override { SKIP_WITHOUT("python3"); }
};

TEST_F(SlowLesson, AnEndlessRunStopsByACountThatNoHandlerCatches) {
  put("s.py",
      "def minMoves(sx, sy, tx, ty):\n  while True:\n    try: tx += 1\n    except BaseException: "
      "return 2\n");
  const JsonNode& lesson = member(report_of("s.py --timeout 0.2 --tests - <<<'1 2 5 4'"), "lesson");
  EXPECT_THAT(run_in_text(member(lesson, "run")),
              testing::EndsWith("3 assigned tx=5004\n2 true\n"));
  // The entry has one mark, and each round has four. The last mark only begins a step.
  EXPECT_EQ(member(lesson, "run").size, 400U);
  EXPECT_EQ(text_in(lesson, "steps_left_out"), "9600");
}

TEST_F(SlowLesson, ACrashAlwaysShowsItsErrorAndItsLine) {
  const std::string wrong = shipped("wrong/halves_odd_numbers.py");
  const std::string line =
      std::to_string(count_of(wrong.substr(0, wrong.find("moves = 0")), '\n') + 1);
  put("s.py", replaced(wrong, "moves = 0\n", "moves = 0 if sx + sy else zero\n"));
  EXPECT_THAT(sh("minmoves check s.py").out,
              AllOf(StartsWith("s.py: wrong-answer\nFrom (1, 1) to (1, 3), it gives 1."),
                    HasSubstr("it crashes on line " + line + ": NameError")));
  // The smallest query crashes, and so cannot stand beside this verdict.
  EXPECT_THAT(sh("minmoves check --csv s.py").out, HasSubstr(",1 1 1 3,-1,1,"));

  put("s.py", replaced(wrong, "moves = 0\n", "moves = zero\n"));
  EXPECT_THAT(sh("minmoves check s.py").out,
              AllOf(StartsWith("s.py: crash\n"), HasSubstr("How it failed, on line " + line),
                    HasSubstr("NameError")));
}

TEST_F(SlowLesson, OneQueryShowsItsRunEvenIfItPasses) {
  put("s.py", "def minMoves(sx, sy, tx, ty):\n  print('here')\n  return 2.0\n");
  const Ran right = sh("mkdir 1; minmoves check s.py 1 2 5 4");
  EXPECT_EQ(right.code, 0);
  EXPECT_THAT(right.out, AllOf(HasSubstr("it gives 2. That is right"), HasSubstr("(1, 4)"),
                               HasSubstr("  here\n"), HasSubstr("returned 2.0")));
  const Ran wrong = sh("minmoves check s.py 1 1 1e9 1");
  EXPECT_EQ(wrong.code, 1);
  EXPECT_THAT(wrong.out, AllOf(HasSubstr("The answer is -1"), HasSubstr("returned 2.0")));
  expect("minmoves check s.py 1 2 5", "", 2, "found 3");
  expect("minmoves check s.py 5 2 1 4", "", 2, "within the constraints");
  expect("minmoves s.py", "", 2, "minmoves check s.py");
}

TEST_F(SlowLesson, TakesAQueryFromAScreenThatHasNoOutput) {
  put("s.py", "def minMoves(sx, sy, tx, ty): return 7\n");
  for (const std::string top : {"Time Limit Exceeded\nLast Executed Input\n",
                                "Runtime Error\n12 / 90 testcases passed\nLine 8 in minMoves\n"
                                "Last Executed Input\nUse Testcase\n"}) {
    put("screen", top + "sx =\n1\nsy =\n2\ntx =\n5\nty =\n4\n");
    expect(verdicts_in(sh("minmoves check s.py --json --tests screen")),
           "wrong-answer on 1 2 5 4\n", 1);
    expect("minmoves audit screen", "0 claims: 0 wrong; 1 more could not be read.\n", 2,
           "no output");
  }
}

struct SlowPaths : Reports, testing::WithParamInterface<Sample> {};

TEST_P(SlowPaths, AreWhatTheSolutionHeld) {
  const auto& [name, expected, text] = GetParam();
  SKIP_WITHOUT(toolchain_of(name));
  put(name, text);
  const JsonNode& path =
      member(member(report_of(name + " --timeout 0.5 " + expected[0]), "lesson"), "path");
  std::string shown = path.is_container() ? text_in(path, "parts") : "none";
  if (path.is_container()) {
    for (const JsonNode& point : member(path, "points")) {
      std::vector<std::string> numbers;
      for (const JsonNode& number : point) numbers.emplace_back(number.text);
      shown += " (" + joined(numbers, ", ") + ')';
    }
  }
  EXPECT_EQ(shown, expected[1]);
}

INSTANTIATE_TEST_SUITE_P(, SlowPaths, testing::ValuesIn(samples_in("check/runner/paths.samples")),
                         [](const auto& test) {
                           return folded(test.param.name) + std::to_string(test.index);
                         });

struct SlowWarnings : Reports, testing::WithParamInterface<Sample> {};

TEST_P(SlowWarnings, PointAtFaultsAndNotAtStyle) {
  const auto& [name, expected, text] = GetParam();
  SKIP_WITHOUT(toolchain_of(name));
  put(name, text);
  const JsonNode& report = report_of(name + " 1 2 5 4");
  ASSERT_EQ(text_in(report, "verdict"), "wrong-answer") << text_in(report, "message");
  std::vector<std::string> warnings;
  for (const JsonNode& warning : member(report, "warnings")) warnings.emplace_back(warning.text);
  EXPECT_THAT(warnings,
              testing::ElementsAre(AllOf(StartsWith(expected[0]), HasSubstr(expected[1]))));
}

INSTANTIATE_TEST_SUITE_P(, SlowWarnings,
                         testing::ValuesIn(samples_in("check/runner/warnings.samples")),
                         [](const auto& test) { return folded(test.param.name); });

TEST_F(SlowLesson, ARunIsMadeOnlyWhereItIsShown) {
  put("s.py",
      "def minMoves(sx, sy, tx, ty):\n  open(os.environ['LOG'], 'a').write('x')\n  return 7\n");
  // A run takes one more call, and one for each of the four controls.
  for (const auto& [arguments, calls] : {std::pair{"s.py", "xxxxxx"},
                                         {"--json s.py", "xxxxxx"},
                                         {"--csv s.py", "x"},
                                         {"s.py none.py", "x"}}) {
    expect(std::string(
               "rm -f log; LOG=$PWD/log minmoves check --no-sandbox --tests - <<<'1 2 5 4' >out ") +
               arguments + "; cat log",
           calls);
  }
}

}  // namespace
}  // namespace minmoves
