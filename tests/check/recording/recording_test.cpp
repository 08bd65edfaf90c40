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

// The sites of the solution below.
enum SiteOfSample : std::size_t { entry = 0, call = 2, handler = 3, last_return = 4, no_site = 9 };
enum CallOfSample : std::size_t { outer, inner };

Mark begins(SiteOfSample site, CallOfSample frame = outer) { return {false, site, frame, {}}; }
Mark ends(SiteOfSample site, CallOfSample frame = outer) { return {true, site, frame, {}}; }

struct Marks : testing::Test {
  Result<minmoves::Run, std::string> run_of(std::vector<Mark> marks, Reply reply, Verdict verdict) {
    reply.marks = std::move(marks);
    const auto got = verdict == Verdict::wrong_answer ? std::optional("7") : std::nullopt;
    return run_in(reply, recording, {{}, {verdict}, got}, {});
  }

  // Each is a dot for each call that it is in, its line, and its outcome.
  std::string steps_of(std::vector<Mark> marks, Reply reply = {{"7"}},
                       Verdict verdict = Verdict::wrong_answer) {
    const auto run = run_of(std::move(marks), std::move(reply), verdict);
    if (!run) return run.error();
    std::vector<std::string> steps;
    for (const RunStep& step : run->steps)
      steps.push_back(std::string(step.depth, '.') + std::to_string(step.line) + ' ' +
                      step.outcome);
    return joined(steps, ", ");
  }

  Recording recording = recording_of(language::python,
                                     "def minMoves(a, b, x, y):\n"
                                     "  try: return minMoves(a, b, x, y)\n"
                                     "  except: \\\n"
                                     " return 7\n");
};

TEST_F(Marks, AnExceptionEndsItsStatementWhereItIsCaught) {
  EXPECT_EQ(steps_of({ends(entry), begins(call), ends(entry, inner), begins(call, inner),
                      ends(handler, inner), begins(last_return, inner), ends(last_return, inner),
                      ends(call)}),
            "1 called, 2 calls minMoves(a, b, x, y), .2 did not finish, .3 caught, .4 returned, "
            "2 returned");
  EXPECT_EQ(steps_of({ends(entry), begins(call), ends(entry, inner), begins(call, inner),
                      ends(handler), begins(last_return), ends(last_return)}),
            "1 called, 2 calls minMoves(a, b, x, y), .2 did not finish, 3 caught, 4 returned");
}

TEST_F(Marks, GiveNoRunUnlessTheCopyEndsAlike) {
  const Reply crashes{{}, Ruling{Verdict::crash}};
  EXPECT_EQ(steps_of({ends(entry)}, {{"8"}}), "the copy that records it gave '8'");
  EXPECT_EQ(steps_of({ends(entry)}, crashes), "the copy that records it ended in another way");
  EXPECT_EQ(steps_of({ends(entry), begins(call)}, crashes, Verdict::crash),
            "1 called, 2 did not finish");
  EXPECT_EQ(steps_of({ends(no_site)}), "no statement that ran could be recorded");
}

TEST_F(Marks, OfALongRunKeepTheFirstStepOfEachLine) {
  std::vector<Mark> marks(1002, ends(handler));
  marks.front() = ends(entry);
  marks[500] = begins(call);
  const auto run = run_of(marks, {{"7"}}, Verdict::wrong_answer);
  std::size_t left_out = 0;
  for (const RunStep& step : run->steps) left_out += step.left_out_before;
  EXPECT_GT(left_out, 0U);
  EXPECT_EQ(run->steps.size() + left_out, marks.size());
  EXPECT_THAT(run->steps, testing::Contains(testing::Field(&RunStep::outcome, did_not_finish)));
}

}  // namespace
}  // namespace minmoves
