// The judge, answered by functions on a made-up clock.
#include "judge/judge.hpp"

#include <functional>

#include "judge/report.hpp"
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
  Judge judge(plan, subject);
  double now = 0;
  while (const Batch* const batch = judge.batch()) {
    Process process = prototype;
    Reply reply;
    now += 0.01;
    for (std::size_t i = 0; i < batch->queries.size() && !reply.ending; ++i) {
      const Act act = process(batch->queries[i]);
      now += std::min(act.seconds, subject.timeout);
      if (now > batch->deadline.hard) break;
      reply.printed = to_line(batch->queries[i]);
      if (act.ending || act.seconds > subject.timeout) {
        reply.ending = {act.ending.value_or(Verdict::timeout), "it ended"};
        if (subject.is_whole_program) reply.answers.clear();
        break;
      }
      reply.answers.push_back(std::to_string(act.answer));
      if (act.answer != batch->expected[i] || now > batch->deadline.soft) break;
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

TEST(Judge, AcceptsARightSolutionOnEveryCase) {
  const Report report = judged(right).report;
  EXPECT_EQ(summary(report), "accepted");
  EXPECT_GT(report.cases, short_plan().small.size() + 5900);
}

TEST(Judge, ProvesTheSmallestFailureAndSaysWhichStepFails) {
  const Report report = judged([](const Case& q) {
                          return q.target == CasePoint{5, 4} ? Act{7} : right(q);
                        }).report;
  EXPECT_EQ(summary(report), "wrong-answer on 0 0 5 4");
  EXPECT_TRUE(report.smallest->proven_minimal);
  EXPECT_EQ(report.smallest->printed, "0 0 5 4");
  EXPECT_EQ(to_line(report.smallest_positive->query), "1 1 5 4");
  EXPECT_EQ(report.lesson.mistake, nullptr);
  const Report step = judged([](const Case& q) {
                        return q == Case{{1, 2}, {5, 4}} ? Act{7} : right(q);
                      }).report;
  EXPECT_THAT(step.lesson.sentence, HasSubstr("right from the same start to (1, 4)"));
  EXPECT_LT(count_of(report_in_full(step), '\n'), 24U);
}

TEST(Judge, ShrinksALargeFailure) {
  const Report report =
      judged([](const Case& q) { return q.target.x >= 1000 ? Act{99} : right(q); }).report;
  EXPECT_EQ(summary(report), "wrong-answer on 0 0 1000 0");
  EXPECT_FALSE(report.smallest->proven_minimal);
  EXPECT_THAT(report.lesson.sentence, HasSubstr("smallest failure found has 1,000"));
}

TEST(SlowJudge, NamesEachMistakeAndItsMirrorImage) {
  for (const Mistake& mistake : known_mistakes()) {
    if (mistake.is_too_large != nullptr) continue;
    const bool mirror = mistake.name.size() % 2 == 0;
    const auto act = [model = Model(mistake, mirror)](const Case& q) mutable {
      const std::int64_t answer = model.answer(q);
      return answer == crashes ? Act{0, 0, Verdict::crash} : Act{answer};
    };
    static const Plan plan = standard_plan(1);
    const bool needs_more_cases =
        is_listed(mistake.name, "concatenates key_wraps product_wraps squares_round shift_wraps");
    const Mistake* const named =
        judged(act, {}, needs_more_cases ? plan : short_plan()).report.lesson.mistake;
    EXPECT_EQ(named == nullptr ? "none" : named->name, mistake.name);
  }
}

TEST(Judge, NamesNoMistakeThatOnlyStartsAlike) {
  const auto act = [model = Model(mistake_named("euclid"), false)](const Case& q) mutable {
    return q.target.x > 6 ? right(q) : Act{model.answer(q)};
  };
  EXPECT_EQ(judged(act).report.lesson.mistake, nullptr);
}

TEST(Judge, RecognisesASearchByWhereItIsSlowAndStaysInItsTime) {
  const auto search = [](const Case& q) {
    const std::int64_t first_move = std::max<std::int64_t>({q.start.x, q.start.y, 1});
    return Act{true_answer(q), std::min(q.target.x, q.target.y) / first_move > 50'000 ? 99 : 1e-6};
  };
  const Judged slow = judged(search);
  EXPECT_EQ(slow.report.ruling.verdict, Verdict::timeout);
  EXPECT_EQ(slow.report.lesson.mistake, &mistake_named("forward_search"));
  EXPECT_LT(slow.seconds, 30);
  const auto linear = [](const Case& q) {
    return Act{true_answer(q), q.target.x > 100'000'000 ? 99 : 1e-6};
  };
  EXPECT_EQ(judged(linear).report.lesson.mistake, nullptr);
}

TEST(Judge, FindsTheEarlierCallThatMatters) {
  const auto act = [is_spoilt = false](const Case& q) mutable {
    is_spoilt = is_spoilt || q == Case{{1, 1}, {2, 2}};
    return is_spoilt && q.target.x == 9 ? Act{7} : right(q);
  };
  const Report report = judged(act).report;
  EXPECT_EQ(summary(report), "wrong-answer on 0 0 9 0");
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
  EXPECT_THAT(taking(0.01).report.ruling.message, HasSubstr("too slow for every case"));
  EXPECT_EQ(summary(taking(0.01).report), "accepted");
  EXPECT_EQ(summary(taking(1).report), "not-judged");
  EXPECT_LT(taking(1).seconds, 30);
  const Plan own{{}, {}, {}, all_cases(4)};
  EXPECT_THAT(judged(
                  [](const Case& q) {
                    return Act{true_answer(q), 1};
                  },
                  {}, own)
                  .report.ruling.message,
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
