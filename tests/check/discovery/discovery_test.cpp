#include "check/discovery/discovery.hpp"

#include <regex>

#include "check/discovery/model_answer.hpp"
#include "check/discovery/submissions.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

std::string answering(const std::string& value, const std::string& name = "minMoves") {
  return "def " + name + "(sx, sy, tx, ty):\n    return " + value + '\n';
}

std::string fenced(const std::string& code) { return "```python\n" + code + "```\n"; }

// What its code returns first, or why it has none.
std::string gist_of(const Result<Listing>& listing) {
  if (!listing) return listing.error().cause;
  std::smatch value;
  std::regex_search(listing->source, value, std::regex("return (\\d+)"));
  return value[1];
}

class Found : public testing::Test {
 protected:
  std::string put(const std::string& name, std::string_view text) const {
    write_file(folder_.path() / name, text);
    return folder_.path() / name;
  }

  std::vector<std::string> gists_of_each() {
    Discovery found;
    EXPECT_TRUE(discover_each(folder_.path(), zips_, found));
    std::vector<std::string> gists;
    gists.reserve(found.solutions.size());
    for (const Solution& solution : found.solutions) gists.push_back(gist_of(solution.listing));
    return gists;
  }

  TemporaryFolder folder_;
  Unzipper zips_;
};

TEST_F(Found, EveryAnswerOfEachFormHasExactlyOneRow) {
  const std::vector<Sample> samples = samples_in("check/discovery/answers.samples");
  ASSERT_GT(samples.size(), 20U);
  for (const auto& [heading, expected, text] : samples) {
    SCOPED_TRACE(text);
    const std::vector<std::string_view> words = split(heading, ' ');
    RecordOptions options;
    if (std::string_view option = words.back(); eat(option, "--id=")) options.id = option;
    if (std::string_view option = words.back(); eat(option, "--field=")) options.field = option;
    const std::string file = std::regex_replace(text, std::regex("<(\\d)>"),
                                                R"(def minMoves(sx, sy, tx, ty):\n    return $1)");
    Discovery found;
    discover(put(std::string(words[0]), file), options, zips_, found);

    const bool is_refusal = contains(expected[0], "--field");
    const std::vector<std::string_view> rows =
        is_refusal ? std::vector<std::string_view>{expected[0]} : split(expected[0], ';');
    ASSERT_EQ(found.solutions.size(), rows.size()) << gist_of(found.solutions[0].listing);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::string row(trimmed(rows[i]));
      EXPECT_THAT(gist_of(found.solutions[i].listing),
                  is_digit(row[0]) ? testing::Matcher<std::string>(row) : HasSubstr(row));
    }
    if (expected.size() > 1) {
      EXPECT_THAT(found.forms_read, testing::ElementsAre(HasSubstr(expected[1])));
    }
    EXPECT_THAT(found.errors, testing::IsEmpty());
  }
}

TEST(ModelAnswer, IsItsLastSolver) {
  const std::string wrong = fenced(answering("3"));
  const std::string right = fenced(answering("2"));
  for (const std::string& answer : std::vector<std::string>{
           answering("2"), fenced("        return 2\n"), "        return 2\n```\nThat is all.",
           "First:\n" + wrong + "Better:\n" + right + fenced("print(minMoves(1, 2, 5, 4))\n"),
           "<think>\n" + wrong + "</think>\n" + answering("2"),
           right + "To compare:\n" + fenced(answering("3", "minMovesBFS")),
           right + "Use it so:\n" + fenced("def minMoves(sx, sy, tx, ty):\n    ...\n")}) {
    const Result<Listing> listing = listing_of_answer(answer);
    ASSERT_EQ(gist_of(listing), "2") << answer;
    EXPECT_TRUE(listing->entry && !contains_any(listing->source, {"```", "return 3"})) << answer;
  }
}

TEST_F(Found, StartersStubsBackupsCallersAndPagesAreNoSecondSolution) {
  put("a/s.py", answering("2 * sx"));
  put("a/starter/s.py", "def minMoves(sx, sy, tx, ty):\n    pass\n");
  put("a/Starter.java",
      "class Solution { int minMoves(int a, int b, int x, int y) { return -1; } }");
  for (const char* name : {"a/s.py~", "a/s.py.bak", "a/s.py.orig"}) put(name, answering("3 * sx"));
  put("a/main.py", "from s import *\nprint(minMoves(*map(int, input().split())))\n");
  put("a/README.md", fenced(answering("3")));
  put("b/s.py", answering("4"));
  put("b/README.md", fenced(answering("3")));
  put("c/one.py", answering("5 * sx"));
  put("c/two.py", answering("6 * sx"));
  put("d.csv", "name,code\na,\"" + answering("7") + "\"\n");
  EXPECT_THAT(gists_of_each(),
              testing::ElementsAre("2", "4",
                                   HasSubstr("2 solutions; check one by its name: one.py, two.py"),
                                   HasSubstr("it is data")));
}

}  // namespace
}  // namespace minmoves
