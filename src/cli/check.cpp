#include <fmt/format.h>

#include <thread>

#include "check/discovery/neighbours.hpp"
#include "check/discovery/submissions.hpp"
#include "check/process/jobs.hpp"
#include "check/runner/runner.hpp"
#include "check/runner/toolchain.hpp"
#include "cli/scoreboard.hpp"
#include "cli/terminal.hpp"
#include "common/text/quoting.hpp"
#include "data/testdata/audit.hpp"
#include "data/testdata/data_files.hpp"

namespace minmoves {
namespace {

// Solutions are held to the true answers, so that a wrong claim cannot reject a right solution.
struct OwnCases : DataSink {
  OwnCases() : DataSink("check --tests - SOLUTION", false) {}

  void take(const Entry& entry) override {
    const std::optional<Case> query = allowed_case(entry);
    if (!query) {
      ++outside;
      return;
    }
    cases.push_back(*query);
    if (entry.claim && decimal(entry.wide_claim()) != std::to_string(true_answer(*query))) {
      take_note(entry.line, fmt::format("the expected answer is wrong; the true one, {}, is used",
                                        true_answer(*query)));
    }
  }

  void reject(const Error& error) override {
    ++unreadable;
    note(located(file, error.line, "unreadable: " + error.cause));
  }

  void take_note(std::size_t line, const std::string& text) override {
    note(located(file, line, "note: " + text));
  }

  std::string left_out() const {
    if (outside + unreadable == 0) return "";
    return fmt::format("{} left out: {} outside the constraints, {} unreadable",
                       counted(outside + unreadable, "of your cases was", "of your cases were"),
                       outside, unreadable);
  }

