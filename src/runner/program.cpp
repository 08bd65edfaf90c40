#include "runner/program.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

#include "discovery/neighbours.hpp"
#include "files/embedded.hpp"
#include "text/quoting.hpp"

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

// For what compilers keep between runs. Empty, if the user has no such place with room in it.
fs::path cache_folder() {
  constexpr std::uintmax_t room_needed = 200 << 20;
  const auto folder_in = [](const char* variable) {
    const char* const value = std::getenv(variable);
    return fs::path(value != nullptr && *value == '/' ? value : "");
  };
  fs::path folder = folder_in("XDG_CACHE_HOME");
  if (folder.empty() && !folder_in("HOME").empty()) folder = folder_in("HOME") / ".cache";
  if (folder.empty()) return {};
  std::error_code ignored;
  fs::create_directories(folder /= "minmoves", ignored);
  const bool is_usable =
      access(folder.c_str(), W_OK) == 0 && fs::space(folder, ignored).available >= room_needed;
  return is_usable ? folder : fs::path();
}

constexpr std::string_view disk_is_full = "o space left on device|isk quota exceeded|ENOSPC";

}  // namespace

Program::Program(const RunLimits& limits) : limits_(limits) {
  launch_ = {{}, {}, scratch_.path(), scratch_.path(), limits.sandbox};
  launch_.environment = {
      "FORCE_COLOR", "CLICOLOR_FORCE", "CCACHE_DISABLE=1", "NO_COLOR=1", "PYTHONUTF8=1",
      "PYTHONDONTWRITEBYTECODE=1", "ASAN_OPTIONS=detect_leaks=0",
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
  // These change how a right solution runs, and LeetCode sets none of them.
  for (const char* name :
       {"NODE_OPTIONS", "PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONSAFEPATH", "PYTHONWARNINGS"})
    launch_.environment.emplace_back(name);
  set("MODE", draft.entry ? "call" : "program");
  set("OWNER", adapted.owner);
  set("ENTRY", draft.entry ? draft.entry->name : "");
  set("RUNS_ITSELF", adapted.runs_itself ? "yes" : "no");
  set("OLDER_DIALECT", draft.in_older_dialect ? "yes" : "no");
  set("MEMORY_MB", limits_.memory_mb);
  set("SOURCE_FILE", fs::absolute(file).string());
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
  if (!draft.objection.empty()) {
    const Ruling ruling = ruling_on_compiler(outcome);
    const bool has_bad_syntax = !succeeded(outcome) && ruling.verdict == Verdict::compile_error &&
                                diagnosis_->is_of_syntax(outcome.errors);
    return failed(has_bad_syntax ? ruling : Ruling{Verdict::not_judged, draft.objection});
  }
  if (!succeeded(outcome)) {
    Ruling ruling = ruling_on_compiler(outcome);
    // An error in our call of the solver is LeetCode's too, though the file compiles by itself.
    const bool is_in_its_code =
        ruling.verdict == Verdict::compile_error && diagnosis_->is_on_users_line(outcome.errors);
    if (is_in_its_code && compiles_alone(draft)) {
      ruling = {Verdict::not_judged,
                "it compiles as it stands, but not with what check adds to it\n" + ruling.message};
    }
    return failed(ruling);
  }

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

bool Program::compiles_alone(const Draft& draft) const {
  if (language_->compile_alone.empty()) return false;
  // Java wants a file to be named as its public class is.
  const auto& called = draft.entry ? draft.entry : draft.main;
  const std::string stem = called && !called->scopes.empty() ? called->scopes.front() : "solution";
  const std::string name = fmt::format("alone/{}.{}", stem, language_->extension);
  write_file(scratch_.path() / name, draft.source + '\n');
  return succeeded(run_compiler(
      fmt::format("export ALONE={}; {}", shell_word(name), language_->compile_alone), ""));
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
  if (outcome.kind == Outcome::killed || reports_any(errors, disk_is_full)) {
    return {Verdict::not_judged, "the compiler could not finish\n" + in_users_terms(errors)};
  }
  const std::string version =
      language_->print_version.empty() ? "" : run_compiler(language_->print_version, "").errors;
  return diagnosis_->of_compile_errors(errors, version_in(version));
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
  // Python, Node and Java catch the signal, and report an error in its place.
  const bool got_signal = outcome.kind == Outcome::killed && outcome.code == SIGXFSZ;
  if (got_signal || reports_any(report, "ile too large|EFBIG")) {
    return fmt::format("it met check's limit of {} MB on the size of a file", max_file_mb);
  }
  if (reports_any(report, disk_is_full)) return "the disk is full";
  if (limits_.sandbox && reports_any(report, "ead-only file system|Network is unreachable")) {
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

Reply Program::answer(const Batch& batch, const std::function<void()>& on_answer) {
  Launch launch = launch_;
  launch.environment.emplace_back(batch.is_traced ? "TRACED=yes" : "TRACED=no");
  for (const Case& query : batch.queries) launch.input.append(to_line(query)) += '\n';
  Reply reply{.has_started = is_whole_program()};
  Transcript transcript(language_ != nullptr ? language_->report_starts : "");
  const auto take_answer = [&](std::string_view text, double seconds) {
    const bool is_expected =
        batch.expected.empty() || reads_as(text, batch.expected[reply.answers.size()]);
    reply.answers.emplace_back(text);
    on_answer();
    return is_expected && reply.answers.size() < batch.queries.size() &&
                   seconds_ + seconds < batch.deadline.soft
               ? Heard::answer
               : Heard::enough;
  };
  const auto on_line = [&](std::string_view line, double seconds) {
    if (is_whole_program())
      return trimmed(line).empty() ? Heard::chatter : take_answer(trimmed(line), seconds);
    const Transcript::Line kind = transcript.add(line);
    if (kind == Transcript::Line::answer) return take_answer(transcript.last_answer(), seconds);
    reply.has_started = reply.has_started || kind == Transcript::Line::ready;
    return kind == Transcript::Line::ready ? Heard::answer : Heard::chatter;
  };
  const double first_line = batch.start_seconds + (is_whole_program() ? batch.query_seconds : 0);
  const Outcome outcome =
      run(launch,
          {first_line, batch.query_seconds, static_cast<double>(limits_.memory_mb),
           batch.deadline.hard - seconds_},
          on_line);
  seconds_ += outcome.seconds;

  for (std::string_view rest = is_whole_program() ? outcome.errors : outcome.unfinished_line;
       !rest.empty();)
    transcript.add(eat_line(rest));
  reply.printed = transcript.printed(!is_whole_program() && outcome.kind == Outcome::stopped);
  reply.steps = transcript.steps();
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
