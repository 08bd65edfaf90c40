#include "check/judge/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "check/judge/run_report.hpp"
#include "common/explain/explain.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

std::string indented(std::string_view text) {
  chop_while(text, is_space);
  std::string result;
  for (const std::string_view line : split(text, '\n')) {
    result += line.empty() ? "\n" : "  " + printable(line) + '\n';
  }
  return result;
}

constexpr std::size_t screen_width = 100;

std::string with_margin(std::size_t margin, std::string_view text) {
  const std::string spaces(margin, ' ');
  return spaces + replaced(wrapped(text, screen_width - margin), "\n", '\n' + spaces) + '\n';
}

// What follows "On 1 2 5 4 it".
std::string deed_of(const FailedQuery& failure) {
  if (failure.got) return "gives " + printable(*failure.got);
  if (failure.ruling.verdict == Verdict::timeout) return "runs out of time";
  return failure.ruling.verdict == Verdict::memory_limit ? "runs out of memory" : "crashes";
}

// The steps of a short walk are shown too.
std::string true_walk_in_words(const Case& query) {
  constexpr std::size_t most_steps = 6;
  const Trace back = trace(widened(query));
  const std::string why = with_margin(2, reason(back.query, back.walk));
  if (back.steps.size() > most_steps)
    return why + fmt::format("  minmoves explain {} shows each step.\n", to_line(query));
  return back.steps.empty() ? why : why + indented(table_in_text(back));
}

std::string length_of_walk(const Case& query) {
  return fmt::format("  the walk back from the target takes {}; minmoves explain {} shows it.\n",
                     counted(trace(widened(query)).walk.moves.size(), "step", "steps"),
                     to_line(query));
}

bool is_too_slow(const Lesson& lesson) {
  return lesson.rule == rule::large && is_out_of_resources(lesson.failure.ruling.verdict);
}

std::string section(std::string_view heading, std::string_view text) {
  return trimmed(text).empty() ? "" : fmt::format("\n{}:\n{}", heading, indented(text));
}

std::string lesson_in_words(const Report& report) {
  const auto& [failure, rule, run] = *report.lesson;
  const Ruling& ruling = failure.ruling;
  std::string text;
  if (rule) text += '\n' + kind_in_words(report) + '\n';
  if (report.mistake != nullptr) {
    text += fmt::format("\nIt matches the known mistake `{}`:\n", report.mistake->name);
    text += with_margin(2, mistake_in_words(*report.mistake));
  }
  text += fmt::format("\nOn {} it {}, {}:\n", to_line(failure.query), deed_of(failure),
                      ruling.verdict == Verdict::accepted
                          ? "which is right"
                          : fmt::format("but the answer is {}", true_answer(failure.query)));
  // Where the size is the trouble, the rules on the way are beside the point.
  text += is_too_slow(*report.lesson) ? length_of_walk(failure.query)
                                      : true_walk_in_words(failure.query);
  text += section(
      ruling.line == 0 ? "How it failed" : fmt::format("How it failed, on line {}", ruling.line),
      first_and_last_lines(joined({cause_in_words(ruling), ruling.quoted}, "\n"), 5));
  text += section("The compiler warns", joined(report.warnings, "\n"));
  std::string_view printed = failure.printed;
  chop(printed, "\n");
  return text + section("It printed", first_and_last_lines(printed, 3)) + '\n' + run_in_words(run);
}

std::string scorecard_in_words(const Scorecard& card, std::optional<std::size_t> taught) {
  constexpr std::size_t margin = 14;
  std::string text = fmt::format("Kinds of query: {}.\n", score_in_words(card));
  for (std::size_t rule = 0; rule < card.size(); ++rule) {
    const std::optional<FailedQuery>& failure = card[rule].failure;
    if (!failure) continue;
    const std::string evidence =
        fmt::format("{}: {}", to_line(failure->query), outcome_in_words(*failure));
    text += fmt::format("  ✗ {:<10}", walk_rules[rule]);
    text += with_margin(margin, rule == taught ? "as above" : evidence).substr(margin);
  }
  if (const auto held = rules_that_are(Standing::held, card); !held.empty())
    text += fmt::format("  ✓ {} ({})\n", fmt::join(held, ", "), ticks_mean);
  if (const auto untried = rules_that_are(Standing::untried, card); !untried.empty())
    text += fmt::format("  ? {}\n", fmt::join(untried, ", "));
  return text;
}

// A runtime's first line that is not indented, as its frames and the code that it quotes are.
std::string error_of_crash(std::string_view quoted) {
  while (!quoted.empty()) {
    const std::string line(eat_line(quoted));
    if (line.empty() || is_gap(line[0]) || line.ends_with("DEADLYSIGNAL")) continue;
    return line.ends_with(':') ? line + ' ' + std::string(eat_line(quoted)) : line;
  }
  return "";
}

// "it crashes on line 3: NameError: …".
std::string ending_in_brief(const Ruling& ruling) {
  const std::string place = ruling.line == 0 ? "" : fmt::format(" on line {}", ruling.line);
  const std::string error = ruling.verdict == Verdict::crash ? error_of_crash(ruling.quoted) : "";
  return joined({"it " + deed_of({{}, ruling}) + place, error.empty() ? ruling.cause : error},
                ": ");
}

