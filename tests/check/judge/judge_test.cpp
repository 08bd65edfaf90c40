// The judge, answered by functions on a made-up clock.
#include "check/judge/judge.hpp"

#include <fmt/ranges.h>

#include <functional>

#include "check/judge/report.hpp"
#include "common/cases/random.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

// What a made-up process does on one query.
struct Act {
  std::int64_t answer;
  double seconds = 1e-6;
  std::optional<Verdict> ending = {};
};
using Process = std::function<Act(const Case&)>;

// Smaller than the standard plan, to be quick under the sanitizers.
const Plan& short_plan() {
  static const Plan plan = [] {
    Plan whole = standard_plan(1);
    whole.small = all_cases(12);
    whole.large.resize(6000);
    return whole;
  }();
  return plan;
}

struct Judged {
  Report report;
  double seconds = 0;
};

// Each batch gets a fresh copy of the process, with whatever state it starts with.
Judged judged(const Process& prototype, Subject subject = {}, const Plan& plan = short_plan()) {
  Judge judge(plan, subject, Judge::Depth::with_positive_start);
  double now = 0;
  while (const Batch* const batch = judge.batch()) {
    Process process = prototype;
    Reply reply;
    now += 0.01;
    for (std::size_t i = 0; i < batch->queries.size() && !reply.ending; ++i) {
      const Act act = process(batch->queries[i]);
      now += std::min(act.seconds, batch->query_seconds);
      if (now > batch->deadline.hard) break;
      reply.printed = to_line(batch->queries[i]);
      if (act.ending || act.seconds > batch->query_seconds) {
        reply.ending = {act.ending.value_or(Verdict::timeout),
                        "it divided by zero, or met an integer overflow"};
        if (subject.is_whole_program) reply.answers.clear();
        break;
      }
      reply.answers.push_back(std::to_string(act.answer));
      const bool is_unexpected = !batch->expected.empty() && act.answer != batch->expected[i];
      if (is_unexpected || now > batch->deadline.soft) break;
    }
    judge.resume(reply, now);
  }
  return {judge.report(), now};
}

Act right(const Case& q) { return {true_answer(q)}; }

std::string summary(const Report& report) {
  return std::string(name_of(report.ruling.verdict)) +
         (report.smallest ? " on " + to_line(report.smallest->query) : "");
}

std::string mistake_in(const Report& report) {
  if (!is_against(report.ruling.verdict)) return summary(report);
  return report.mistake == nullptr ? "unnamed" : std::string(report.mistake->name);
}

std::string rules_in(const Report& report, Standing standing) {
  return fmt::to_string(fmt::join(rules_that_are(standing, report.rules.value()), " "));
}

Process acting_as(Model model) {
  return [model](const Case& q) mutable {
    const std::int64_t answer = model.answer(q);
    return answer == crashes ? Act{0, 0, Verdict::crash} : Act{answer};
  };
}

TEST(Judge, AcceptsARightSolutionOnEveryCase) {
  const Report report = judged(right).report;
  EXPECT_EQ(summary(report), "accepted");
  EXPECT_GT(report.cases, short_plan().small.size() + 5900);
  EXPECT_EQ(report.score(), 100);
  EXPECT_EQ(rules_that_are(Standing::held, report.rules.value()).size(), 9U);
}

TEST(Judge, ProvesTheSmallestFailure) {
  const Report report = judged([](const Case& q) {
                          return q.target == CasePoint{5, 4} ? Act{7} : right(q);
                        }).report;
  ASSERT_EQ(summary(report), "wrong-answer on 0 0 5 4");
  EXPECT_TRUE(report.smallest->proven_minimal);
  EXPECT_EQ(report.smallest->printed, "0 0 5 4");
  EXPECT_EQ(to_line(report.smallest_positive->query), "1 1 5 4");
  EXPECT_EQ(mistake_in(report), "unnamed");
}

TEST(Judge, BlamesOnlyTheRuleThatIsBroken) {
  for (std::size_t rule = 0; rule < walk_rules.size(); ++rule) {
    const Report report =
        judged([=](const Case& q) { return rules_needed(q)[rule] ? Act{77} : right(q); }).report;
    EXPECT_EQ(rules_in(report, Standing::broken), walk_rules[rule]);
    EXPECT_LT(count_of(report_in_full(report), '\n'), 24U);
  }
}

