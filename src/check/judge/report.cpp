#include "check/judge/report.hpp"

#include <fmt/format.h>

#include "check/judge/path_report.hpp"
#include "check/judge/run_report.hpp"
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

// The verdict's line and "To reproduce" come on top of these, and make 60.
constexpr std::size_t most_lines_of_report = 56;

// After a blank line. Nothing, if the text is empty.
std::string paragraph(std::string_view text) {
  std::string result;
  for (const std::string_view line : split(text, '\n')) {
    const bool is_laid_out = line.starts_with(' ');
    result += (is_laid_out ? printable(line) : wrapped(printable(line), screen_width)) + '\n';
  }
  return text.empty() ? "" : '\n' + result;
}

// What follows "it".
std::string deed_of(const FailedQuery& failure) {
  if (failure.got) return "gives " + printable(*failure.got);
  if (failure.ruling.verdict == Verdict::timeout) return "runs out of time";
  return failure.ruling.verdict == Verdict::memory_limit ? "runs out of memory" : "crashes";
}

std::string section(std::string_view heading, std::string_view text) {
  return trimmed(text).empty() ? "" : fmt::format("\n{}:\n{}", heading, indented(text));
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

// Of "a.cpp:11:5: runtime error: …", what follows the place.
std::string_view without_place(std::string_view error, std::size_t line) {
  const std::size_t place = error.find(fmt::format(":{}:", line));
  const std::size_t end = place == npos ? npos : error.find(": ", place);
  return end == npos ? error : error.substr(end + 2);
}

// "it crashes on line 3: NameError: …", or "it gives -1, not 1".
std::string ending_in_brief(const FailedQuery& failure) {
  const Ruling& ruling = failure.ruling;
  if (failure.got)
    return fmt::format("it {}, not {}", deed_of(failure), true_answer(failure.query));
  if (ruling.verdict != Verdict::crash) return "it " + deed_of(failure);
  const std::string place = ruling.line == 0 ? "" : fmt::format(" on line {}", ruling.line);
  const std::string error = error_of_crash(ruling.quoted);
  return joined({"it crashes" + place,
                 error.empty() ? ruling.cause : std::string(without_place(error, ruling.line))},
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

std::string failing_kinds(const Report& report) {
  std::string lines;
  for (std::size_t rule = 0; report.rules && rule < walk_rules.size(); ++rule) {
    const std::optional<FailedQuery>& failure = (*report.rules)[rule].failure;
    if (!failure) continue;
    const std::string example =
        rule == report.lesson->rule
            ? "as above"
            : query_in_words(failure->query) + ", " + failure_of_kind(rule, report);
    lines += fmt::format("{}: {:.160}\n", kinds_of_query[rule], example);
  }
  return section("It fails on some queries where", lines);
}

std::string lesson_above_run(const Report& report) {
  const Lesson& lesson = *report.lesson;
  const Ruling& ruling = lesson.failure.ruling;
  std::string text = outcome_in_words(lesson.failure) + '\n' + paragraph(lesson_in_words(lesson));
  if (const Path* const path = lesson.path()) {
    text += '\n' + indented(both_paths_in_words(lesson.failure.query, *path));
    text += "  (Only one move can lead to each point, so there is just one way back.)\n";
  }
  text += paragraph(joined({example_in_words(report), mistake_in_words(report)}, "\n"));
  text += section(
      ruling.line == 0 ? "How it failed" : fmt::format("How it failed, on line {}", ruling.line),
      first_and_last_lines(joined({cause_in_words(ruling), ruling.quoted}, "\n"), 3));
  text += section("The compiler warns", first_and_last_lines(joined(report.warnings, "\n"), 2));
  std::string_view printed = lesson.failure.printed;
  chop(printed, "\n");
  return text + section("It printed", first_and_last_lines(printed, 2));
}

}  // namespace

std::vector<std::string_view> rules_that_are(Standing standing, const Scorecard& card) {
  std::vector<std::string_view> names;
  for (std::size_t rule = 0; rule < card.size(); ++rule) {
    if (card[rule].standing == standing) names.push_back(walk_rules[rule]);
  }
  return names;
}

std::string outcome_in_words(const FailedQuery& failure) {
  const bool is_right = failure.ruling.verdict == Verdict::accepted;
  return fmt::format(
      "F{}, it {}. {}", query_in_words(failure.query).substr(1), deed_of(failure),
      is_right ? "That is right." : fmt::format("The answer is {}.", true_answer(failure.query)));
}

std::string example_in_words(const Report& report) {
  if (!report.failed_example) return "";
  const FailedQuery& failure = *report.failed_example;
  const auto number =
      std::find(std::begin(statement_examples), std::end(statement_examples), failure.query) -
      std::begin(statement_examples) + 1;
  if (failure.query == report.lesson->failure.query)
    return fmt::format("That is example {} of the problem's statement.", number);
  return fmt::format("It fails example {} of the problem's statement: {}, {}.", number,
                     query_in_words(failure.query),
                     failure.got ? ending_in_brief(failure) : "it " + deed_of(failure));
}

std::string mistake_in_words(const Report& report) {
  if (report.mistake == nullptr) return "";
  return fmt::format("It {} as if {} This is the known mistake `{}`.",
                     report.mistake->is_too_large != nullptr ? "fails on large numbers" : "answers",
                     report.mistake->sentence, report.mistake->name);
}

std::string score_in_words(const Report& report) {
  if (!report.score() || report.is_of_one_query) return "";
  return fmt::format("Score: {} of 100.", *report.score());
}

std::string smallest_in_words(const Report& report) {
  if (!report.smallest || report.is_of_one_query) return "No other query was tried.";
  const FailedQuery& smallest = *report.smallest;
  if (!smallest.fails_alone) return "This is the first failure that was seen.";
  const std::string_view title = smallest.proven_minimal       ? "query that fails"
                                 : report.is_smallest_own_case ? "of your cases that fails"
                                                               : "failing query that was found";
  if (smallest.query == report.lesson->failure.query)
    return fmt::format("The one at the top is the smallest {}.", title);
  return fmt::format("The smallest {} is {}: {}.", title, query_in_words(smallest.query),
                     smallest.got ? ending_in_brief(smallest) : "it " + deed_of(smallest));
}

std::string failure_of_kind(std::size_t rule, const Report& report) {
  const Scorecard& card = *report.rules;
  const FailedQuery& failure = *card[rule].failure;
  // Errors on one line differ mostly in their numbers.
  const auto has_same_crash = [&](const FailedQuery& other) {
    return other.ruling.verdict == Verdict::crash && other.ruling.line == failure.ruling.line &&
           (failure.ruling.line != 0 || ending_in_brief(other) == ending_in_brief(failure));
  };
  bool is_repeated = rule != report.lesson->rule && has_same_crash(report.lesson->failure);
  for (std::size_t earlier = 0; earlier < rule; ++earlier)
    is_repeated = is_repeated || (card[earlier].failure && has_same_crash(*card[earlier].failure));
  if (failure.ruling.verdict != Verdict::crash || !is_repeated) return ending_in_brief(failure);
  return failure.ruling.line == 0 ? "it crashes in the same way"
                                  : fmt::format("it crashes on line {} too", failure.ruling.line);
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
  if (report.smallest) rename(report.smallest->ruling);
  for (std::size_t rule = 0; report.rules && rule < walk_rules.size(); ++rule) {
    if (auto& failure = (*report.rules)[rule].failure) rename(failure->ruling);
  }
}

std::string report_in_brief(const Report& report) {
  if (report.ruling.verdict == Verdict::accepted)
    return printable(
        joined({counted(report.cases, "query", "queries"), joined(report.notes, "; ")}, "; "));
  if (!report.lesson) return printable(ruling_in_brief(report.ruling));
  const FailedQuery& failure = report.lesson->failure;
  std::string detail =
      fmt::format("{}, {}{}", query_in_words(failure.query), ending_in_brief(failure),
                  failure.earlier.empty() ? "" : ", after earlier calls");
  if (report.mistake != nullptr) detail += fmt::format(" ({})", report.mistake->name);
  return printable(detail);
}

std::string report_in_full(const Report& report) {
  if (!report.lesson) return indented(message_of(report)) + paragraph(score_in_words(report));
  const std::string above = lesson_above_run(report) + '\n';
  const std::string below =
      failing_kinds(report) +
      paragraph(joined({smallest_in_words(report), score_in_words(report)}, "\n")) +
      section("Note", joined(report.notes, "\n"));
  const Result<Run, std::string>& run = report.lesson->run;
  if (!run && run.error().empty()) return above + below;
  if (!run) return above + printable(no_run_in_words(run.error())) + '\n' + below;
  if (report.is_of_one_query) return above + whole_run_in_words(*run) + below;
  const std::size_t taken = std::min(count_of(above + below, '\n'), most_lines_of_report - 1);
  return above + run_in_words(*run, most_lines_of_report - taken) + below;
}

}  // namespace minmoves