// A compiler's first line may only say which function it is in, so its first error is taken.
std::string ruling_in_brief(const Ruling& ruling) {
  if (std::string error = error_of_crash(ruling.quoted);
      ruling.verdict == Verdict::crash && !error.empty())
    return error;
  for (const std::string_view line : split(ruling.quoted, '\n')) {
    if (is_against(ruling.verdict) && contains_any(line, {"error", "Error"}))
      return std::string(line);
  }
  const std::string text = joined({cause_in_words(ruling), ruling.quoted}, "\n");
  return text.substr(0, text.find('\n'));
}

}  // namespace

std::vector<std::string_view> rules_that_are(Standing standing, const Scorecard& card) {
  std::vector<std::string_view> names;
  for (std::size_t rule = 0; rule < card.size(); ++rule) {
    if (card[rule].standing == standing) names.push_back(walk_rules[rule]);
  }
  return names;
}

std::string score_in_words(const Scorecard& card) {
  const std::size_t held = rules_that_are(Standing::held, card).size();
  const std::size_t untried = rules_that_are(Standing::untried, card).size();
  return fmt::format("{} of {} {}{}", held, card.size(), held == 1 ? "passes" : "pass",
                     untried == 0 ? "" : fmt::format(", and {} could not be tried", untried));
}

std::string outcome_in_words(const FailedQuery& failure) {
  return fmt::format(
      "expected {}, {}", true_answer(failure.query),
      printable(failure.got ? "got " + *failure.got : "but " + ending_in_brief(failure.ruling)));
}

std::string kind_in_words(const Report& report) {
  const std::size_t rule = *report.lesson->rule;
  if (!is_too_slow(*report.lesson))
    return fmt::format("It fails on some queries of the kind `{}`:\n  those {}.", walk_rules[rule],
                       kinds_of_query[rule]);
  const bool ran_out_of_time = report.lesson->failure.ruling.verdict == Verdict::timeout;
  return fmt::format("Its answers on small queries are right, but it {} for large numbers.",
                     ran_out_of_time ? "is too slow" : "needs too much memory");
}

std::string mistake_in_words(const Mistake& mistake) {
  return fmt::format("It {} as if {}",
                     mistake.is_too_large != nullptr ? "fails on large numbers" : "answers",
                     mistake.sentence);
}

std::string smallest_in_words(const Report& report) {
  if (!report.smallest || report.is_of_one_query) return "No other query was tried.";
  const FailedQuery& smallest = *report.smallest;
  const FailedQuery& taught = report.lesson->failure;
  if (!smallest.fails_alone) return "This is the first failure that was seen.";
  const std::string_view title =
      smallest.proven_minimal ? "the smallest failing query (proven: every smaller one passes)"
      : report.is_smallest_own_case
          ? "the smallest of your cases that fails"
          : "the smallest failing query that was found (a smaller one may exist)";
  if (smallest.query == taught.query)
    return fmt::format("{} is {}.", to_line(smallest.query), title);
  const bool ends_otherwise = smallest.ruling.verdict != taught.ruling.verdict;
  const bool crashes_elsewhere =
      smallest.ruling.verdict == Verdict::crash && smallest.ruling.line != taught.ruling.line;
  return fmt::format(
      "{} is {}.\nThere the answer is {}, but {}.{}", to_line(smallest.query), title,
      true_answer(smallest.query),
      crashes_elsewhere ? printable(ending_in_brief(smallest.ruling)) : "it " + deed_of(smallest),
      ends_otherwise ? " The verdict is that query's." : "");
}

std::string cause_in_words(const Ruling& ruling) {
  return joined({ruling.cause, ruling.advice}, "; ");
}

std::string message_of(const Report& report) {
  return joined({cause_in_words(report.ruling), report.ruling.quoted, joined(report.notes, "\n")},
                "\n");
}

void rename_file(Report& report, std::string_view from, std::string_view to) {
  const auto rename = [&](Ruling& ruling) { ruling.quoted = replaced(ruling.quoted, from, to); };
  if (from.empty() || from == to) return;
  rename(report.ruling);
  if (report.lesson) rename(report.lesson->failure.ruling);
}

std::string report_in_brief(const Report& report) {
  if (report.ruling.verdict == Verdict::accepted)
    return printable(
        joined({counted(report.cases, "query", "queries"), joined(report.notes, "; ")}, "; "));
  if (!report.lesson) return printable(ruling_in_brief(report.ruling));
  const FailedQuery& failure = report.lesson->failure;
  std::string detail =
      fmt::format("{}: expected {}, {}{}", to_line(failure.query), true_answer(failure.query),
                  failure.got ? "got " + *failure.got : ruling_in_brief(failure.ruling),
                  failure.earlier.empty() ? "" : ", after earlier calls");
  if (failure.ruling.verdict != report.ruling.verdict)
    detail +=
        fmt::format("; {} on {}", name_of(report.ruling.verdict), to_line(report.smallest->query));
  if (report.mistake != nullptr) detail += fmt::format(" ({})", report.mistake->name);
  return printable(detail);
}

std::string report_in_full(const Report& report) {
  if (!report.lesson) return indented(message_of(report));
  std::string text = lesson_in_words(report) + '\n' + smallest_in_words(report) + '\n';
  if (report.rules && !rules_that_are(Standing::broken, *report.rules).empty())
    text += '\n' + scorecard_in_words(*report.rules, report.lesson->rule);
  const std::string notes = joined(report.notes, "\n");
  return notes.empty() ? text : text + "\nNote:\n" + indented(notes);
}

}  // namespace minmoves