TEST(Judge, OfTwoFaultsNamesOnlyTheLessons) {
  const auto act = [odd =
                        Model(mistake_named("subtracts_from_odd"), false)](const Case& q) mutable {
    return rules_needed(q)[rule::diagonal] ? Act{-1} : Act{odd.answer(q)};
  };
  const Report report = judged(act).report;
  ASSERT_EQ(rules_in(report, Standing::broken), "odd diagonal");
  const Scorecard& card = *report.rules;
  EXPECT_EQ(to_line(card[rule::odd].failure->query), "1 1 1 3");
  EXPECT_EQ(to_line(card[rule::diagonal].failure->query), "0 1 1 1");
  EXPECT_EQ(mistake_in(report), "subtracts_from_odd");
  EXPECT_THAT(report_in_full(report),
              HasSubstr("x = y: from (0, 1) to (1, 1), it gives -1, not 1\n"));
}

TEST(Judge, TeachesOnTheFirstKindThatIsWrongOrCrashes) {
  const Report report = judged([](const Case& q) {
                          if (q.start == CasePoint{}) return Act{0, 0, Verdict::crash};
                          return rules_needed(q)[rule::subtract] ? Act{77} : right(q);
                        }).report;
  EXPECT_EQ(rules_in(report, Standing::broken), "subtract origin");
  EXPECT_EQ(report.lesson->rule, rule::subtract);
  EXPECT_EQ(report.ruling.verdict, Verdict::wrong_answer);
}

TEST(Judge, GivesNoTimeoutWhereAnAnswerIsWrong) {
  const Report report = judged([](const Case& q) {
                          if (q.start == CasePoint{}) return Act{0, 99};
                          return rules_needed(q)[rule::diagonal] ? Act{77} : right(q);
                        }).report;
  EXPECT_EQ(report.ruling.verdict, Verdict::wrong_answer);
  EXPECT_EQ(report.lesson->failure.got, "77");
}

TEST(Judge, PaysTheFullLimitOnlyForTheFirstHangAndTheLessons) {
  const Judged hung = judged([](const Case& q) {
    const RuleSet needed = rules_needed(q);
    return needed[rule::origin] || needed[rule::odd] || needed[rule::axis] ? Act{0, 99} : right(q);
  });
  EXPECT_EQ(rules_in(hung.report, Standing::broken), "odd axis origin");
  EXPECT_EQ(hung.report.ruling.verdict, Verdict::timeout);
  EXPECT_LT(hung.seconds, 7);
}

TEST(Judge, ScoresByWhatASolutionGetsRight) {
  const auto score = [](const Process& process) { return judged(process).report.score().value(); };
  const auto between = [](int low, int high) {
    return testing::AllOf(testing::Ge(low), testing::Le(high));
  };
  EXPECT_LE(score([](const Case&) { return Act{-1}; }), 5);
  EXPECT_LE(score([](const Case&) { return Act{0}; }), 10);
  EXPECT_THAT(score(acting_as(Model(mistake_named("diagonal_is_a_dead_end"), false))),
              between(65, 95));
  EXPECT_THAT(score([](const Case& q) { return q.start == q.target ? Act{-1} : right(q); }),
              between(85, 99));
  const Case not_scored{{7, 7}, {9, 11}};
  EXPECT_EQ(score([&](const Case& q) { return q == not_scored ? Act{77} : right(q); }), 99);
}

TEST(Judge, ScoresOwnCasesByTheirShare) {
  const Plan own{
      {}, {}, {}, {{{1, 2}, {5, 4}}, {{0, 1}, {2, 3}}, {{1, 1}, {2, 2}}, {{1, 1}, {1, 1}}}};
  EXPECT_EQ(judged([](const Case&) { return Act{-1}; }, {}, own).report.score(), 25);
}

TEST(Judge, PaysForFewCrashesAmongManyOwnCases) {
  const Plan own{{}, {}, {}, all_cases(6)};
  const Judged crashed = judged([](const Case&) { return Act{0, 0.5, Verdict::crash}; }, {}, own);
  EXPECT_EQ(crashed.report.score(), 0);
  EXPECT_LT(crashed.seconds, 20);
  EXPECT_THAT(message_of(crashed.report), HasSubstr("untried cases as failed"));
}

