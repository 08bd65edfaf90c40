#include "runner/program.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

#include "files/embedded.hpp"
#include "runner/discovery.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

constexpr Limits compile_limits{25, 25, 4096};
constexpr int not_found_code = 127;  // the shell's; 126 means that it cannot be executed

// What the runtimes of unknown programs say.
constexpr std::string_view any_out_of_memory =
    "MemoryError|out of memory|out-of-memory|allocation-size-too-big|bad_alloc|"
    "memory allocation of";

bool succeeded(const Outcome& outcome) {
  return outcome.kind == Outcome::exited && outcome.code == 0;
}

// For what compilers keep between runs. Empty, if the user has no such place.
fs::path cache_folder() {
  const char* const cache_home = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  fs::path folder = cache_home != nullptr && *cache_home == '/' ? cache_home
                    : home != nullptr                           ? fs::path(home) / ".cache"
                                                                : "";
  std::error_code ignored;
  if (!folder.empty()) fs::create_directories(folder /= "minmoves", ignored);
  return access(folder.c_str(), W_OK) == 0 ? fs::absolute(folder) : fs::path();
}

Clock::time_point moment(Clock::time_point began, double seconds) {
  if (seconds == never) return Clock::time_point::max();
  return began +
         std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

}  // namespace

Program::Program(const RunLimits& limits) : limits_(limits) {
  launch_ = {{}, {}, scratch_.path(), scratch_.path(), limits.sandbox};
  launch_.environment = {
      "CCACHE_DISABLE=1", "NO_COLOR=1", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1",
      "ASAN_OPTIONS=detect_leaks=0",
      // By default .NET maps a file larger than our limit allows, and wants sockets and ICU.
      "DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0",
      "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"};
}

void Program::use_command(const std::string& command) {
  launch_.arguments = {"/bin/sh", "-c", command};
  launch_.folder = fs::current_path();
  launch_.channel = Channel::standard;
  launch_.environment.push_back("GOCACHE=" + (scratch_.path() / "go").string());
}

Result<void, Ruling> Program::build(const Draft& draft, const std::string& file) {
  const Language& language = *(language_ = draft.language);
  const Adapted adapted = adapt(draft);
  diagnosis_.emplace(draft, adapted, file);
  runs_itself_ = adapted.runs_itself;
  write_file(scratch_.path() / language.copy_name(), adapted.source);
  for (const std::string_view driver : split(language.drivers, ' ')) {
    write_file(scratch_.path() / driver, embedded(fmt::format("drivers/{}", driver)));
  }
  const auto set = [&](std::string_view name, const auto& value) {
    launch_.environment.push_back(fmt::format("{}={}", name, value));
  };
  set("MODE", draft.entry ? "call" : "program");
  set("OWNER", adapted.owner);
  set("ENTRY", draft.entry ? draft.entry->name : "");
  set("RUNS_ITSELF", adapted.runs_itself ? "yes" : "no");
  set("OLDER_DIALECT", draft.in_older_dialect ? "yes" : "no");
  set("MEMORY_MB", limits_.memory_mb);
  set("SOURCE_FOLDER", fs::absolute(file).parent_path().string());

  // The solution alone comes first, as on LeetCode: a file beside it might hide a standard name.
  Outcome outcome = run_compiler(language.compile, "");
  const auto may_retry = [&] {
    return outcome.kind == Outcome::exited && outcome.code != 0 && outcome.code != not_found_code;
  };
  const auto retry = [&](std::string_view command, const std::string& helpers) {
    if (Outcome next = run_compiler(command, helpers); succeeded(next)) outcome = std::move(next);
  };
  if (const std::string helpers = may_retry() ? copy_helpers(draft, file) : ""; !helpers.empty())
    retry(language.compile, helpers);
  if (may_retry() && !language.second_compile.empty()) retry(language.second_compile, "");
  if (!succeeded(outcome)) return failed(ruling_on_compiler(outcome));

  launch_.arguments = {"/bin/sh", "-c", std::string(language.run)};
  launch_.channel = draft.entry ? Channel::apart : Channel::standard;
  return {};
}

