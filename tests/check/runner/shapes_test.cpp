// Solutions in every language, through the command.
#include "check/discovery/solution.hpp"
#include "check/runner/program.hpp"
#include "common/cases/mistakes.hpp"
#include "common/cases/suite.hpp"
#include "support/json.hpp"

namespace minmoves {
namespace {

std::vector<std::string> shipped_files() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/solutions")) {
    if (entry.is_regular_file() && entry.path().extension() != ".pyc")
      names.push_back(entry.path().lexically_relative(SOURCE_DIR "/solutions"));
  }
  std::sort(names.begin(), names.end());
  return names;
}

struct SlowShipped : Shell, testing::WithParamInterface<std::string> {};

TEST_P(SlowShipped, GetsTheVerdictThatItStatesAndItsOwnName) {
  SKIP_WITHOUT(toolchain_of(GetParam()));
  const std::string source = shipped(GetParam());
  const bool is_wrong = GetParam().starts_with("wrong/");
  const std::string stated(
      is_wrong ? split(std::string_view(source).substr(source.find("Verdict: ") + 9), '\n')[0]
               : "accepted");
  // Unless it is proven, the smallest query may depend on the machine.
  const Ran ran = sh("minmoves check --json $ROOT/solutions/" + GetParam());
  expect(contains(stated, " on ") ? verdicts_in(ran) : only({"verdict"}, ran), stated + '\n',
         is_wrong ? 1 : 0);
  const std::string name = std::filesystem::path(GetParam()).stem();
  EXPECT_EQ(only({"mistake"}, ran).out, is_wrong ? name + '\n' : "\n");
  if (is_wrong) expect_to_reproduce("$ROOT/solutions/" + GetParam());
  const bool needs_earlier_calls = is_listed(name, "lossy_memo remembers_targets");
  const bool is_only_slow = is_listed(name, "forward_search table_of_all_values");
  EXPECT_EQ(contains(ran.out, "\"run\":[{"), is_wrong && !needs_earlier_calls && !is_only_slow);
}

INSTANTIATE_TEST_SUITE_P(, SlowShipped, testing::ValuesIn(shipped_files()),
                         [](const auto& test) { return folded(test.param); });

// Every query up to 6, the core, and some of each family. Each crash takes a process, so few are
// tried.
void expect_answers_of_model(Program& program, Model model) {
  std::vector<Case> queries = all_cases(6);
  Suite suite(3609);
  for (int i = 0; i < 3000; ++i) queries.push_back(suite.next().query);
  const bool takes_a_step_for_each_unit =
      is_listed(model.mistake().name, "only_subtracts subtracts_from_odd halves_whatever_is_even");
  if (takes_a_step_for_each_unit)
    std::erase_if(queries,
                  [](const Case& q) { return std::max(q.target.x, q.target.y) > 100'000; });
  Batch batch{"", {}, {}, 2, 30};
  std::vector<std::string> expected;
  std::vector<Case> fatal;
  for (const Case& query : queries) {
    const std::int64_t answer = model.answer(query);
    (answer == crashes ? fatal : batch.queries).push_back(query);
    if (answer != crashes) expected.push_back(answer == infinite ? "inf" : std::to_string(answer));
  }
  const Reply reply = program.answer(batch, 0, [] {});
  ASSERT_EQ(reply.answers.size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i)
    ASSERT_EQ(reply.answers[i], expected[i]) << to_line(batch.queries[i]);
  for (std::size_t i = 0; i < fatal.size(); i += fatal.size() / 10 + 1) {
    EXPECT_TRUE(program.answer({"", {fatal[i]}, {0}, 2, 30}, 0, [] {}).ending) << to_line(fatal[i]);
  }
}

TEST(SlowMistakes, EachHasAFileThatAnswersAsItsModel) {
  SKIP_WITHOUT("python3");
  SKIP_WITHOUT("javac");
  SKIP_WITHOUT("node");
  std::size_t files = 0;
  for (const std::string& file : shipped_files()) {
    if (!file.starts_with("wrong/")) continue;
    SCOPED_TRACE(file);
    const std::string name = std::filesystem::path(file).stem();
    const auto mistakes = known_mistakes();
    const auto mistake = std::find_if(mistakes.begin(), mistakes.end(),
                                      [&](const Mistake& m) { return m.name == name; });
    ASSERT_NE(mistake, mistakes.end());
    ++files;
    if (mistake->is_too_large != nullptr) continue;
    const Solution solution = solutions_in(file, shipped(file)).front();
    Program program({}, solution, [](std::string_view) {});
    ASSERT_TRUE(program.compile({BuildKind::usual, *solution.listing}));
    expect_answers_of_model(program, Model(*mistake, false));
  }
  EXPECT_EQ(files, known_mistakes().size());
}

struct SlowShapes : Shell, testing::WithParamInterface<Sample> {
  void put_files(const Sample& sample) const {
    std::map<std::string, std::string> files;
    std::string name = sample.name;
    for (std::string_view rest = sample.text; !rest.empty();) {
      std::string_view line = eat_line(rest);
      eat(line, "+++ ") ? name = line : files[name].append(line) += '\n';
    }
    for (const auto& [file, text] : files) {
      const std::string right =
          replaced(shipped("solution." + std::string(extension_of(file))), "package main\n", "");
      std::string walk = right;
      for (const auto& [from, to] : {std::pair{"minMoves", "walk"},
                                     {"min_moves", "walk"},
                                     {"MinMoves", "Walk"},
                                     {"Solution", "Walker"}}) {
        walk = replaced(walk, from, to);
      }
      put(file, replaced(replaced(text, "@right@", right), "@walk@", walk));
    }
  }
};

TEST_P(SlowShapes, GetTheirVerdicts) {
  const Sample& sample = GetParam();
  SKIP_WITHOUT(toolchain_of(sample.name));
  for (const auto& [mark, program] :
       {std::pair{"```go", "go"}, {"```js", "node"}, {"\nJava\n", "javac"}}) {
    if (!contains(sample.text, mark)) continue;
    SKIP_WITHOUT(program);
  }
  put_files(sample);
  // Each crash costs a process, and those samples crash on every query.
  const std::string count = sample.expected[0] == "crash" ? "3" : "200";
  const Ran ran = sh("minmoves generate --count " + count + " | minmoves check --tests - --json " +
                     sample.name);
  EXPECT_EQ(verdicts_on_a_line(ran), sample.expected[0] + '\n') << sample.text << ran.out;
  for (const std::string& words : std::span(sample.expected).subspan(1)) {
    const bool is_absent = words.starts_with('!');
    EXPECT_NE(contains(ran.out + ran.err, words.substr(is_absent ? 1 : 0)), is_absent)
        << words << '\n'
        << ran.out;
  }
}

INSTANTIATE_TEST_SUITE_P(, SlowShapes, testing::ValuesIn(samples_in("check/runner/shapes.samples")),
                         [](const auto& test) {
                           return folded(test.param.name) + std::to_string(test.index);
                         });

}  // namespace
}  // namespace minmoves