TEST(Judge, TriesTheOtherRulesAfterAHangAndWaitsForItOnce) {
  const Judged hung = judged([](const Case& q) {
    return q.start == CasePoint{} ? Act{0, 99} : right(q);
  });
  EXPECT_EQ(summary(hung.report), "timeout on 0 0 0 0");
  EXPECT_EQ(rules_in(hung.report, Standing::broken), "origin");
  EXPECT_EQ(rules_in(hung.report, Standing::untried), "");
  EXPECT_LT(hung.seconds, 4);
}

TEST(Judge, GivesNoTickForGivingUp) {
  const Report never = judged([](const Case&) { return Act{-1}; }).report;
  EXPECT_EQ(rules_in(never, Standing::held), "");
  EXPECT_EQ(rules_in(never, Standing::broken), "at_start origin");
  const Report at_once =
      judged([](const Case& q) { return Act{q.start == q.target ? 0 : -1}; }).report;
  EXPECT_EQ(rules_in(at_once, Standing::held), "at_start");
  EXPECT_EQ(rules_in(at_once, Standing::broken), "subtract halve axis diagonal");
}

TEST(Judge, TicksLargeOnlyIfBothKindsOfStepHold) {
  for (const std::size_t step : {rule::subtract, rule::halve}) {
    const Report report =
        judged([=](const Case& q) { return rules_needed(q)[step] ? Act{77} : right(q); }).report;
    EXPECT_THAT(rules_in(report, Standing::untried), HasSubstr("large"));
  }
}

TEST(Judge, ProvesNothingOnceAQueryHasHadTwoResults) {
  int calls = 0;
  const Report report =
      judged([&](const Case& q) { return q.target.x == 3 ? Act{50 + ++calls} : right(q); }).report;
  ASSERT_EQ(summary(report), "wrong-answer on 0 0 3 0");
  EXPECT_FALSE(report.smallest->proven_minimal);
  EXPECT_FALSE(report.smallest_positive->proven_minimal);
  EXPECT_THAT(message_of(report), HasSubstr("two different results"));
}

TEST(Judge, SpeaksOfALoopOnlyIfThereIsOne) {
  const auto named = [](std::string_view name, Subject subject) {
    return mistake_in(judged(acting_as(Model(mistake_named(name), false)), subject).report);
  };
  EXPECT_NE(named("and_in_the_loop", {.has_loop = true}), "and_in_the_loop");
  EXPECT_EQ(named("no_check_after_the_loop", {}), "unnamed");
  EXPECT_EQ(named("no_check_after_the_loop", {.has_loop = true}), "no_check_after_the_loop");
}

TEST(Judge, TakesTheMistakeFromTheFirstBrokenRuleAlone) {
  const Report report =
      judged([](const Case& q) {
        const RuleSet needed = rules_needed(q);
        return needed[rule::odd] ? Act{77} : needed[rule::diagonal] ? Act{-1} : right(q);
      }).report;
  EXPECT_EQ(rules_in(report, Standing::broken), "odd diagonal");
  EXPECT_EQ(mistake_in(report), "unnamed");
}

TEST(Judge, CountsAShortLimitForNothing) {
  const auto act = [](const Case& q) {
    return Act{true_answer(q), q == Case{{1, 2}, {5, 4}} ? 1.5 : 1e-6};
  };
  EXPECT_EQ(summary(judged(act).report), "accepted");
}

TEST(Judge, DoesNotTakeChanceForState) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Random random(seed);
    const Report report =
        judged([&](const Case& q) { return random.coin() ? Act{77} : right(q); }).report;
    ASSERT_EQ(report.ruling.verdict, Verdict::wrong_answer);
    EXPECT_THAT(report.smallest->earlier, testing::IsEmpty());
  }
}

TEST(Judge, NamesACrashOnlyIfItComesWhereverTheModelsDoes) {
  const auto act = [](const Case& q) {
    return q.start == CasePoint{} && q.target != q.start ? Act{0, 0, Verdict::crash} : right(q);
  };
  EXPECT_EQ(mistake_in(judged(act).report), "unnamed");
}

TEST(Judge, ShrinksALargeFailure) {
  const Report report =
      judged([](const Case& q) { return q.target.x >= 1000 ? Act{99} : right(q); }).report;
  ASSERT_EQ(summary(report), "wrong-answer on 0 0 1000 0");
  EXPECT_FALSE(report.smallest->proven_minimal);
  EXPECT_EQ(rules_in(report, Standing::broken), "large");
}

