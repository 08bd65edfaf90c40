#include "judge/judge.hpp"

#include <fmt/format.h>

#include "judge/lesson.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

std::string circumstances_of(const FailedQuery& failure) {
  if (failure.fails_alone) return "";
  if (failure.earlier.empty()) {
    return "it failed once, and not when tried again: it may depend on chance, on time or on "
           "uninitialised memory";
  }
  std::string text = fmt::format(
      "it keeps state between calls: this query passes alone, but fails after {} in the same "
      "process:",
      counted(failure.earlier.size(), "earlier call", "earlier calls"));
  for (const Case& call : failure.earlier) text += "\n  " + to_line(call);
  return first_and_last_lines(text, 4);
}

}  // namespace

Judge::Judge(const Plan& plan, Subject subject, Depth depth)
    : plan_(plan), depth_(depth), dialogue_(subject), task_(judge()) {}

Task<Report> Judge::judge() {
  const MaybeFailed failure = co_await first_failure();
  Report report{ruling_without_failure(), search_.passes()};
  if (failure) report = co_await report_on(*failure);
  report.used_own_cases = !plan_.own.empty();
  co_return report;
}

Task<MaybeFailed> Judge::first_failure() {
  if (!plan_.own.empty()) co_return co_await search_.first_failure(plan_.own, phases::own_cases);

  // The first query shows whether a whole program needs a process for each.
  MaybeFailed small;
  MaybeFailed large;
  const std::vector<Case> first(1, plan_.small.front());
  if (dialogue_.subject().is_whole_program)
    small = co_await search_.first_failure(first, phases::first_query);
  const bool singly = search_.needs_a_process_a_query();
  if (singly) large = co_await search_.first_failure(plan_.core, phases::strongest_singly);

  const Phase small_phase = large ? phases::small_after_large : phases::small;
  if (!small) small = co_await search_.first_failure(plan_.small, small_phase);
  if (small) {
    small->proven_minimal = small->fails_alone;
    co_return small;
  }
  const Phase large_phase = singly ? phases::large_singly : phases::large;
  if (!large) large = co_await search_.first_failure(plan_.core, phases::strongest);
  if (!large) large = co_await search_.first_failure(plan_.large, large_phase);
  co_return large;
}

Task<Report> Judge::report_on(FailedQuery failure) {
  Report report{failure.ruling, search_.passes() + 1, failure};
  if (depth_ == Depth::verdict_alone) co_return report;

  // Shrinking a slow query takes all the time that it is given, so naming goes first there.
  const bool is_named_first = is_out_of_resources(failure);
  const Mistake* mistake = nullptr;
  if (is_named_first) mistake = co_await mistake_of(dialogue_, plan_, report);

  if (failure.fails_alone && !plan_.own.empty()) {
    std::vector<Case> less = plan_.own;
    std::erase_if(less, [&](const Case& query) { return !smaller(query, failure.query); });
    std::sort(less.begin(), less.end(), smaller);
    const MaybeFailed smaller_failure =
        co_await search_.first_failure(less, phases::smaller_own_cases);
    if (smaller_failure) failure = *smaller_failure;
  } else if (failure.fails_alone) {
    if (!failure.proven_minimal)
      failure = co_await search_.shrunk(failure, plan_.large, allowed, phases::shrinking);
    if (!starts_off_the_axes(failure.query))
      report.smallest_positive = co_await failure_off_the_axes();
  }
  report.ruling.verdict = failure.ruling.verdict;
  report.ruling.message = trimmed(circumstances_of(failure) + '\n' + failure.ruling.message);
  report.smallest = std::move(failure);
  const bool can_ask_many = !search_.needs_a_process_a_query();
  if (!is_named_first && can_ask_many) mistake = co_await mistake_of(dialogue_, plan_, report);
  report.lesson = lesson_of(mistake, search_, plan_, report);
  co_return report;
}

Task<MaybeFailed> Judge::failure_off_the_axes() {
  Phase phase = phases::positive_start;
  phase.latest = phase.deadline(dialogue_.now()).hard;  // one budget for all three lists
  const std::array lists{&plan_.small, &plan_.core, &plan_.large};
  for (const std::vector<Case>* list : lists) {
    std::vector<Case> positive;
    std::copy_if(list->begin(), list->end(), std::back_inserter(positive), starts_off_the_axes);
    MaybeFailed failure = co_await search_.first_failure(positive, phase);
    if (!failure) continue;
    if (list != &plan_.small)
      co_return co_await search_.shrunk(*failure, plan_.large, starts_off_the_axes, phase);
    failure->proven_minimal = failure->fails_alone;
    co_return failure;
  }
  co_return std::nullopt;
}

Ruling Judge::ruling_without_failure() const {
  if (dialogue_.dead_end()) return *dialogue_.dead_end();
  const std::size_t passes = search_.passes();
  if (!plan_.own.empty()) {
    const std::string count = counted(passes, "case", "cases");
    if (search_.passes_among(plan_.own) == plan_.own.size()) {
      return {Verdict::accepted, "passed your " + count + "; nothing else was tried"};
    }
    return {Verdict::not_judged, fmt::format("it passed {}, but the rest did not fit in {} s",
                                             count, phases::own_cases.latest)};
  }
  if (const std::size_t core = search_.passes_among(plan_.core); core < plan_.core.size()) {
    return {Verdict::not_judged,
            fmt::format("it was right on {}, but so slowly that only {} of the {} strongest cases "
                        "fit in the time",
                        counted(passes, "query", "queries"), core, plan_.core.size())};
  }
  const std::size_t small = search_.passes_among(plan_.small);
  const bool all_small = small == plan_.small.size();
  std::string message = fmt::format(
      "passed {} {} with numbers up to {}, and {} up to 10^9; this is testing, not a proof",
      all_small ? "all" : with_commas(small) + " of the",
      counted(plan_.small.size(), "query", "queries"), small_limit,
      counted(passes - small, "larger one", "larger ones"));
  if (search_.needs_a_process_a_query()) {
    message += fmt::format(
        "\nit needs a process for each query, so it got the strongest cases and as many others as "
        "fit in {} s",
        phases::large_singly.latest);
  } else if (!all_small || search_.passes_among(plan_.large) < plan_.large.size()) {
    message +=
        "\nit is too slow for every case to fit in the time, so it got the strongest and as many "
        "others as fit";
  }
  return {Verdict::accepted, message};
}

}  // namespace minmoves
