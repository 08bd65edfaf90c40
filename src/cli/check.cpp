#include <fmt/format.h>

#include <map>

#include "cli/reproduction.hpp"
#include "cli/terminal.hpp"
#include "files/output.hpp"
#include "judge/report.hpp"
#include "runner/discovery.hpp"
#include "runner/runner.hpp"
#include "testdata/audit.hpp"
#include "testdata/data_files.hpp"
#include "text/quoting.hpp"

namespace minmoves {
namespace {

// Solutions are held to the true answers, so that a wrong claim cannot reject a right solution.
struct OwnCases : DataSink {
  void take(const Entry& entry) override {
    const std::optional<Case> query = allowed_case(entry);
    if (!query) {
      ++outside;
      return note(located(file, entry.line,
                          "note: not tried, as it is outside the statement's constraints"));
    }
    cases.push_back(*query);
    if (entry.claim && decimal(entry.wide_claim()) != std::to_string(true_answer(*query))) {
      note(located(file, entry.line,
                   fmt::format("note: the expected answer is wrong; the true one, {}, is used",
                               true_answer(*query))));
    }
  }

  void reject(const Error& error) override {
    ++unreadable;
    note(located(file, error.line, "unreadable: " + error.cause));
  }

  std::string left_out() const {
    if (outside + unreadable == 0) return "";
    return fmt::format("\n{} left out: {} outside the constraints, {} unreadable",
                       counted(outside + unreadable, "of your cases was", "of your cases were"),
                       outside, unreadable);
  }

  std::vector<Case> cases;
  std::size_t outside = 0;
  std::size_t unreadable = 0;
};

std::string verdict_in_colour(Verdict verdict) {
  return coloured(name_of(verdict), verdict == Verdict::accepted ? Colour::green
                                    : is_against(verdict)        ? Colour::red
                                                                 : Colour::yellow);
}

class Scoreboard {
 public:
  Scoreboard(const CheckOptions& options, const Discovery& found)
      : options_(options), found_(found) {
    for (const Solution& solution : found.solutions)
      name_width_ = std::max(name_width_, solution.name.size());
  }

  void add(const std::string& name, const std::string& file, const Report& report) {
    const Verdict verdict = report.ruling.verdict;
    ++tally_[verdict];
    Progress::clear();
    if (options_.json) return print('{' + json_members(name, report) + "}\n");
    if (found_.solutions.size() > 1) {
      return print(fmt::format("{:<{}}  {}{:{}}{}\n", printable(name), name_width_,
                               verdict_in_colour(verdict), "", 15 - name_of(verdict).size(),
                               report_in_brief(report)));
    }
    print(fmt::format("{}: {}\n{}", printable(name), verdict_in_colour(verdict),
                      report_in_full(report)));
    if (report.smallest)
      print("\nTo reproduce:\n  " +
            printable(reproduction(*report.smallest, options_, file, found_.piped_code)) + '\n');
  }

  int finish() const {
    const bool any_wrong = std::any_of(tally_.begin(), tally_.end(),
                                       [](const auto& row) { return is_against(row.first); });
    const std::size_t passed_over = found_.files_passed_over;
    std::string text = counted(found_.solutions.size(), "solution", "solutions");
    for (std::string_view separator = ": "; const auto& [verdict, count] : tally_) {
      text += fmt::format("{}{} {}", std::exchange(separator, ", "), count, name_of(verdict));
    }
    if (passed_over > 0)
      text += fmt::format("; {} passed over", counted(passed_over, "file", "files"));
    text +=
        any_wrong && found_.solutions.size() > 1 ? ". Check one alone for its full report." : ".";
    if (options_.json && passed_over > 0) note(text);
    if (!options_.json && (found_.solutions.size() > 1 || passed_over > 0))
      print('\n' + text + '\n');
    return any_wrong                              ? exit_found_wrong
           : tally_.contains(Verdict::not_judged) ? exit_trouble
                                                  : exit_done;
  }

 private:
  const CheckOptions& options_;
  const Discovery& found_;
  std::size_t name_width_ = 0;
  std::map<Verdict, std::size_t> tally_;
};

bool use_sandbox(const CheckOptions& options) {
  if (options.no_sandbox) return false;
  if (sandbox_works()) return true;
  note(
      "minmoves: bubblewrap is missing or does not work here, so solutions run with your rights, "
      "without a sandbox");
  return false;
}

}  // namespace

Result<int> check_command(const CheckOptions& options, const Operands& paths) {
  if (paths.empty() == options.command.empty())
    return error("check needs files or folders of solutions, or --command, but not both");
  if (!(options.timeout > 0 && options.timeout <= 3600))
    return error("--timeout takes seconds, above 0 and up to 3600");
  OwnCases own;
  if (!options.tests.empty()) read_test_data(options.tests, own);
  if (!options.tests.empty() && own.cases.empty())
    return error(options.tests + " holds no query to try");
  Discovery found;
  for (const std::string& path : paths) discover(path, found);
  if (const auto& programs = found.programs_passed_over; !programs.empty()) {
    note(
        fmt::format("minmoves: passed over {} with no sign of this problem, such as {}; name one "
                    "to have it judged",
                    counted(programs.size(), "program", "programs"), programs[0]));
  }

  Progress progress;
  std::string current = options.command;
  const auto on_progress = [&](std::string_view phase, std::size_t done, std::size_t total) {
    if (done == 0 || progress.due())
      progress.show(fmt::format("{:.30}: {}{}", current, phase,
                                total == 0 ? "" : fmt::format(" {}/{}", done, total)));
  };
  const Plan plan = own.cases.empty() ? standard_plan(options.seed) : Plan{{}, {}, {}, own.cases};
  const Runner runner{
      plan, {options.timeout, options.memory_mb, use_sandbox(options)}, on_progress};
  Scoreboard scoreboard(options, found);
  const auto add = [&](const std::string& name, const std::string& file, Report report) {
    report.ruling.message = trimmed(report.ruling.message + own.left_out());
    scoreboard.add(name, file, report);
  };
  if (!options.command.empty()) add(options.command, "", runner.judge_command(options.command));
  for (const Solution& solution : found.solutions) {
    current = std::filesystem::path(solution.name).filename();
    add(solution.name, solution.file, runner.judge(solution));
  }
  const int code = scoreboard.finish();
  return code == exit_done && own.unreadable > 0 ? exit_trouble : code;
}

}  // namespace minmoves
