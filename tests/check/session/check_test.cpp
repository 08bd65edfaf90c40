// A whole check, with a made-up compiler and made-up processes.
#include "check/session/check.hpp"

#include "check/languages/entry_point.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

const std::string in_python3 = "def minMoves(sx, sy, tx, ty):\n    return 7\n";
const std::string in_python2 =
    "class Solution(object):\n  def minMoves(s, sx, sy, tx, ty): return 15 / 2\n";

struct Driven {
  std::string builds;
  Report report;
};

// The solution gives 7 in the builds that are named, and is right in the others.
Driven driven(const std::string& source, const Plan& plan, std::string_view wrong_in,
              std::string_view fails_to_compile = "") {
  Check check(*listing_of(language::python, source), {plan, 2, "s.py"});
  std::vector<std::string> builds;
  while (!check.has_report()) {
    if (const Build* const build = check.build()) {
      builds.emplace_back(contains(build->adapted.source, "mm3609") ? "copy"
                          : build->listing.in_older_dialect         ? "older"
                                                                    : "usual");
      const BuildError error{{Verdict::compile_error}};
      check.after_build(is_listed(builds.back(), fails_to_compile) ? failed(error)
                                                                   : BuildOutcome());
      continue;
    }
    Reply reply;
    for (const Case& query : check.batch()->queries) {
      const bool is_wrong = is_listed(builds.back(), wrong_in);
      reply.answers.push_back(std::to_string(is_wrong ? 7 : true_answer(query)));
      if (is_wrong) break;
    }
    check.after_batch(reply);
  }
  return {joined(builds, " "), check.report()};
}

const Plan few_cases{all_cases(2), {}, {}, {}};
const Plan own_case{{}, {}, {}, {{{1, 2}, {5, 4}}}};

TEST(WholeCheck, BuildsACopyOnlyForALesson) {
  EXPECT_EQ(driven(in_python3, few_cases, "").builds, "usual");
  EXPECT_EQ(driven(in_python3, few_cases, "", "usual").report.ruling.verdict,
            Verdict::compile_error);
  EXPECT_EQ(driven(in_python3, own_case, "usual").builds, "usual copy");
}

TEST(WholeCheck, LetsNoCopyChangeTheVerdict) {
  for (const char* fails_to_compile : {"", "copy"}) {
    const Report report = driven(in_python3, own_case, "usual", fails_to_compile).report;
    EXPECT_EQ(report.ruling.verdict, Verdict::wrong_answer);
    EXPECT_FALSE(report.lesson->run);
  }
}

TEST(WholeCheck, TriesTheOlderDialectOnlyAfterAFailure) {
  EXPECT_EQ(driven(in_python2, few_cases, "older").builds, "usual");
  const Driven second = driven(in_python2, few_cases, "usual");
  EXPECT_EQ(second.builds, "usual older");
  EXPECT_EQ(second.report.ruling.verdict, Verdict::accepted);
  EXPECT_THAT(second.report.notes, testing::Contains(HasSubstr("Python 2")));
}

}  // namespace
}  // namespace minmoves
