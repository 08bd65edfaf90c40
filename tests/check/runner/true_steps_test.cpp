// On seeded programs, the steps of a run equal what the program itself prints there.
#include <fmt/format.h>

#include "common/cases/random.hpp"
#include "support/json.hpp"

namespace minmoves {
namespace {

// How a language writes the few statements that the programs have.
struct Dialect {
  std::string_view file;
  std::string_view opening;  // one line, up to the body of walk(x, y, d)
  std::string_view closing;  // with a minMoves that calls walk(tx, ty, 2)
  std::string_view print;    // a line, an outcome, x, y and d
  std::string_view branch = "if ({}) {{ {} }}";
  std::string_view caught = {};  // one or two lines around a statement
  std::string_view raise = {};
};

constexpr std::string_view script_print = "console.log({}, {}, x, y, d)";
constexpr std::string_view c_print = R"(printf("%d %d %d %d %d\n", {}, {}, x, y, d))";
constexpr std::string_view c_opening = "int walk(int x, int y, int d) {";
constexpr std::string_view c_closing =
    "} int minMoves(int a, int b, int tx, int ty) { return 100 + walk(tx, ty, 2); }";
constexpr std::string_view script_closing =
    "} function minMoves(a, b, tx, ty) { return 100 + walk(tx, ty, 2); }";

constexpr Dialect dialects[] = {
    {"a.py", "def walk(x, y, d):", "def minMoves(a, b, tx, ty): return 100 + walk(tx, ty, 2)",
     "print({}, {}, x, y, d)", "if {}: {}", "try: {}\n  except ValueError: pass", "int('')"},
    {"a.js", "function walk(x, y, d) {", script_closing, script_print, "if ({}) {{ {} }}",
     "try {{ {} }} catch {{}}", "null.x"},
    {"a.ts", "function walk(x: number, y: number, d: number): number {", script_closing,
     script_print, "if ({}) {{ {} }}", "try {{ {} }} catch {{}}", "throw 1"},
    {"a.c", c_opening, c_closing, c_print},
    {"a.cpp", c_opening, c_closing, c_print, "if ({}) {{ {} }}", "try {{ {} }} catch (...) {{}}",
     "vector<int>().at(0)"},
    {"a.java", "class Solution { int walk(int x, int y, int d) {",
     "} int minMoves(int a, int b, int tx, int ty) { return 100 + walk(tx, ty, 2); } }",
     R"(System.out.println({} + " " + ({}) + " " + x + " " + y + " " + d))", "if ({}) {{ {} }}",
     "try {{ {} }} catch (Exception e) {{}}", R"(Integer.parseInt(""))"},
    {"a.go", "func walk(x, y, d int) int {",
     "}; func minMoves(a, b, tx, ty int) int { return 100 + walk(tx, ty, 2) }",
     "fmt.Println({}, {}, x, y, d)"},
    {"a.rs", "fn walk(mut x: i32, mut y: i32, d: i32) -> i32 {",
     "} fn min_moves(a: i32, b: i32, tx: i32, ty: i32) -> i32 { 100 + walk(tx, ty, 2) }",
     R"(println!("{{}} {{}} {{}} {{}} {{}}", {}, {}, x, y, d))"},
};

// Each statement names x, y and d. The program prints them before a test or a return, and after an
// assignment, whose outcome it gives as 7.
class ProgramWriter {
 public:
  ProgramWriter(const Dialect& dialect, std::uint64_t seed) : dialect_(dialect), random_(seed) {}

  std::string take() {
    text_ = std::string(dialect_.opening) + '\n';
    const std::int64_t place_of_call = random_.between(0, 2);
    for (int place = 0; place < 3; ++place) {
      if (place == place_of_call) {
        add_recursion();
      } else {
        add_branch(fmt::format("x + d > y + {}", random_.between(-3, 3)), any_assignment());
      }
    }
    add(print(1, "x - y + d"));
    add("return x - y + d;");
    return text_.append(dialect_.closing) + '\n';
  }

 private:
  void add(const std::string& line) { text_ += "  " + line + '\n'; }

  // For the statement that stands so many lines below those that are written.
  std::string print(std::size_t below, std::string_view outcome) const {
    const std::size_t line = count_of(text_, '\n') + 1 + below;
    return fmt::format(fmt::runtime(dialect_.print), line, outcome) + ';';
  }

  std::string any_assignment() {
    return fmt::format("{} = (x * {} + y + d) % 11; {}", random_.coin() ? 'x' : 'y',
                       random_.between(1, 5), print(1, "7"));
  }

  void add_branch(const std::string& condition, const std::string& body) {
    add(print(1, condition));
    add(fmt::format(fmt::runtime(dialect_.branch), condition, body));
  }

  // The innermost call throws, where the language can. It passes through one call, or none.
  void add_recursion() {
    const std::string call = "y = walk(y, x, d - 1) + 20; ";
    if (dialect_.caught.empty()) return add_branch("d + 0 * x * y > 0", call + print(1, "7"));
    add_branch("d + 0 * x * y == 0", std::string(dialect_.raise) + ';');
    if (random_.coin()) add_branch("d + 0 * x * y == 1", call + print(1, "7"));
    add(fmt::format(fmt::runtime(dialect_.caught), call + print(0, "7")));
  }

  const Dialect& dialect_;
  Random random_;
  std::string text_;
};

// As the program prints them.
std::string tests_assignments_and_returns(const JsonNode& run) {
  std::string text;
  for (const JsonNode& step : run) {
    const std::string outcome = replaced(text_in(step, "outcome"), "assigned", "7");
    const bool is_printed = is_listed(outcome, "true false 7") || outcome.starts_with("returned");
    const std::string depth = text_in(step, "depth");
    if (!is_printed || depth == "0") continue;
    const JsonNode& values = member(step, "values");
    EXPECT_EQ(std::stoi(depth), 3 - std::stoi(text_in(values, "d")));
    text += joined({text_in(step, "line"), replaced(outcome, "returned ", ""), text_in(values, "x"),
                    text_in(values, "y"), text_in(values, "d")},
                   " ") +
            '\n';
  }
  return text;
}

std::string with_truths_as_numbers(std::string text) {
  for (const char* word : {"true", "True"}) text = replaced(text, word, "1");
  for (const char* word : {"false", "False"}) text = replaced(text, word, "0");
  return std::string(trimmed(text));
}

struct SlowTrueSteps : Reports, testing::WithParamInterface<Dialect> {};

TEST_P(SlowTrueSteps, EqualWhatTheProgramPrints) {
  const std::string file(GetParam().file);
  SKIP_WITHOUT(toolchain_of(file));
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const std::string program = ProgramWriter(GetParam(), seed).take();
    put(file, program);
    const JsonNode& report = report_of(file + " --tests - <<<'1 2 5 4'");
    ASSERT_EQ(text_in(report, "verdict"), "wrong-answer") << program << text_in(report, "message");
    const std::string steps =
        tests_assignments_and_returns(member(member(report, "lesson"), "run"));
    EXPECT_GT(count_of(steps, '\n'), 6U) << program;
    EXPECT_EQ(with_truths_as_numbers(steps), with_truths_as_numbers(text_in(report, "printed")))
        << program;
  }
}

INSTANTIATE_TEST_SUITE_P(, SlowTrueSteps, testing::ValuesIn(dialects),
                         [](const auto& test) { return folded(test.param.file); });

}  // namespace
}  // namespace minmoves
