#include "check/recording/run.hpp"

#include "check/judge/dialogue.hpp"

namespace minmoves {
namespace {

// A count, unlike a clock, ends an endless run at the same step on every machine.
constexpr std::size_t most_marks = 20'000;

constexpr std::size_t longest_shown_whole = 30;
constexpr std::size_t shown_at_the_start = 16;
constexpr std::size_t shown_at_the_end = 10;
constexpr std::size_t most_unfinished = 3;

bool is_stack_overflow(const Ruling& ruling) {
  return ruling.verdict == Verdict::crash &&
         find_any(ruling.cause + ruling.quoted,
                  "RecursionError|StackOverflowError|stack-overflow|stack overflow|call stack "
                  "size|too much recursion") != npos;
}

bool ends_alike(const Reply& reply, const FailedQuery& failure) {
  const Ruling& ruling = failure.ruling;
  if (reply.marks.size() >= most_marks)
    return is_out_of_resources(ruling.verdict) || is_stack_overflow(ruling);
  if (!reply.answers.empty()) return reply.answers[0].substr(0, longest_answer) == failure.got;
  if (!reply.ending || reply.ending->verdict != ruling.verdict) return false;
  // A stack may overflow on any line of the recursion.
  if (is_stack_overflow(ruling)) return is_stack_overflow(*reply.ending);
  return ruling.verdict != Verdict::crash || reply.ending->line == ruling.line;
}

RunStep step_of(const Site& site, const Names& names, const Mark& mark, std::string outcome) {
  RunStep step{site.line, site.code, {}, std::move(outcome)};
  for (std::size_t i = 0; i < std::min(names.size(), mark.values.size()); ++i) {
    const bool says_nothing = mark.values[i].empty() || mark.values[i] == names[i];  // as inf = inf
    if (!says_nothing) step.values.emplace_back(names[i], mark.values[i]);
  }
  return step;
}

RunStep finished_step(const Site& site, const Mark& begin, const Mark& end) {
  const std::string value = end.values.empty() ? "" : end.values[0];
  switch (site.kind) {
    case Statement::condition:
      return step_of(site, site.before, begin, value);
    case Statement::items:
      return step_of(site, site.before, begin, "began");
    case Statement::result:
    case Statement::plain_return:
      return step_of(site, site.before, begin, joined({"returned", value}, " "));
    default:
      return step_of(site, site.after, end, "assigned");
  }
}

// The statements that have begun and not ended, the innermost last.
class OpenStatements {
 public:
  OpenStatements(std::span<const Site> sites, std::vector<RunStep>& steps)
      : sites_(sites), steps_(steps) {}

  void take(const Mark& mark) {
    if (!mark.is_end) return open_.push_back(&mark);
    const auto begin = std::find_if(open_.rbegin(), open_.rend(),
                                    [&](const Mark* m) { return m->site == mark.site; });
    if (begin == open_.rend()) return;
    // Any within it were left by an exception, which the solution caught.
    give_up_from(static_cast<std::size_t>(open_.rend() - begin));
    steps_.push_back(finished_step(sites_[mark.site], *open_.back(), mark));
    open_.pop_back();
  }

  // Of a deep recursion, only the innermost few are listed, and each statement once.
  void give_up_from(std::size_t depth) {
    std::vector<const Mark*> listed;
    for (; open_.size() > depth; open_.pop_back()) {
      const auto is_same = [&](const Mark* m) { return m->site == open_.back()->site; };
      if (listed.size() < most_unfinished && std::none_of(listed.begin(), listed.end(), is_same))
        listed.insert(listed.begin(), open_.back());
    }
    for (const Mark* const mark : listed) {
      const Site& site = sites_[mark->site];
      steps_.push_back(step_of(site, site.before, *mark, "did not finish"));
    }
  }

 private:
  std::span<const Site> sites_;
  std::vector<RunStep>& steps_;
  std::vector<const Mark*> open_;
};

}  // namespace

Batch batch_to_record(const Case& query, double timeout) {
  return {.phase = "following its run",
          .queries = {query},
          .deadline = {},
          .query_seconds = std::max(timeout, 2.0),  // recording makes a script many times slower
          .start_seconds = phases::longest_start,
          .most_marks = most_marks};
}

std::optional<Run> run_in(const Reply& reply, std::span<const Site> sites,
                          const FailedQuery& failure) {
  const auto is_foreign = [&](const Mark& mark) { return mark.site >= sites.size(); };
  std::span marks = reply.marks;
  if (!ends_alike(reply, failure) || std::any_of(marks.begin(), marks.end(), is_foreign))
    return std::nullopt;

  Run run;
  run.was_stopped = marks.size() >= most_marks;
  // The count may fall within a statement that would have ended at once.
  if (run.was_stopped && !marks.back().is_end) marks = marks.first(marks.size() - 1);
  OpenStatements open(sites, run.steps);
  for (const Mark& mark : marks) open.take(mark);
  open.give_up_from(0);
  if (run.steps.empty()) return std::nullopt;
  if (run.steps.size() > longest_shown_whole) {
    run.left_out = run.steps.size() - shown_at_the_start - shown_at_the_end;
    run.left_out_at = shown_at_the_start;
    run.steps.erase(run.steps.begin() + shown_at_the_start, run.steps.end() - shown_at_the_end);
  }
  return run;
}

}  // namespace minmoves
