// Copies and their runs, with no toolchain.
#include "check/languages/entry_point.hpp"
#include "check/recording/run.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

Recording recording_of(const Language& language, std::string_view source) {
  return Recording::of({BuildKind::usual, *listing_of(language, source)}).value();
}

std::string names_of(const ValuePaths& values) {
  std::string names;
  for (const ValuePath& value : values) names += ' ' + value.name;
  return names;
}

std::string sites_in_text(const Recording& recording) {
  std::string text;
  for (const Site& site : recording.sites()) {
    if (site.is_dropped || site.kind == Statement::entry || site.kind == Statement::exit) continue;
    text += site.code + " |" + names_of(site.after.empty() ? site.before : site.after) + '\n';
  }
  return text;
}

TEST(Recording, TakesTheStatementsAndValuesThatAreSafe) {
  for (const auto& [name, expected, text] : samples_in("check/recording/sites.samples")) {
    const std::size_t end = text.find(">>>\n");
    const Language& language = *language_with(syntax_named(extension_of(name)));
    EXPECT_EQ(sites_in_text(recording_of(language, text.substr(0, end))), text.substr(end + 4));
  }
}

TEST(Recording, AnErrorCostsOnlyTheStatementOnItsLine) {
  Recording recording = recording_of(
      language::c, "int minMoves(int a, int b, int x, int y) {\n  x -= y;\n  return x;\n}");
  for (const char* left : {"x -= y | x\n", "x -= y |\n", ""}) {
    ASSERT_TRUE(recording.mend({2}));
    EXPECT_EQ(sites_in_text(recording), left + std::string("return x | x\n"));
  }
  EXPECT_FALSE(recording.mend({1}));
}

struct Marks : testing::Test {
  // Each word is an edge, a site and a frame, as `<21`.
  Result<minmoves::Run, std::string> run_of(std::string_view words, Reply reply, Verdict verdict) {
    for (const std::string_view word : split(trimmed(words), ' ')) {
      const auto digit = [&](std::size_t at) { return static_cast<std::size_t>(word[at] - '0'); };
      reply.marks.push_back({word[0] == '>', digit(1), digit(2), {}});
    }
    const auto got = verdict == Verdict::wrong_answer ? std::optional("7") : std::nullopt;
    return run_in(reply, recording, {{}, {verdict}, got});
  }

  std::string steps_of(std::string_view words, Reply reply = {{"7"}},
                       Verdict verdict = Verdict::wrong_answer) {
    const auto run = run_of(words, std::move(reply), verdict);
    if (!run) return run.error();
    std::vector<std::string> steps;
    for (const RunStep& step : run->steps)
      steps.push_back(std::string(step.depth, '.') + std::to_string(step.line) + ' ' +
                      step.outcome);
    return joined(steps, ", ");
  }

  // Its sites are the entry, the exit, and then lines 2, 3 and 4.
  Recording recording = recording_of(
      language::python,
      "def minMoves(a, b, x, y):\n  try: return minMoves(a, b, x, y)\n  except: \\\n return 7\n");
};

TEST_F(Marks, AnExceptionEndsItsStatementWhereItIsCaught) {
  EXPECT_EQ(steps_of(">00 <20 >01 <21 >31 <41 >41 >20"),
            "1 called, 2 calls minMoves(a, b, x, y), .2 did not finish, .3 caught, .4 returned, "
            "2 returned");
  EXPECT_EQ(steps_of(">00 <20 >01 <21 >30 <40 >40"),
            "1 called, 2 calls minMoves(a, b, x, y), .2 did not finish, 3 caught, 4 returned");
}

TEST_F(Marks, GiveNoRunUnlessTheCopyEndsAlike) {
  EXPECT_EQ(steps_of(">00", {{"8"}}), "the copy that records it gave '8'");
  EXPECT_EQ(steps_of(">00", {{}, Ruling{Verdict::crash}}),
            "the copy that records it ended in another way");
  EXPECT_EQ(steps_of(">00 <20", {{}, Ruling{Verdict::crash}}, Verdict::crash),
            "1 called, 2 did not finish");
  EXPECT_EQ(steps_of(">90"), "no statement that ran could be recorded");
}

TEST_F(Marks, OfALongRunKeepTheFirstStepOfEachLine) {
  std::string rounds;
  for (int round = 0; round < 50; ++round) rounds += ">30 ";
  const auto run = run_of(">00 " + rounds + "<20 " + rounds, {{"7"}}, Verdict::wrong_answer);
  ASSERT_EQ(run->steps.size(), 31U);
  EXPECT_EQ(run->steps[20].outcome, did_not_finish);
  EXPECT_EQ(run->steps[20].left_out_before, 31U);
  EXPECT_EQ(run->steps[21].left_out_before, 40U);
}

}  // namespace
}  // namespace minmoves