TEST(SlowJudge, NamesEachMistakeAndItsMirrorImage) {
  for (const Mistake& mistake : known_mistakes()) {
    if (mistake.is_too_large != nullptr) continue;
    static const Plan plan = standard_plan(1);
    const bool needs_more_cases =
        is_listed(mistake.name, "concatenates key_wraps product_wraps squares_round shift_wraps");
    for (const bool mirror : {false, true}) {
      const Process process = acting_as(Model(mistake, mirror));
      EXPECT_EQ(mistake_in(judged(process, {.has_loop = true, .has_loop_with_and = true},
                                  needs_more_cases ? plan : short_plan())
                               .report),
                mistake.name);
    }
  }
}

TEST(Judge, NamesNoMistakeThatOnlyStartsAlike) {
  const auto act = [model = Model(mistake_named("euclid"), false)](const Case& q) mutable {
    return q.target.x > 6 ? right(q) : Act{model.answer(q)};
  };
  EXPECT_EQ(mistake_in(judged(act).report), "unnamed");
}

TEST(Judge, RecognisesASearchByWhereItIsSlowAndStaysInItsTime) {
  const auto search = [](const Case& q) {
    const std::int64_t first_move = std::max<std::int64_t>({q.start.x, q.start.y, 1});
    return Act{true_answer(q), std::min(q.target.x, q.target.y) / first_move > 50'000 ? 99 : 1e-6};
  };
  const Judged slow = judged(search);
  EXPECT_EQ(slow.report.ruling.verdict, Verdict::timeout);
  EXPECT_EQ(mistake_in(slow.report), "forward_search");
  EXPECT_LT(slow.seconds, 10);
  EXPECT_THAT(report_in_full(slow.report),
              AllOf(HasSubstr("are right, but it is too slow"), Not(HasSubstr("on the diagonal"))));
  const auto linear = [](const Case& q) {
    return Act{true_answer(q), q.target.x > 100'000'000 ? 99 : 1e-6};
  };
  EXPECT_EQ(mistake_in(judged(linear).report), "unnamed");
}

TEST(Judge, FindsTheEarlierCallThatMatters) {
  const auto act = [is_spoilt = false](const Case& q) mutable {
    is_spoilt = is_spoilt || q == Case{{1, 1}, {2, 2}};
    return is_spoilt && q.target.x == 9 ? Act{7} : right(q);
  };
  const Report report = judged(act).report;
  ASSERT_EQ(summary(report), "wrong-answer on 0 0 9 0");
  EXPECT_THAT(report.smallest->earlier, testing::ElementsAre(Case{{1, 1}, {2, 2}}));
}

TEST(Judge, ForgivesMemoryThatOnlyAddsUp) {
  const auto leaks = [calls = 0](const Case& q) mutable {
    return ++calls > 3000 ? Act{0, 0, Verdict::memory_limit} : right(q);
  };
  EXPECT_EQ(summary(judged(leaks).report), "accepted");
}

TEST(Judge, PinsTheCrashOfAProgramThatHoldsItsAnswersBack) {
  const auto act = [](const Case& q) {
    return q == Case{{1, 2}, {5, 9}} ? Act{0, 0, Verdict::crash} : right(q);
  };
  EXPECT_EQ(summary(judged(act, {2, true}).report), "crash on 1 2 5 9");
}

TEST(Judge, SaysWhatDidNotFitInTheTime) {
  const auto taking = [](double seconds) {
    return judged([=](const Case& q) { return Act{true_answer(q), seconds}; });
  };
  EXPECT_THAT(message_of(taking(0.01).report), HasSubstr("too slow for every case"));
  EXPECT_EQ(summary(taking(0.01).report), "accepted");
  EXPECT_EQ(summary(taking(1).report), "not-judged");
  EXPECT_LT(taking(1).seconds, 30);
  const Plan own{{}, {}, {}, all_cases(4)};
  EXPECT_THAT(judged(
                  [](const Case& q) {
                    return Act{true_answer(q), 1};
                  },
                  {}, own)
                  .report.ruling.cause,
              HasSubstr("did not fit in 120 s"));
}

TEST(Judge, StopsAtAnEndingThatIsNotTheSolutionsFault) {
  const Report report = judged([](const Case& q) {
                          return q.target.x == 3 ? Act{0, 0, Verdict::not_judged} : right(q);
                        }).report;
  EXPECT_EQ(summary(report), "not-judged");
}

}  // namespace
}  // namespace minmoves
