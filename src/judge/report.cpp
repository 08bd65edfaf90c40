#include "judge/report.hpp"

#include <fmt/format.h>

#include "explain/explain.hpp"
#include "query/number.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

std::string failure_in_json(const std::optional<FailedQuery>& failure) {
  if (!failure) return "null";
  std::string got = "null";
  if (failure->got) {
    const auto number = parse_integer(*failure->got);
    got = number ? json_number(*number) : json_string(*failure->got);
  }
  return fmt::format(R"({{{},"expected":{},"got":{},"proven_minimal":{}}})",
                     json_members(widened(failure->query)), true_answer(failure->query), got,
                     failure->proven_minimal);
}

std::string indented(std::string_view text) {
  chop_while(text, is_space);
  std::string result;
  for (const std::string_view line : split(text, '\n')) {
    result += line.empty() ? "\n" : "  " + printable(line) + '\n';
  }
  return result;
}

std::string got_in_words(const FailedQuery& failure) {
  return failure.got ? printable(*failure.got)
                     : fmt::format("no answer ({})", name_of(failure.ruling.verdict));
}

std::string lesson_in_words(const Lesson& lesson) {
  if (lesson.sentence.empty()) return "";
  constexpr std::string_view margin = "\n             ";
  const std::string name = lesson.mistake != nullptr
                               ? fmt::format("mistake:   {}{}", lesson.mistake->name, margin)
                               : "observed:  ";
  return fmt::format("  {}{}{}See \"{}\" in docs/algorithm.md.\n", name,
                     replaced(wrapped(lesson.sentence, 80), "\n", margin), margin, lesson.section);
}

std::string true_answer_in_words(const Case& query) {
  constexpr std::size_t most_steps = 4;
  const Trace back = trace(widened(query));
  const std::string why =
      wrapped(fmt::format("Why {}: {}.", true_answer(query), reason(back.query, back.walk)), 96) +
      '\n';
  if (back.steps.size() > most_steps)
    return why + fmt::format("  minmoves explain {} shows each step.\n", to_line(query));
  return back.steps.empty() ? why : why + indented(table_in_text(back));
}

}  // namespace

std::string json_members(std::string_view solution, const Report& report) {
  const Mistake* const mistake = report.lesson.mistake;
  return fmt::format(
      R"("solution":{},"verdict":"{}","cases":{},"smallest":{},"smallest_positive":{},"message":{},"mistake":{},"printed":{})",
      json_string(solution), name_of(report.ruling.verdict), report.cases,
      failure_in_json(report.smallest), failure_in_json(report.smallest_positive),
      json_string(report.ruling.message), mistake != nullptr ? json_string(mistake->name) : "null",
      json_string(report.smallest ? first_and_last_lines(report.smallest->printed, 20) : ""));
}

std::string_view how_small(const FailedQuery& failure, const Report& report) {
  if (failure.proven_minimal) return "proven: every smaller one passes";
  if (!failure.fails_alone) return "the first one seen";
  return report.used_own_cases ? "the smallest of your cases"
                               : "the smallest found by shrinking; a smaller one may exist";
}

std::string report_in_brief(const Report& report) {
  const std::vector<std::string_view> lines = split(report.ruling.message, '\n');
  // A compiler's first line may only say which function it is in.
  const auto error = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
    return contains_any(line, {"error", "Error"});
  });
  const bool quotes_a_tool = is_against(report.ruling.verdict) && error != lines.end();
  std::string detail(quotes_a_tool ? *error : lines.front());
  if (report.ruling.verdict == Verdict::accepted) {
    detail = counted(report.cases, "query", "queries");
    for (std::size_t i = 1; i < lines.size(); ++i) detail += fmt::format("; {}", lines[i]);
  }
  if (const auto& failure = report.smallest) {
    detail =
        fmt::format("{}: expected {}, {}{}", to_line(failure->query), true_answer(failure->query),
                    failure->got ? "got " + *failure->got : detail,
                    failure->earlier.empty() ? "" : ", after earlier calls");
  }
  if (report.lesson.mistake != nullptr) detail += fmt::format(" ({})", report.lesson.mistake->name);
  return printable(detail);
}

std::string report_in_full(const Report& report) {
  if (!report.smallest) return indented(report.ruling.message);
  const FailedQuery& failure = *report.smallest;
  std::string text = fmt::format(
      "\nSmallest failing query ({}):\n  query:     {}\n  expected:  {}\n  got:       {}\n{}",
      how_small(failure, report), to_line(failure.query), true_answer(failure.query),
      got_in_words(failure), lesson_in_words(report.lesson));
  if (!report.ruling.message.empty())
    text += '\n' + indented(first_and_last_lines(report.ruling.message, 5));
  if (std::string_view printed = failure.printed; !trimmed(printed).empty()) {
    chop(printed, "\n");
    text += "\nIt printed:\n" + indented(first_and_last_lines(printed, 3));
  }
  text += '\n' + true_answer_in_words(failure.query);
  if (const auto& positive = report.smallest_positive) {
    text += fmt::format("\nSmallest with a positive start: {}: expected {}, got {}\n",
                        to_line(positive->query), true_answer(positive->query),
                        got_in_words(*positive));
  }
  return text;
}

}  // namespace minmoves
