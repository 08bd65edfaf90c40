#include "check/languages/builds.hpp"

#include "check/languages/entry_point.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

const std::string solver = "int minMoves(int a, int b, int x, int y) { return 0; }\n";
const std::string own_main = "int main() { run_tests(); }\n";
const std::set<BuildKind> every_kind{BuildKind::with_helpers, BuildKind::bare, BuildKind::narrow,
                                     BuildKind::alone};

// Each build that is tried until the one named `compiles`, and then the result.
std::string builds_of(const std::string& source, const BuildError& error,
                      std::string_view compiles = "",
                      const std::set<BuildKind>& kinds = every_kind) {
  constexpr std::array names{"usual", "helpers", "bare", "narrow", "alone"};
  Builds builds(*listing_of(language::cpp, source), kinds);
  std::string tried;
  while (const Build* const build = builds.next()) {
    const std::string name = names[static_cast<std::size_t>(build->kind)] +
                             std::string(contains(build->listing.note, "left out") ? "-main" : "");
    tried += name + ' ';
    builds.note(name == compiles ? BuildOutcome() : failed(error));
  }
  const auto& result = builds.result();
  return tried + "> " + std::string(result ? "built" : name_of(result.error().verdict));
}

const BuildError own_error{.ruling = {Verdict::compile_error}, .is_on_users_line = true};

TEST(Builds, StopAtTheFirstThatCompiles) {
  EXPECT_EQ(builds_of(solver, own_error, "usual"), "usual > built");
  EXPECT_EQ(builds_of(solver, own_error, "bare"), "usual helpers bare > built");
  EXPECT_EQ(builds_of(solver + own_main, own_error, "usual-main"),
            "usual helpers bare usual-main > built");
}

TEST(Builds, BlameTheCodeOnlyAfterEveryWayOnOffer) {
  EXPECT_EQ(
      builds_of(solver + own_main, own_error),
      "usual helpers bare usual-main helpers-main bare-main narrow-main alone > compile-error");
  EXPECT_EQ(builds_of(solver, own_error, "", {}), "usual > compile-error");
  EXPECT_EQ(builds_of(solver, own_error, "narrow"), "usual helpers bare narrow > not-judged");
  EXPECT_EQ(builds_of(solver, own_error, "alone"), "usual helpers bare narrow alone > not-judged");
}

TEST(Builds, DoNotExcuseAnErrorInTheCallOfTheSolver) {
  EXPECT_EQ(builds_of(solver, {{Verdict::compile_error}}, "alone"),
            "usual helpers bare narrow > compile-error");
}

TEST(Builds, EndWhenTheCompilerIsMissing) {
  EXPECT_EQ(builds_of(solver, {.ruling = {Verdict::not_judged}, .is_final = true}),
            "usual > not-judged");
}

TEST(Builds, BlameAStubOnlyForItsSyntax) {
  const std::string stub = replaced(solver, "return 0;", "");
  EXPECT_EQ(builds_of(stub, own_error, "usual"), "usual > not-judged");
  EXPECT_EQ(builds_of(stub, own_error), "usual > not-judged");
  EXPECT_EQ(builds_of(stub, {.ruling = {Verdict::compile_error}, .is_of_syntax = true}),
            "usual bare > compile-error");
}

}  // namespace
}  // namespace minmoves
