#include "check/runner/program.hpp"

#include <fmt/format.h>

#include <cstring>

#include "check/discovery/folder_search.hpp"
#include "check/discovery/neighbours.hpp"
#include "check/runner/blame.hpp"
#include "check/runner/toolchain.hpp"
#include "common/files/folder.hpp"

namespace minmoves {
namespace {

// What the runtimes of unknown programs say.
constexpr std::string_view any_out_of_memory =
    "MemoryError|out of memory|out-of-memory|allocation-size-too-big|bad_alloc|"
    "memory allocation of";

// Whether the shell would only start one program. What stands in quotes does not matter.
bool is_one_program(std::string_view command) {
  std::string bare;
  while (!command.empty()) {
    bare += eat_while(command, [](char c) { return c != '"' && c != '\''; });
    if (!command.empty())
      command.remove_prefix(std::min(command.find(command[0], 1), command.size() - 1) + 1);
  }
  return replaced(bare, ">&", "").find_first_of(";&|(\n") == npos;
}

}  // namespace

Program::Program(const ProgramLimits& limits) : limits_(limits) {
  for (const char* name : {"build", "work", "tmp"}) create_directory(scratch_.path() / name);
  launch_ = {{}, {}, scratch_.path(), scratch_.path() / "build"};
  launch_.environment = {
      "TMPDIR=" + (scratch_.path() / "tmp").string(), "FORCE_COLOR", "CLICOLOR_FORCE",
      "CCACHE_DISABLE=1", "NO_COLOR=1", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1",
      "ASAN_OPTIONS=detect_leaks=0",
      // By default .NET maps a file larger than our limit allows, and wants sockets and ICU.
      "DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0",
      "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", fmt::format("MEMORY_MB={}", limits.memory_mb)};
  if (!limits.sandbox) {
    launch_.environment.push_back(choice_of_python());
    return;
  }
  launch_.sandbox = Sandbox{limits.allowed, {scratch_.path() / "work", scratch_.path() / "tmp"}};
  launch_.sandbox->readable.push_back(launch_.folder);
  // Node stops if it may not read its settings, and the list of users is closed too.
  launch_.environment.insert(launch_.environment.end(),
                             {"OPENSSL_CONF=/dev/null", "USER=solution", "LOGNAME=solution"});
  for (const char* name : {"HOME", "LANG", "CC", "CXX", "CONDA_PREFIX"}) {
    if (const char* const value = std::getenv(name))
      launch_.environment.push_back(fmt::format("{}={}", name, value));
  }
}

Program::Program(const ProgramLimits& limits, const std::string& command) : Program(limits) {
  // Only the first process may read its own folder of /proc, which .NET and the sanitizers need.
  // `env` takes the settings that may stand before the program, and then becomes it.
  const bool has_settings = contains(split(trimmed(command), ' ')[0], "=");
  const std::string in_place_of_shell = (has_settings ? "exec env " : "exec ") + command;
  launch_.arguments = {"/bin/sh", "-c", is_one_program(command) ? in_place_of_shell : command};
  launch_.folder = std::filesystem::current_path();
  launch_.channel = Channel::standard;
  launch_.environment.push_back("GOCACHE=" + (scratch_.path() / "work/go").string());
  if (launch_.sandbox) allow_command(launch_, command);
}

Program::Program(const ProgramLimits& limits, const Solution& solution, OnNote on_note)
    : Program(limits) {
  solution_ = &solution;
  language_ = solution.listing->language;
  if (launch_.sandbox) {
    allow_programs(launch_, language_->programs);
    for (const auto& path : own_paths_of(solution)) launch_.sandbox->readable.push_back(path);
  }
  compiler_.emplace(launch_, solution, std::move(on_note));
}

// A solution runs in a folder of ours, and should find the data beside it under their bare names.
void Program::link_data_files() const {
  namespace fs = std::filesystem;
  const Solution& solution = *solution_;
  if (solution.own_files.kind == OwnFiles::none) return;
  Paths readable = limits_.allowed;
  if (solution.own_files.kind == OwnFiles::all) readable.emplace_back(solution.own_files.folder);
  if (readable.empty()) return;
  std::error_code ignored;
  for (const fs::path& entry :
       fs::directory_iterator(fs::absolute(solution.path).parent_path(), ignored)) {
    const auto holds_it = [&](const fs::path& place) { return is_inside(entry, place); };
    if (!is_source_file(entry.string()) && std::any_of(readable.begin(), readable.end(), holds_it))
      fs::create_symlink(entry, launch_.folder / entry.filename(), ignored);
  }
}

BuildOutcome Program::compile(const Build& build) {
  BuildOutcome outcome = compiler_->compile(build);
  if (outcome) take_compiled(build);
  return outcome;
}

void Program::take_compiled(const Build& build) {
  launch_ = compiler_->launch_of(build, language_->run);
  launch_.folder = scratch_.path() / "work";
  launch_.channel = build.listing.entry ? Channel::apart : Channel::standard;
  link_data_files();
}

// Why a program ended, if we or its surroundings may be to blame.
std::optional<Ruling> Program::outside_cause(const Outcome& outcome, const Transcript& transcript,
                                             std::string_view report) const {
  if (has_ever_answered_ && outcome.succeeded() && is_whole_program())
    return std::nullopt;  // it answers one query a run
  if (auto ruling = ruling_on_limit(outcome)) return ruling;
  if (auto ruling = ruling_on_error_number(transcript.error_number(), launch_)) return ruling;
  if (auto ruling = ruling_on_disk(report, launch_)) return ruling;
  if (language_ != nullptr || has_ever_answered_ || outcome.kind != Outcome::exited)
    return std::nullopt;
  const bool is_missing = outcome.code == not_found_code || outcome.code == not_found_code - 1;
  const bool failed_to_start = outcome.code != 0 && !outcome.has_read_input && !report.empty();
  if (!is_missing && !failed_to_start) return std::nullopt;
  // The loader says the same of a library that it may not read as of one that is not there.
  const bool lacks_library = launch_.sandbox && contains(report, "loading shared libraries");
  return Ruling{Verdict::not_judged, "the command could not start",
                lacks_library ? "if the library is there, --allow FOLDER lets it read that" : ""};
}

Ruling Program::ruling_on_ending(const Outcome& outcome, const Transcript& transcript) const {
  if (outcome.kind == Outcome::out_of_time) return {Verdict::timeout};
  if (outcome.kind == Outcome::out_of_memory)
    return {Verdict::memory_limit, fmt::format("it used more than {} MB", limits_.memory_mb)};
  const std::string report =
      without_scratch(language_ != nullptr ? transcript.report() : outcome.errors, launch_);
  const auto with_report = [&](Ruling ruling) {
    ruling.quoted = language_ != nullptr ? report : first_and_last_lines(report, 15);
    if (ruling.advice.empty()) ruling.advice = hint_at_sandbox(report, launch_);
    return ruling;
  };
  if (const auto ruling = outside_cause(outcome, transcript, report)) return with_report(*ruling);
  if (const auto ruling = transcript.ruling()) return with_report(*ruling);
  if (reports_any(report, language_ != nullptr ? language_->out_of_memory : any_out_of_memory))
    return with_report({Verdict::memory_limit, "it ran out of memory"});
  if (outcome.kind == Outcome::killed) {
    return with_report({Verdict::crash, fmt::format("it was killed by signal {} ({})", outcome.code,
                                                    strsignal(outcome.code))});
  }
  return with_report(
      {Verdict::crash, fmt::format("it exited with code {} before it answered", outcome.code)});
}

Reply Program::answer(const Batch& batch, double now, const std::function<void()>& on_answer) {
  Launch launch = launch_;
  for (const Case& query : batch.queries) launch.input.append(to_line(query)) += '\n';
  Reply reply{.has_started = is_whole_program()};
  Transcript transcript(language_ != nullptr ? language_->report_starts : "");
  const auto take_answer = [&](std::string_view text, double seconds) {
    const bool is_expected =
        batch.expected.empty() || reads_as(text, batch.expected[reply.answers.size()]);
    reply.answers.emplace_back(text);
    on_answer();
    return is_expected && reply.answers.size() < batch.queries.size() &&
                   now + seconds < batch.deadline.soft
               ? Heard::answer
               : Heard::enough;
  };
  const auto on_line = [&](std::string_view line, double seconds) {
    if (is_whole_program())
      return trimmed(line).empty() ? Heard::chatter : take_answer(trimmed(line), seconds);
    const Transcript::Line kind = transcript.add(line);
    if (kind == Transcript::Line::answer) return take_answer(transcript.last_answer(), seconds);
    if (kind == Transcript::Line::mark)
      return transcript.marks().size() < batch.most_marks ? Heard::answer : Heard::enough;
    reply.has_started = reply.has_started || kind == Transcript::Line::ready;
    return kind == Transcript::Line::ready ? Heard::answer : Heard::chatter;
  };
  const double first_line = batch.start_seconds + (is_whole_program() ? batch.query_seconds : 0);
  const Outcome outcome =
      execute(launch,
              {first_line, batch.query_seconds, static_cast<double>(limits_.memory_mb),
               max_threads_of_a_solution, batch.deadline.hard - now},
              on_line);
  reply.seconds = outcome.seconds;

  for (std::string_view rest = is_whole_program() ? outcome.errors : outcome.unfinished_line;
       !rest.empty();)
    transcript.add(eat_line(rest));
  reply.printed = transcript.printed(!is_whole_program() && outcome.kind == Outcome::stopped);
  reply.marks = transcript.marks();
  has_ever_answered_ = has_ever_answered_ || !reply.answers.empty();
  if (outcome.kind != Outcome::stopped && outcome.kind != Outcome::abandoned)
    reply.ending = ruling_on_ending(outcome, transcript);

  const bool ignores_queries =
      language_ != nullptr && is_whole_program() && !outcome.has_read_input &&
      !transcript.ruling() && (outcome.kind == Outcome::stopped || outcome.kind == Outcome::exited);
  if (ignores_queries)
    return {{},
            no_attempt("it has no function minMoves, and reads no query from its standard input")};
  return reply;
}

}  // namespace minmoves
