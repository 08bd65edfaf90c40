#include "check/judge/run_report.hpp"

#include <fmt/format.h>

#include <set>

#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// What is longer than these takes its own room, and does not widen its column.
constexpr std::size_t widest_code = 50;
constexpr std::size_t widest_outcome = 16;

constexpr std::size_t deepest_indentation = 8;

std::string indented_code(const RunStep& step) {
  return std::string(2 * std::min(step.depth, deepest_indentation), ' ') + step.code;
}

// Keeps the steps of these indexes.
Run with_only(Run run, const std::set<std::size_t>& indexes) {
  std::vector<RunStep> kept;
  std::size_t left_out = 0;
  for (std::size_t i = 0; i < run.steps.size(); ++i) {
    left_out += run.steps[i].left_out_before;
    if (indexes.contains(i)) {
      kept.emplace_back(std::move(run.steps[i])).left_out_before = std::exchange(left_out, 0);
    } else {
      ++left_out;
    }
  }
  run.steps = std::move(kept);
  return run;
}

std::string table_of(const Run& run, std::string_view heading) {
  std::size_t code_width = 0;
  std::size_t outcome_width = 0;
  for (const RunStep& step : run.steps) {
    const std::size_t code_size = indented_code(step).size();
    if (code_size <= widest_code) code_width = std::max(code_width, code_size);
    if (step.outcome.size() <= widest_outcome)
      outcome_width = std::max(outcome_width, step.outcome.size());
  }

  std::string text = fmt::format("{}:\n", heading);
  const auto add_line = [&](std::string_view line) {
    chop_while(line, is_space);
    if (!line.empty()) text += "  " + printable(line) + '\n';
  };
  for (std::size_t i = 0; i < run.steps.size(); ++i) {
    const RunStep& step = run.steps[i];
    add_line(remark_before(i, run));
    std::string place = fmt::format("line {:<3} ", step.line);
    std::string code = indented_code(step);
    if (code.size() > code_width) {
      add_line(place + std::exchange(code, ""));
      place.assign(place.size(), ' ');
    }
    add_line(fmt::format("{}{:<{}}  {:<{}}  {}", place, code, code_width, step.outcome,
                         outcome_width, values_in_words(step)));
  }
  add_line(remark_before(run.steps.size(), run));
  return text;
}

// From the parting round on. Where the path is the walk, the fault may be in any step.
bool is_shown_from_parting(const Run& run) { return run.path && !run.path->keeps_to_walk(); }

Run from_parting_on(const Run& run) {
  constexpr std::size_t last_steps = 3;
  std::set<std::size_t> indexes;
  for (std::size_t i = 0; i < run.steps.size(); ++i) {
    const bool is_last = i + std::max(last_steps, run.repeating) >= run.steps.size();
    if (run.steps[i].is_of_parting_round || (is_last && (!run.was_stopped || run.repeating > 0)))
      indexes.insert(i);
  }
  Run part = with_only(run, indexes);
  if (!part.steps.empty()) part.steps.front().left_out_before = 0;
  return part;
}

}  // namespace

std::string values_in_words(const RunStep& step) {
  std::vector<std::string> values;
  for (const auto& [name, value] : step.values) {
    std::string& text = values.emplace_back(name + " = ");
    for (const auto& [changed, old_value] : step.old_values) {
      if (changed == name) text += old_value + " → ";
    }
    text += value;
  }
  return joined(values, ", ");
}

Run shortened(Run run, std::size_t most_steps) {
  const std::size_t count = run.steps.size();
  std::set<std::size_t> indexes;
  const auto keep = [&](std::size_t index) {
    if (indexes.size() < most_steps) indexes.insert(index);
  };
  for (std::size_t i = count - std::min(count, most_steps / 4 + 1); i < count; ++i) keep(i);
  for (std::size_t i = 0; i < count; ++i) {
    if (run.steps[i].is_of_parting_round && indexes.size() < most_steps * 3 / 4) keep(i);
  }
  std::set<std::size_t> lines;
  for (std::size_t i = 0; i < count; ++i) {
    if (lines.insert(run.steps[i].line).second) keep(i);
  }
  for (std::size_t i = 0; i < count; ++i) keep(i);
  return with_only(std::move(run), indexes);
}

std::string remark_before(std::size_t index, const Run& run) {
  if (index < run.steps.size()) {
    const std::size_t count = run.steps[index].left_out_before;
    return count == 0 ? "" : fmt::format("… {} left out", counted(count, "step", "steps"));
  }
  if (run.repeating == 0)
    return run.was_stopped ? "… and it was still running when the recording ended" : "";
  return fmt::format("… and {} with the same values until the recording ended",
                     run.repeating == 1 ? "the last step repeated"
                                        : fmt::format("the last {} steps repeated", run.repeating));
}

std::string no_run_in_words(std::string_view why) {
  return fmt::format("Its run is not shown: {}.", why);
}

std::string whole_run_in_words(const Run& run) { return table_of(run, "What it did"); }

std::string run_in_words(const Run& run, std::size_t most_lines) {
  const bool is_part = is_shown_from_parting(run);
  const Run shown = is_part ? from_parting_on(run) : run;
  for (std::size_t steps = most_lines;; --steps) {
    std::string text =
        table_of(shortened(shown, steps),
                 is_part ? "The round in which they part, and its last steps" : "What it did");
    if (count_of(text, '\n') <= most_lines || steps <= 1) return text;
  }
}

}  // namespace minmoves