Outcome Program::run_compiler(std::string_view command, const std::string& helpers) const {
  Launch launch = launch_;
  launch.arguments = {"/bin/sh", "-c", std::string(command)};
  if (contains(command, "CACHE_FOLDER")) launch.cache = cache_folder();
  const fs::path cache = launch.cache.empty() ? scratch_.path() : launch.cache;
  // The patterns for errors are in English, with plain quotes.
  launch.environment.insert(launch.environment.end(),
                            {"CACHE_FOLDER=" + cache.string(), "HELPERS=" + helpers, "LC_ALL=C"});
  return run(launch, compile_limits);
}

// Returns the names of the copies.
std::string Program::copy_helpers(const Draft& draft, const fs::path& file) const {
  std::string names;
  if (!language_->helper_folder) return names;
  for (const auto& [name, helper] : helpers_beside(draft, file)) {
    write_file(scratch_.path() / *language_->helper_folder / name, adapt(helper).source);
    names += name + ' ';
  }
  return names;
}

Ruling Program::ruling_on_compiler(const Outcome& outcome) const {
  if (outcome.kind == Outcome::out_of_time) {
    return {Verdict::not_judged,
            fmt::format("compiling took more than {} s", compile_limits.line_seconds)};
  }
  if (outcome.kind == Outcome::out_of_memory) {
    return {Verdict::not_judged,
            fmt::format("compiling took more than {} MB", compile_limits.memory_mb)};
  }
  const std::string errors = replaced(outcome.errors, scratch_.path().string() + '/', "");
  if (outcome.code == not_found_code) {
    return {Verdict::not_judged,
            std::string(trimmed(fmt::format("the toolchain for {} is not installed: {}\n{}",
                                            language_->name, language_->toolchain, errors)))};
  }
  if (outcome.kind == Outcome::killed || contains(errors, "No space left on device")) {
    return {Verdict::not_judged, "the compiler could not finish\n" + in_users_terms(errors)};
  }
  const bool is_older =
      !language_->print_version.empty() &&
      is_older_toolchain(*language_, run_compiler(language_->print_version, "").errors);
  return diagnosis_->of_compile_errors(errors, is_older);
}

std::string Program::in_users_terms(std::string_view text) const {
  const std::string without_scratch = replaced(trimmed(text), scratch_.path().string() + '/', "");
  return first_and_last_lines(
      diagnosis_ ? diagnosis_->in_users_terms(without_scratch) : without_scratch, 15);
}

// Why a program ended, if we or its surroundings may be to blame.
std::optional<std::string> Program::outside_cause(const Outcome& outcome,
                                                  std::string_view report) const {
  if (has_ever_answered_ && succeeded(outcome)) return std::nullopt;  // it answers one query a run
  if (outcome.kind == Outcome::killed && outcome.code == SIGXFSZ) {
    return fmt::format("it met check's limit of {} MB on the size of a file", max_file_mb);
  }
  if (limits_.sandbox && contains_any(report, {"Read-only file system", "read-only file system",
                                               "Network is unreachable"})) {
    return "the sandbox lets it write only in $TMPDIR, and gives it no network; --no-sandbox lifts "
           "that";
  }
  if (!is_whole_program() || has_ever_answered_ || outcome.kind != Outcome::exited)
    return std::nullopt;
  const bool is_missing = outcome.code == not_found_code || outcome.code == not_found_code - 1;
  const bool failed_to_start = outcome.code != 0 && !outcome.has_read_input && !report.empty();
  if (language_ == nullptr && (is_missing || failed_to_start)) return "the command could not start";
  return std::nullopt;
}

