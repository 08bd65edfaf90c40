#include "check/judge/dialogue.hpp"

#include <fmt/format.h>

#include "common/query/number.hpp"
#include "common/text/strings.hpp"

namespace minmoves {

bool reads_as(std::string_view text, std::int64_t expected) {
  const std::string digits = std::to_string(expected);
  if (text == digits) return true;
  const auto number = parse_integer(text);
  return number && decimal(*number) == digits;
}

Mark mark_in(std::string_view message) {
  const bool is_end = eat(message, ">");
  eat(message, "<");
  const std::vector<std::string_view> parts = split(message, '\t');
  const std::string numbers(parts[0]);
  char* after_site = nullptr;
  const std::size_t site = std::strtoul(numbers.c_str(), &after_site, 10);
  return {is_end, site, std::strtoul(after_site, nullptr, 10), {parts.begin() + 1, parts.end()}};
}

Batch Dialogue::batch_of(std::vector<Case> queries, std::string_view phase, Deadline deadline,
                         Limit limit) const {
  constexpr double shortest = 0.1;
  constexpr double times_the_usual = 1000;
  const double quarter = subject_.timeout / 4;
  const double short_limit =
      std::min(std::max(times_the_usual * seconds_an_answer_, shortest), quarter);
  // A whole program may hold its answers back, so its silence says little.
  const bool is_short = limit == Limit::short_one && !subject_.is_whole_program;
  const double long_limit =
      limit == Limit::after_hang ? std::max(short_limit, subject_.timeout / 10) : subject_.timeout;
  return {phase, std::move(queries), deadline, is_short ? short_limit : long_limit, start_seconds_};
}

Task<Reply> Dialogue::ask(Batch batch) {
  batch_ = std::move(batch);
  if (now_ >= batch_.deadline.hard || batch_.queries.empty()) co_return Reply();
  const double began = now_;
  const Pause pause{{}, &waiter_};
  co_await pause;

  constexpr std::size_t long_batch = 1000;
  const std::size_t answered = std::min(reply_.answers.size(), batch_.queries.size());
  reply_.answers.resize(answered);
  if (answered >= long_batch) seconds_an_answer_ = (now_ - began) / static_cast<double>(answered);
  if (reply_.ending) word_ending();
  note_results();
  last_printed_ = reply_.printed;
  co_return std::move(reply_);
}

void Dialogue::word_ending() {
  Ruling& ruling = *reply_.ending;
  const bool has_hung = ruling.verdict == Verdict::timeout;
  // A report states only the limit that the user chose.
  if (has_hung && batch_.query_seconds == subject_.timeout)
    ruling.cause = fmt::format("no answer came within {} s", subject_.timeout);
  if (reply_.has_started || ruling.verdict == Verdict::not_judged) return;
  if (has_hung) ruling.cause = fmt::format("it was not ready within {} s", batch_.start_seconds);
  if (has_hung && subject_.runs_itself) {
    ruling.verdict = Verdict::not_judged;
    ruling.advice = "its own input loop may never end";
  }
  ruling.cause = joined({"while loading, before any query", ruling.cause}, ": ");
}

// Time and memory depend on the machine and on earlier calls, so running out is no result here.
void Dialogue::note_results() {
  const auto note = [&](std::size_t index, std::string_view result) {
    const std::size_t hash = std::hash<std::string_view>()(result);
    const auto first = results_.try_emplace(hash_of(batch_.queries[index]), hash).first;
    has_wavered_ = has_wavered_ || first->second != hash;
  };
  const std::size_t answered = reply_.answers.size();
  for (std::size_t i = 0; i < answered; ++i) note(i, reply_.answers[i]);
  const bool has_crashed = reply_.ending && reply_.ending->verdict == Verdict::crash;
  // A whole program may have got further than it showed.
  if (has_crashed && !subject_.is_whole_program && answered < batch_.queries.size())
    note(answered, name_of(Verdict::crash));
}

Task<Reply> Dialogue::survey(std::vector<Case> queries, Phase phase) {
  if (dead_end_) queries.clear();
  return ask(batch_of(std::move(queries), phase.name, phase.deadline(now_), Limit::short_one));
}

Task<Reply> Dialogue::sample(std::vector<Case> queries, Phase phase, double query_seconds) {
  return ask({phase.name, std::move(queries), phase.deadline(now_), query_seconds, start_seconds_});
}

Task<Attempt> Dialogue::attempt(std::vector<Case> queries, std::string_view phase,
                                Deadline deadline, Limit limit,
                                std::vector<std::int64_t> expected) {
  if (dead_end_) co_return Attempt();
  for (std::size_t i = expected.size(); i < queries.size(); ++i)
    expected.push_back(true_answer(queries[i]));
  Batch batch = batch_of(std::move(queries), phase, deadline, limit);
  batch.expected = std::move(expected);
  const double began = now_;
  const Reply reply = co_await ask(std::move(batch));

  Attempt attempt;
  attempt.seconds = now_ - began;
  const std::vector<std::string>& answers = reply.answers;
  const std::size_t answered = answers.size();
  while (attempt.passed < answered &&
         reads_as(answers[attempt.passed], batch_.expected[attempt.passed])) {
    ++attempt.passed;
  }
  if (attempt.passed < answered) {
    attempt.failure = {batch_.queries[attempt.passed],
                       {Verdict::wrong_answer, ""},
                       answers[attempt.passed].substr(0, longest_answer),
                       reply.printed};
  } else if (reply.ending && (!reply.has_started || reply.ending->verdict == Verdict::not_judged)) {
    dead_end_ = reply.ending;
  } else if (reply.ending && answered < batch_.queries.size()) {
    attempt.failure = {batch_.queries[answered], *reply.ending, std::nullopt, reply.printed};
    attempt.failure->had_full_time = batch_.query_seconds == subject_.timeout;
    attempt.is_pinned = !subject_.is_whole_program;
    attempt.is_cut_short = reply.ending->verdict == Verdict::timeout && limit == Limit::short_one &&
                           !subject_.is_whole_program;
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
