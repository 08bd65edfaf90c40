#include <fmt/core.h>

#include <map>

#include "big/word.hpp"
#include "cli/report.hpp"
#include "cli/terminal.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "io/paths.hpp"
#include "judge/judge.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

std::vector<Solution> solutions_at(const std::string& path) {
  std::vector<Solution> solutions;
  for (const std::string& file : files_under(path)) {
    const auto unreadable = [&](const FileError& error) {
      solutions.push_back({file, file, nullptr, {}, error.what()});
    };
    const auto pass_over = [&] {
      note(located(file, 0, "note: passed over, as it holds no solution"));
    };
    try {
      Input input(file);
      const std::string_view text = input.rest();
      if (file != path && !may_hold_solutions(file, text)) {
        pass_over();
        continue;
      }
      for (Solution& solution : solutions_in(file, text)) solutions.push_back(std::move(solution));
    } catch (const BinaryFile& error) {
      file == path ? unreadable(error) : pass_over();
    } catch (const FileError& error) {
      unreadable(error);
    }
  }
  if (solutions.empty()) {
    solutions.push_back({path, path, nullptr, {}, "the folder holds no solution"});
  }
  return solutions;
}

struct OwnCases {
  std::vector<Case> cases;
  std::vector<std::string> notes;
  std::size_t unreadable = 0;
};

// Solutions are held to the true answers, so that a wrong claim cannot reject a right solution.
OwnCases read_own_cases(const std::string& path, Want want) {
  OwnCases own;
  const auto take = [&](const std::string& file, const Row& row) {
    const auto remark = [&](const std::string& text) {
      own.notes.push_back(located(file, row.line, text));
    };
    if (!row.query) {
      ++own.unreadable;
      return remark("unreadable: " + row.query.cause());
    }
    if (!allowed(*row.query)) {
      return remark("note: not tried, as it is outside the statement's constraints");
    }
    own.cases.push_back(*in_words(row.query->start, row.query->target));
    const std::int64_t answer = true_answer(own.cases.back());
    if (row.claimed && *row.claimed != answer) {
      remark(fmt::format("note: the expected answer is wrong; the true one, {}, is used", answer));
    }
  };
  PathReader{want, take, [](const std::string&, std::string_view) {}}.read(path);
  return own;
}

OwnCases own_cases(const std::string& path) {
  OwnCases own = read_own_cases(path, Want::claims);
  // One number to a line may come in fives or in fours. The right reading finds fewer faults.
  if (std::error_code ignored;
      !own.notes.empty() && std::filesystem::is_regular_file(path, ignored)) {
    OwnCases bare = read_own_cases(path, Want::queries);
    if (bare.unreadable == 0 && bare.cases.size() > own.cases.size() &&
        bare.notes.size() < own.notes.size()) {
      own = std::move(bare);
    }
  }
  for (const std::string& text : own.notes) note(text);
  if (own.cases.empty()) throw std::runtime_error(path + " holds no query to try");
  return own;
}

}  // namespace

int check_command(const Options& options) {
  if (options.arguments.empty() == options.command.empty()) {
    throw std::runtime_error(
        "check needs files or folders of solutions, or --command, but not both");
  }
  if (!(options.timeout > 0 && options.timeout <= 3600)) {
    throw std::runtime_error("--timeout takes seconds, above 0 and up to 3600");
  }
  std::optional<OwnCases> own;
  if (!options.tests.empty()) own = own_cases(options.tests);
  std::vector<Solution> solutions;
  if (!options.command.empty()) solutions.push_back({options.command, "", nullptr, {}, ""});
  for (const std::string& path : options.arguments) {
    for (Solution& solution : solutions_at(path)) solutions.push_back(std::move(solution));
  }
  std::size_t name_width = 0;
  for (const Solution& solution : solutions) {
    name_width = std::max(name_width, solution.name.size());
  }

  const Rules rules{options.timeout, options.memory, sandbox_works()};
  if (!rules.sandbox) {
    note(
        "minmoves: bubblewrap is missing or does not work here, so solutions run with your rights, "
        "without a sandbox");
  }
  Progress progress;
  std::string current;
  const auto on_progress = [&](std::string_view phase, std::size_t done, std::size_t total) {
    if (done == 0 || progress.due()) {
      progress.show(fmt::format("{:.30}: {}{}", current, phase,
                                total == 0 ? "" : fmt::format(" {}/{}", done, total)));
    }
  };
  const Judge judge(rules, options.seed, own ? std::optional(own->cases) : std::nullopt,
                    on_progress);

  std::map<Verdict, std::size_t> tally;
  for (const Solution& solution : solutions) {
    current = std::filesystem::path(solution.name).filename();
    const Report report = judge(solution);
    ++tally[report.verdict];
    Progress::clear();
    print(options.json            ? report_in_json(solution, report)
          : solutions.size() == 1 ? report_in_full(solution, report, options)
                                  : report_in_brief(solution, report, name_width));
  }
  const bool any_wrong =
      tally.size() > tally.count(Verdict::accepted) + tally.count(Verdict::not_judged);
  if (!options.json && solutions.size() > 1) {
    std::string summary;
    for (const auto& [verdict, count] : tally) {
      summary += fmt::format("{}{} {}", summary.empty() ? "" : ", ", count, name_of(verdict));
    }
    print(fmt::format("\n{} solutions: {}.{}\n", solutions.size(), summary,
                      any_wrong ? " Check one alone for its full report." : ""));
  }
  return any_wrong                                                             ? exit_found_wrong
         : tally.contains(Verdict::not_judged) || (own && own->unreadable > 0) ? exit_trouble
                                                                               : exit_done;
}

}  // namespace minmoves
