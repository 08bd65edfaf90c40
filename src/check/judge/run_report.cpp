#include "check/judge/run_report.hpp"

#include <fmt/format.h>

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

// "tx = 1, ty = 3".
std::string values_in_words(const RunStep& step) {
  std::vector<std::string> values;
  values.reserve(step.values.size());
  for (const auto& [name, value] : step.values) values.push_back(name + " = " + value);
  return joined(values, ", ");
}

}  // namespace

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

std::string run_in_words(const Result<Run, std::string>& run) {
  if (!run) return printable(no_run_in_words(run.error())) + '\n';
  std::size_t code_width = 0;
  std::size_t outcome_width = 0;
  for (const RunStep& step : run->steps) {
    const std::size_t code_size = indented_code(step).size();
    if (code_size <= widest_code) code_width = std::max(code_width, code_size);
    if (step.outcome.size() <= widest_outcome)
      outcome_width = std::max(outcome_width, step.outcome.size());
  }

  std::string text = fmt::format("What it did ({}):\n", values_are_shown);
  const auto add_line = [&](std::string_view line) {
    chop_while(line, is_space);
    if (!line.empty()) text += "  " + printable(line) + '\n';
  };
  for (std::size_t i = 0; i < run->steps.size(); ++i) {
    const RunStep& step = run->steps[i];
    add_line(remark_before(i, *run));
    std::string place = fmt::format("line {:<3} ", step.line);
    std::string code = indented_code(step);
    if (code.size() > code_width) {
      add_line(place + std::exchange(code, ""));
      place.assign(place.size(), ' ');
    }
    add_line(fmt::format("{}{:<{}}  {:<{}}  {}", place, code, code_width, step.outcome,
                         outcome_width, values_in_words(step)));
  }
  add_line(remark_before(run->steps.size(), *run));
  return text;
}

}  // namespace minmoves
