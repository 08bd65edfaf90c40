#include "judge/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "explain/explain.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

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

std::string got_in_words(const FailedQuery& failure) {
  return failure.got ? printable(*failure.got)
                     : fmt::format("no answer ({})", name_of(failure.ruling.verdict));
}

constexpr std::size_t screen_width = 100;

std::string with_margin(std::size_t margin, std::string_view text) {
  const std::string spaces(margin, ' ');
  return spaces + replaced(wrapped(text, screen_width - margin), "\n", '\n' + spaces) + '\n';
}

// Empty, if the mistake is null or is named in one of the rules.
std::string as_if(const Mistake* mistake, std::span<const RuleResult> rules) {
  const auto names_it = [&](const RuleResult& rule) { return rule.mistake == mistake; };
  if (mistake == nullptr || std::any_of(rules.begin(), rules.end(), names_it)) return "";
  return fmt::format("It answers as if {}", mistake->sentence);
}

std::string scorecard_in_words(const Scorecard& card) {
  constexpr std::size_t margin = 14;
  std::string text = fmt::format("Rules of the walk: {}.\n", score_in_words(card));
  for (std::size_t rule = 0; rule < card.size(); ++rule) {
    const std::optional<FailedQuery>& failure = card[rule].failure;
    if (!failure) continue;
    text += fmt::format("  ✗ {:<10}{}\n", walk_rules[rule], sentence_of(rule, failure->query));
    const std::string evidence = fmt::format("{}: {}. {}", to_line(failure->query),
                                             outcome_in_words(*failure), as_if_in_rule(rule, card));
    text += with_margin(margin, trimmed(evidence));
  }
  if (const auto held = rules_that_are(Standing::held, card); !held.empty())
    text += fmt::format("  ✓ {}, where no broken rule is needed\n", fmt::join(held, ", "));
  if (const auto untried = rules_that_are(Standing::untried, card); !untried.empty())
    text += fmt::format("  ? {}\n", fmt::join(untried, ", "));
  return text;
}

std::string steps_in_words(const SolverSteps& last) {
  constexpr std::size_t widest_code = 48;
  std::size_t width = 0;
  for (const SolverStep& step : last.steps)
    width = std::max(width, std::min(step.code.size(), widest_code));
  std::string text = fmt::format("Its last steps on {}:\n", to_line(last.query));
  for (const SolverStep& step : last.steps) {
    const std::string code = printable(step.code);
    const std::string shown = code.size() > width ? fmt::format("{:.{}}…", code, width - 1) : code;
    text +=
        fmt::format("  line {:<4}{:<{}}  → {}\n", step.line, shown, width, printable(step.effect));
  }
  return text;
}

// A compiler's first line may only say which function it is in, so its first error is taken.
std::string ruling_in_brief(const Ruling& ruling) {
  for (const std::string_view line : split(ruling.quoted, '\n')) {
    if (is_against(ruling.verdict) && contains_any(line, {"error", "Error"}))
      return std::string(line);
  }
  const std::string text = joined({cause_in_words(ruling), ruling.quoted}, "\n");
  return text.substr(0, text.find('\n'));
}

// The steps of a short walk are shown too, if the screen has room for them.
std::string true_answer_in_words(const Case& query, bool has_room) {
  constexpr std::size_t most_steps = 4;
  const Trace back = trace(widened(query));
  const std::string why =
      wrapped(fmt::format("Why {}: {}.", true_answer(query), reason(back.query, back.walk)), 96) +
      '\n';
  if (back.steps.size() > most_steps)
    return why + fmt::format("  minmoves explain {} shows each step.\n", to_line(query));
  return back.steps.empty() || !has_room ? why : why + indented(table_in_text(back));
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
  return fmt::format("{} of {} {}{}", held, card.size(), held == 1 ? "holds" : "hold",
                     untried == 0 ? "" : fmt::format(", and {} could not be tried", untried));
}

std::string outcome_in_words(const FailedQuery& failure) {
  return fmt::format("expected {}, got {}", true_answer(failure.query), got_in_words(failure));
}

std::string as_if_in_rule(std::size_t rule, const Scorecard& card) {
  return as_if(card[rule].mistake, std::span(card).first(rule));
}

std::string as_if_of_whole(const Report& report) {
  return as_if(report.mistake, report.rules.value_or(Scorecard()));
}

std::string_view how_small(const FailedQuery& failure, const Report& report) {
  if (failure.proven_minimal) return "proven: every smaller one passes";
  if (!failure.fails_alone) return "the first one seen";
  return report.is_smallest_own_case ? "the smallest of your cases"
                                     : "the smallest found; a smaller one may exist";
}

std::string cause_in_words(const Ruling& ruling) {
  return joined({ruling.cause, ruling.advice}, "; ");
}

std::string message_of(const Report& report) {
  return joined({cause_in_words(report.ruling), report.ruling.quoted, joined(report.notes, "\n")},
                "\n");
}

std::string report_in_brief(const Report& report) {
  std::string detail = ruling_in_brief(report.ruling);
  if (report.ruling.verdict == Verdict::accepted)
    detail = joined({counted(report.cases, "query", "queries"), joined(report.notes, "; ")}, "; ");
  if (const auto& failure = report.smallest) {
    detail =
        fmt::format("{}: expected {}, {}{}", to_line(failure->query), true_answer(failure->query),
                    failure->got ? "got " + *failure->got : detail,
                    failure->earlier.empty() ? "" : ", after earlier calls");
  }
  if (report.mistake != nullptr) detail += fmt::format(" ({})", report.mistake->name);
  return printable(detail);
}

std::string report_in_full(const Report& report) {
  if (!report.smallest) return indented(message_of(report));
  const FailedQuery& failure = *report.smallest;
  std::string text = fmt::format(
      "\nSmallest failing query ({}):\n  query:     {}\n  expected:  {}\n  got:       {}\n",
      how_small(failure, report), to_line(failure.query), true_answer(failure.query),
      got_in_words(failure));
  if (report.mistake != nullptr) text += fmt::format("  mistake:   {}\n", report.mistake->name);
  constexpr std::size_t margin = 13;
  if (const std::string sentence = as_if_of_whole(report); !sentence.empty())
    text += with_margin(margin, sentence);
  if (const std::string message = message_of(report); !message.empty())
    text += '\n' + indented(first_and_last_lines(message, 5));
  if (std::string_view printed = failure.printed; !trimmed(printed).empty()) {
    chop(printed, "\n");
    text += "\nIt printed:\n" + indented(first_and_last_lines(printed, 3));
  }
  const bool has_broken_rule =
      report.rules && !rules_that_are(Standing::broken, *report.rules).empty();
  text += '\n' + true_answer_in_words(failure.query, !has_broken_rule);
  if (has_broken_rule) text += '\n' + scorecard_in_words(*report.rules);
  if (report.last_steps) text += '\n' + steps_in_words(*report.last_steps);
  return text;
}

}  // namespace minmoves
