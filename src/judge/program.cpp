#include "judge/program.hpp"

#include <fmt/core.h>

#include <cstring>

#include "files/embedded.hpp"
#include "query/number.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

constexpr Limits compile_limits{25, 25, 4096};

std::vector<std::string> environment(const std::filesystem::path& scratch) {
  return {
      // A leak is no fault, and freed memory must not count against the limit for long.
      "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=8:malloc_context_size=4:handle_abort=1:print_"
      "legend=0",
      "UBSAN_OPTIONS=print_stacktrace=0",
      "GOCACHE=" + (scratch / "go-cache").string(),
      "GO111MODULE=auto",
      "GOTOOLCHAIN=local",
      "CGO_ENABLED=0",
      "CCACHE_DISABLE=1",
      "PYTHONUTF8=1",
      "PYTHONDONTWRITEBYTECODE=1",
      "RUST_BACKTRACE=0",
      "NO_COLOR=1",
  };
}

bool is_answer(std::string_view line, std::int64_t answer) {
  if (line == std::to_string(answer)) return true;
  const auto number = parse_claim(line);
  return number && *number == answer;
}

// The solution may well be right, on a machine with another library or a newer Go.
bool lacks_library(std::string_view errors) {
  return contains_any(
      errors, {"ModuleNotFoundError", "Cannot find module", "is not in GOROOT", "is not in std",
               "cannot find package", "no required module", "cannot range over"});
}

bool has_hash_comment(const Solution& solution) {
  const auto lines = split(solution.draft.code, '\n');
  return is_one_of(solution.language->name, {"Java", "Go", "JavaScript"}) &&
         std::any_of(lines.begin(), lines.end(),
                     [](std::string_view line) { return trimmed(line).starts_with('#'); });
}

}  // namespace

Program::Program(const Solution& solution, const Rules& rules)
    : rules_(rules),
      launch_{{},
              environment(scratch_.path()),
              scratch_.path(),
              scratch_.path(),
              rules.sandbox,
              Channel::none,
              {}},
      users_name_(solution.file) {
  if (solution.language != nullptr) {
    compile(solution);
  } else {
    launch_.arguments = {"/bin/sh", "-c", solution.name};
    launch_.folder = std::filesystem::current_path();
  }
  launch_.channel = solution.draft.entry ? Channel::apart : Channel::standard;
}

void Program::compile(const Solution& solution) {
  const Language& language = *solution.language;
  Draft draft = solution.draft;
  language.adapt(draft);
  copy_name_ = fmt::format("solution.{}", language.extension);
  write_file(scratch_.path() / copy_name_, draft.source);
  write_file(scratch_.path() / language.driver,
             embedded(fmt::format("drivers/{}", language.driver)));

  const std::string owner = draft.entry.value_or(draft.main.value_or(Function{})).qualifier("$");
  const auto words = [&](std::string_view command) {
    std::vector<std::string> result;
    for (const std::string_view word : split(command, ' ')) {
      result.push_back(fmt::format(
          fmt::runtime(word), fmt::arg("memory", rules_.memory_mb),
          fmt::arg("mode", draft.entry ? "call" : "program"),
          fmt::arg("owner", owner.empty() ? "Solution" : owner.substr(0, owner.size() - 1))));
    }
    if (!result[0].starts_with("./") && !is_on_path(result[0])) {
      throw Fault{Verdict::not_judged,
                  fmt::format("{} needs {}, which is not installed; Debian's package is {}",
                              language.name, result[0], language.package)};
    }
    return result;
  };
  const auto succeeds = [](const Outcome& outcome) {
    return outcome.kind == Outcome::exited && outcome.code == 0;
  };

  launch_.arguments = words(language.compile);
  const Outcome first = run(launch_, compile_limits);
  if (first.kind == Outcome::out_of_time) {
    throw Fault{Verdict::compile_error,
                fmt::format("compiling took more than {} s", compile_limits.line_seconds)};
  }
  if (first.kind == Outcome::out_of_memory) {
    throw Fault{Verdict::compile_error,
                fmt::format("compiling took more than {} MB", compile_limits.memory_mb)};
  }
  launch_.arguments.emplace_back(language.second_try);
  if (!succeeds(first) &&
      (language.second_try.empty() || !succeeds(run(launch_, compile_limits)))) {
    std::string message = in_users_terms(first.errors);
    if (has_hash_comment(solution)) {
      message +=
          fmt::format("\nHint: # does not start a comment in {}; write // instead.", language.name);
    }
    const bool not_its_fault = lacks_library(message) || first.kind == Outcome::killed ||
                               contains(message, "No space left on device");
    throw Fault{not_its_fault ? Verdict::not_judged : Verdict::compile_error, message};
  }
  launch_.arguments = words(language.run);
}

