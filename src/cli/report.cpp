#include "cli/report.hpp"

#include <fmt/core.h>

#include "big/word.hpp"
#include "cli/terminal.hpp"
#include "explain/explain.hpp"
#include "io/format.hpp"
#include "query/number.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

std::string failure_in_json(const std::optional<Failure>& failure) {
  if (!failure) return "null";
  std::string got = "null";
  if (const auto& text = failure->fault.got) {
    const auto number = parse_claim(*text);
    got = number ? json_number(*number) : json_string(*text);
  }
  return fmt::format(R"({{{},"expected":{},"got":{},"proven_minimal":{}}})",
                     json_members(widened(failure->query)), true_answer(failure->query), got,
                     failure->proven_minimal);
}

std::string verdict_in_colour(Verdict verdict) {
  return coloured(name_of(verdict), verdict == Verdict::accepted     ? Colour::green
                                    : verdict == Verdict::not_judged ? Colour::yellow
                                                                     : Colour::red);
}

std::string indented(std::string_view text) {
  std::string result;
  for (const std::string_view line : split(trimmed(text), '\n')) {
    result += line.empty() ? "\n" : "  " + printable(line) + '\n';
  }
  return result;
}

std::string reproduction(const Solution& solution, const Failure& failure, const Options& options) {
  std::string calls;
  for (const Case& call : failure.earlier) calls += to_line(call) + "\\n";
  std::string flags;
  if (options.timeout != Options().timeout) flags += fmt::format("--timeout {} ", options.timeout);
  if (options.memory != Options().memory) flags += fmt::format("--memory {} ", options.memory);
  const std::string subject =
      solution.file.empty()
          ? "--command " + shell_word(solution.name)
          : (solution.file.starts_with('-') ? "-- " : "") + shell_word(solution.file);
  if (failure.earlier.size() > 100) {
    return fmt::format("minmoves check --seed {} {}{}", options.seed, flags, subject);
  }
  return fmt::format("printf '{}{}\\n' | minmoves check --tests - {}{}", calls,
                     to_line(failure.query), flags, subject);
}

std::string failure_in_full(std::string_view title, const Failure& failure,
                            const Options& options) {
  const std::string_view kind = failure.proven_minimal ? "proven: every smaller one passes"
                                : !failure.alone       ? "the first one seen"
                                : !options.tests.empty()
                                    ? "the smallest of your cases"
                                    : "the smallest found by shrinking; a smaller one may exist";
  return fmt::format("\n{} ({}):\n  query:     {}\n  expected:  {}\n  got:       {}\n\n{}", title,
                     kind, to_line(failure.query), true_answer(failure.query),
                     failure.fault.got
                         ? printable(*failure.fault.got)
                         : fmt::format("no answer ({})", name_of(failure.fault.verdict)),
                     indented(explain(trace(widened(failure.query)))));
}

}  // namespace

std::string report_in_json(const Solution& solution, const Report& report) {
  return fmt::format(
      R"({{"solution":{},"verdict":"{}","cases":{},"smallest":{},"smallest_positive":{},"message":{}}})"
      "\n",
      json_string(solution.name), name_of(report.verdict), report.cases,
      failure_in_json(report.smallest), failure_in_json(report.smallest_positive),
      json_string(report.message));
}

std::string report_in_brief(const Solution& solution, const Report& report,
                            std::size_t name_width) {
  const std::vector<std::string_view> lines = split(report.message, '\n');
  const auto error = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
    return contains_any(line, {"error", "Error"});
  });
  std::string detail(error == lines.end() ? lines.front() : *error);
  if (report.verdict == Verdict::accepted) {
    detail = counted(report.cases, "query", "queries") +
             (lines.size() > 1 ? fmt::format("; {}", lines.back()) : "");
  }
  if (const auto& failure = report.smallest) {
    detail =
        fmt::format("{}: expected {}, {}{}", to_line(failure->query), true_answer(failure->query),
                    failure->fault.got ? "got " + *failure->fault.got : detail,
                    failure->earlier.empty() ? "" : ", after earlier calls");
  }
  return fmt::format("{:<{}}  {}{:{}}{}\n", printable(solution.name), name_width,
                     verdict_in_colour(report.verdict), "", 15 - name_of(report.verdict).size(),
                     printable(detail));
}

std::string report_in_full(const Solution& solution, const Report& report, const Options& options) {
  std::string text =
      fmt::format("{}: {}\n", printable(solution.name), verdict_in_colour(report.verdict));
  if (!report.message.empty()) text += indented(report.message);
  if (!report.smallest) return text;
  text += failure_in_full("Smallest failing query", *report.smallest, options);
  if (report.smallest_positive) {
    text += failure_in_full("Smallest with a positive start", *report.smallest_positive, options);
  }
  return text + "\nTo reproduce:\n" + indented(reproduction(solution, *report.smallest, options));
}

}  // namespace minmoves