  std::vector<Case> cases;
  std::size_t outside = 0;
  std::size_t unreadable = 0;
};

// Takes the four numbers off the end of `check FILE SX SY TX TY`, if they are there.
Result<std::optional<Case>> query_after(Operands& paths) {
  const auto is_number = [](const std::string& word) {
    return !word.empty() && is_digit(word[word[0] == '-' ? 1 : 0]) &&
           word.find_first_not_of("0123456789eE+-*^_,.") == npos;
  };
  const auto first = std::find_if_not(paths.rbegin(), paths.rend(), is_number).base();
  const Operands numbers(first, paths.end());
  const auto is_file = [](const std::string& word) { return std::filesystem::exists(word); };
  if (std::all_of(numbers.begin(), numbers.end(), is_file)) return std::nullopt;
  paths.erase(first, paths.end());
  const auto query = query_of(numbers);
  if (!query) return failed(query.error());
  const auto& [start, target] = *query;
  if (allowed(*query)) {
    const auto word = [](const Number& number) {
      return static_cast<std::int64_t>(*to_word(number));
    };
    return Case{{word(start.x), word(start.y)}, {word(target.x), word(target.y)}};
  }
  return error(
      "check tries only queries within the constraints: 0 ≤ sx ≤ tx ≤ 10^9, and likewise y");
}

Result<ProgramLimits> limits_of(const CheckOptions& options) {
  ProgramLimits limits{options.timeout, options.memory_mb, !options.no_sandbox};
  for (const std::string& path : options.allowed) {
    std::error_code failure;
    limits.allowed.push_back(std::filesystem::canonical(path, failure));
    if (failure) return error(fmt::format("--allow {}: {}", path, failure.message()));
  }
  return limits;
}

Result<Discovery> solutions_to_judge(const CheckOptions& options, const Operands& paths,
                                     Unzipper& zips) {
  Discovery found;
  RecordOptions records{options.field, options.id, options.keep};
  if (!options.by.empty()) records.keep.push_back(options.by);
  if (!options.command.empty())
    found.solutions.push_back({options.command, "", error("it has no source")});
  for (const std::string& path : paths) {
    const std::size_t known = found.solutions.size();
    if (!options.each) {
      discover(path, records, zips, found);
    } else if (const auto done = discover_each(path, zips, found); !done) {
      return failed(done.error());
    }
    for (std::size_t i = known; options.by == "file" && i < found.solutions.size(); ++i) {
      found.solutions[i].kept.resize(records.keep.size());
      found.solutions[i].kept.back() = path;
    }
  }
  for (const std::string& text : found.errors) note(text);
  for (std::size_t i = 0; i < records.keep.size(); ++i) {
    const auto has_it = [&](const Solution& solution) {
      return i < solution.kept.size() && solution.kept[i];
    };
    if (std::any_of(found.solutions.begin(), found.solutions.end(), has_it)) continue;
    const std::string lack = "no record has a member " + excerpt(records.keep[i]);
    const bool is_of_by = i == options.keep.size();
    // Where no file could be read, its row says why.
    const bool has_code = std::any_of(found.solutions.begin(), found.solutions.end(),
                                      [](const Solution& s) { return s.listing.has_value(); });
    if (is_of_by && (has_code || !options.command.empty()))
      return error(fmt::format("--by: {}; --by file compares the files that you name", lack));
    note("minmoves: " + lack);
  }
  if (const auto& programs = found.programs_passed_over; !programs.empty()) {
    note(
        fmt::format("minmoves: passed over {} with no sign of this problem, such as {}; name one "
                    "to have it judged",
                    counted(programs.size(), "program", "programs"), programs[0]));
  }
  return found;
}

// Fails unless the sandbox can keep the solutions from each other, and from what lies beside them.
Result<> check_sandbox(const CheckOptions& options, const Operands& paths, const Discovery& found) {
  if (const Result<int> abi = landlock_abi(); !abi) {
    const bool may_be_own_code =
        !options.each && found.forms_read.empty() && found.solutions.size() == 1;
    return error(fmt::format("there is no sandbox for the code, since {}. {}", abi.error().cause,
                             may_be_own_code
                                 ? "If you trust the code, --no-sandbox runs it with your rights"
                                 : "Judge other people's code on a system that has Landlock"));
  }
  std::set<const Language*> languages;
  std::set<std::string> places(paths.begin(), paths.end());
  for (const Solution& solution : found.solutions) {
    if (solution.listing) languages.insert(solution.listing->language);
    places.insert(solution.own_files.folder);  // what comes from a zip lies elsewhere
  }
  // This also finds each toolchain once, for all jobs.
  Launch launch{
      .arguments = {}, .environment = {}, .scratch = {}, .folder = {}, .sandbox = Sandbox()};
  for (const Language* const language : languages) allow_programs(launch, language->programs);
  for (const std::string& place : places) {
    if (const auto folder = open_folder_around(place, *launch.sandbox)) {
      return error(fmt::format(
          "{} lies in {}, which every solution must be able to read; move it to another folder",
          place, folder->string()));
    }
  }
  return {};
}

int judge_all(const CheckOptions& options, const ProgramLimits& limits, const Discovery& found,
              const OwnCases& own, const OutputFolder* reports) {
  const std::vector<std::vector<std::size_t>> groups = groups_of_equals(found.solutions);
  const std::size_t jobs = std::min<std::size_t>(
      groups.size(),
      options.jobs > 0 ? options.jobs : std::clamp(std::thread::hardware_concurrency(), 1U, 8U));

  Progress progress;
  std::string current;
  const auto on_progress = [&](std::string_view phase, std::size_t done, std::size_t total) {
    if (jobs == 1 && (done == 0 || progress.due()))
      progress.show(fmt::format("{:.30}: {}{}", current, phase,
                                total == 0 ? "" : fmt::format(" {}/{}", done, total)));
  };
  const Plan plan = own.cases.empty() ? standard_plan(options.seed)
                                      : Plan{{}, {}, {}, own.cases, options.tests.empty()};
  Scoreboard scoreboard(options, found, reports);
  const Runner runner{plan,
                      limits,
                      options.json ? Judge::Depth::with_positive_start : Judge::Depth::full_report,
                      scoreboard.shows_runs(),
                      on_progress,
                      [](std::string_view text) { note(fmt::format("minmoves: {}", text)); }};

  const auto judge = [&](std::size_t group) {
    const Solution& solution = found.solutions[groups[group].front()];
    current = std::filesystem::path(solution.name).filename();
    Report report =
        options.command.empty() ? runner.judge(solution) : runner.judge_command(options.command);
    report.notes.push_back(own.left_out());
    return scoreboard.entries_for(groups[group], report);
  };
  std::size_t judged = 0;
  do_jobs(groups.size(), jobs, judge,
          [&](std::size_t group, const std::optional<std::string>& entries) {
            const Report of_dead_job{
                {Verdict::not_judged, "the job that judged it died", "check it again"}};
            scoreboard.add(groups[group],
                           entries ? *entries : scoreboard.entries_for(groups[group], of_dead_job));
            judged += groups[group].size();
            if (jobs > 1)
              progress.show(fmt::format("judged {}/{}", judged, found.solutions.size()));
          });
  Progress::clear();
  return scoreboard.finish();
}

}  // namespace

Result<int> check_command(const CheckOptions& options, const Operands& operands) {
  Operands paths = operands;
  const auto query = query_after(paths);
  if (!query) return failed(query.error());
  if (*query && !options.tests.empty()) return error("give a query or --tests, but not both");
  if (paths.empty() == options.command.empty())
    return error("check needs files or folders of solutions, or --command, but not both");
  if (options.json && options.csv) return error("choose --json or --csv, but not both");
  if (!(options.timeout > 0 && options.timeout <= 3600))
    return error("--timeout takes seconds, above 0 and up to 3600");
  const auto limits = limits_of(options);
  if (!limits) return failed(limits.error());
  OwnCases own;
  if (*query) own.cases = {**query};
  if (!options.tests.empty()) read_test_data(options.tests, own);
  if (!options.tests.empty() && own.cases.empty())
    return error(joined({options.tests + " holds no query to try", own.left_out()}, "; "));
  std::optional<OutputFolder> reports;
  if (!options.reports.empty()) {
    const auto vacant = vacant_folder(options.reports);
    if (!vacant) return failed(vacant.error());
    reports.emplace(*vacant);
  }
  Unzipper zips;
  const auto found = solutions_to_judge(options, paths, zips);
  if (!found) return failed(found.error());
  if (const Result<> safe = limits->sandbox ? check_sandbox(options, paths, *found) : Result<>();
      !safe)
    return failed(safe.error());
  const int code = judge_all(options, *limits, *found, own, reports ? &*reports : nullptr);
  if (reports) reports->commit();
  return code == exit_done && own.unreadable > 0 ? exit_trouble : code;
}

}  // namespace minmoves