Ruling Program::ruling_on_ending(const Outcome& outcome, const Transcript& transcript) const {
  if (outcome.kind == Outcome::out_of_time)
    return {Verdict::timeout, fmt::format("no answer came within {} s", limits_.timeout)};
  if (outcome.kind == Outcome::out_of_memory)
    return {Verdict::memory_limit, fmt::format("it used more than {} MB", limits_.memory_mb)};
  const std::string_view report = language_ != nullptr ? transcript.report() : outcome.errors;
  const auto with_report = [&](Verdict verdict, const std::string& summary) {
    return Ruling{verdict, std::string(trimmed(summary + '\n' + in_users_terms(report)))};
  };
  if (const auto cause = outside_cause(outcome, report))
    return with_report(Verdict::not_judged, *cause);
  if (transcript.verdict()) return with_report(*transcript.verdict(), "");
  if (reports_any(report, language_ != nullptr ? language_->out_of_memory : any_out_of_memory)) {
    return with_report(Verdict::memory_limit, "it ran out of memory");
  }
  if (outcome.kind == Outcome::killed) {
    return with_report(Verdict::crash, fmt::format("it was killed by signal {} ({})", outcome.code,
                                                   strsignal(outcome.code)));
  }
  return with_report(Verdict::crash,
                     fmt::format("it exited with code {} before it answered", outcome.code));
}

Reply Program::answer(const Batch& batch, Clock::time_point began,
                      const std::function<void()>& on_answer) {
  launch_.input.clear();
  for (const Case& query : batch.queries) launch_.input.append(to_line(query)) += '\n';
  Reply reply{.has_started = is_whole_program()};
  Transcript transcript(language_ != nullptr ? language_->report_starts : "");
  const Clock::time_point stop_after = moment(began, batch.deadline.soft);
  const auto take_answer = [&](std::string_view text) {
    const bool is_expected = is_answer(text, batch.expected[reply.answers.size()]);
    reply.answers.emplace_back(text);
    on_answer();
    return is_expected && reply.answers.size() < batch.queries.size() && Clock::now() < stop_after
               ? Heard::answer
               : Heard::enough;
  };
  const auto on_line = [&](std::string_view line) {
    if (is_whole_program())
      return trimmed(line).empty() ? Heard::chatter : take_answer(trimmed(line));
    const Transcript::Line kind = transcript.add(line);
    if (kind == Transcript::Line::answer) return take_answer(transcript.last_answer());
    reply.has_started = reply.has_started || kind == Transcript::Line::ready;
    return kind == Transcript::Line::ready ? Heard::answer : Heard::chatter;
  };
  const double first_line = batch.start_seconds + (is_whole_program() ? limits_.timeout : 0);
  const Outcome outcome = run(launch_,
                              {first_line, limits_.timeout, static_cast<double>(limits_.memory_mb),
                               moment(began, batch.deadline.hard)},
                              on_line);

  for (std::string_view rest = is_whole_program() ? outcome.errors : outcome.unfinished_line;
       !rest.empty();)
    transcript.add(eat_line(rest));
  reply.printed = transcript.printed(!is_whole_program() && outcome.kind == Outcome::stopped);
  has_ever_answered_ = has_ever_answered_ || !reply.answers.empty();
  if (outcome.kind != Outcome::stopped && outcome.kind != Outcome::abandoned)
    reply.ending = ruling_on_ending(outcome, transcript);

  const bool ignores_queries =
      language_ != nullptr && is_whole_program() && !outcome.has_read_input &&
      !transcript.verdict() &&
      (outcome.kind == Outcome::stopped || outcome.kind == Outcome::exited);
  if (ignores_queries)
    return {{},
            Ruling{Verdict::not_judged,
                   "it has no function minMoves, and reads no query from its standard input"}};
  if (!reply.has_started && reply.ending && reply.ending->verdict != Verdict::not_judged) {
    const bool hung = reply.ending->verdict == Verdict::timeout;
    if (hung && runs_itself_) reply.ending->verdict = Verdict::not_judged;
    const std::string why =
        hung ? fmt::format("it was not ready within {} s{}", first_line,
                           runs_itself_ ? "; its own input loop may never end" : "")
             : reply.ending->message;
    reply.ending->message = "while loading, before any query: " + why;
  }
  return reply;
}

}  // namespace minmoves
