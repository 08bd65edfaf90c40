#include "judge/dialogue.hpp"

#include "query/number.hpp"

namespace minmoves {

bool is_answer(std::string_view text, std::int64_t expected) {
  const std::string digits = std::to_string(expected);
  if (text == digits) return true;
  const auto number = parse_integer(text);
  return number && decimal(*number) == digits;
}

Task<Attempt> Dialogue::attempt(std::vector<Case> queries, std::string_view phase,
                                Deadline deadline, std::vector<std::int64_t> expected) {
  Attempt attempt;
  if (!has_time(deadline.hard) || queries.empty()) co_return attempt;
  for (std::size_t i = expected.size(); i < queries.size(); ++i)
    expected.push_back(true_answer(queries[i]));
  batch_ = {phase, std::move(queries), std::move(expected), start_seconds_, deadline};
  const double began = now_;
  const Pause pause{{}, &waiter_};
  co_await pause;

  attempt.seconds = now_ - began;
  const std::vector<std::string>& answers = reply_.answers;
  const std::size_t answered = std::min(answers.size(), batch_.queries.size());
  while (attempt.passed < answered &&
         is_answer(answers[attempt.passed], batch_.expected[attempt.passed])) {
    ++attempt.passed;
  }
  if (attempt.passed < answered) {
    attempt.failure = {batch_.queries[attempt.passed],
                       {Verdict::wrong_answer, ""},
                       answers[attempt.passed].substr(0, 200),
                       reply_.printed};
  } else if (reply_.ending &&
             (!reply_.has_started || reply_.ending->verdict == Verdict::not_judged)) {
    dead_end_ = reply_.ending;
  } else if (reply_.ending && answered < batch_.queries.size()) {
    attempt.failure = {batch_.queries[answered], *reply_.ending, std::nullopt, reply_.printed};
    attempt.is_pinned = !subject_.is_whole_program;
  }
  // One query shows how long a whole program takes to start. Allowing little more than that keeps
  // a slow query from hiding in the allowance.
  if (subject_.is_whole_program && batch_.queries.size() == 1 && answered == 1) {
    start_seconds_ = std::min(start_seconds_, 0.25 + 3 * attempt.seconds);
  }
  co_return attempt;
}

void Dialogue::resume(Reply reply, double now) {
  reply_ = std::move(reply);
  now_ = now;
  std::exchange(waiter_, nullptr).resume();
}

}  // namespace minmoves