std::string Program::in_users_terms(std::string_view text) const {
  // What follows the summary of AddressSanitizer is a map of its own memory.
  std::string result = replaced(trimmed(text.substr(0, text.find("Shadow bytes around"))),
                                scratch_.path().string() + '/', "");
  if (copy_name_.empty()) return result;
  return replaced(replaced(result, "./" + copy_name_, copy_name_), copy_name_, users_name_);
}

Fault Program::fault_of(const Outcome& outcome) const {
  const std::string errors = in_users_terms(outcome.errors);
  const auto fault = [&](Verdict verdict, const std::string& summary) {
    return Fault{verdict, errors.empty() ? summary : summary + '\n' + errors};
  };
  if (outcome.kind == Outcome::out_of_time) {
    return {Verdict::timeout, fmt::format("no answer came within {} s", rules_.timeout)};
  }
  if (outcome.kind == Outcome::out_of_memory) {
    return {Verdict::memory_limit, fmt::format("it used more than {} MB", rules_.memory_mb)};
  }
  if (contains_any(errors, {"MemoryError", "out of memory", "out-of-memory",
                            "allocation-size-too-big", "bad_alloc", "memory allocation of"})) {
    return fault(Verdict::memory_limit, "it ran out of memory");
  }
  if (lacks_library(errors)) {
    throw fault(Verdict::not_judged, "it needs a library that is not installed");
  }
  if (outcome.kind == Outcome::killed) {
    return fault(Verdict::crash, fmt::format("it was killed by signal {} ({})", outcome.code,
                                             strsignal(outcome.code)));
  }
  if (copy_name_.empty() &&
      (outcome.code == 126 || outcome.code == 127 || contains(errors, "can't open file"))) {
    throw fault(Verdict::not_judged, "the command cannot be run");
  }
  return fault(Verdict::crash,
               fmt::format("it exited with code {} before it answered", outcome.code));
}

Attempt Program::attempt(std::span<const Case> queries, const Deadlines& deadlines,
                         const std::function<void()>& on_pass) {
  launch_.input.clear();
  for (const Case& query : queries) launch_.input.append(to_line(query)) += '\n';
  Attempt result;
  bool loaded = !driven();  // a driver says "ready" first, or why it is not
  const auto began = Clock::now();
  const double first_line = driven() ? start_seconds_ : start_seconds_ + rules_.timeout;
  const Outcome outcome = run(
      launch_, {first_line, rules_.timeout, static_cast<double>(rules_.memory_mb), deadlines.hard},
      [&](std::string_view line) {
        line = trimmed(line);
        if (!loaded && line != "ready") throw Fault{Verdict::not_judged, std::string(line)};
        if (!std::exchange(loaded, true)) return true;
        if (!is_answer(line, true_answer(queries[result.passed]))) {
          result.fault = {Verdict::wrong_answer, "", std::string(line.substr(0, 200))};
          return false;
        }
        if (on_pass) on_pass();
        return ++result.passed < queries.size() && Clock::now() < deadlines.soft;
      });
  if (outcome.kind == Outcome::abandoned) throw Abandoned{};
  result.seconds = std::chrono::duration<double>(Clock::now() - began).count();
  if (outcome.kind == Outcome::stopped) {
    // One query shows how long a whole program takes to start.
    if (!driven() && queries.size() == 1) {
      start_seconds_ = std::min(start_seconds_, 0.25 + 3 * result.seconds);
    }
    return result;
  }
  result.fault = fault_of(outcome);
  result.pinned = driven();
  if (loaded) return result;
  const bool hung = result.fault->verdict == Verdict::timeout;
  throw Fault{
      result.fault->verdict,
      "while loading, before any query: " +
          (hung ? fmt::format("it was not ready within {} s", first_line) : result.fault->message)};
}

}  // namespace minmoves
