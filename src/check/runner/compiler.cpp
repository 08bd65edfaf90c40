#include "check/runner/compiler.hpp"

#include <fmt/format.h>

#include "check/discovery/neighbours.hpp"
#include "check/runner/blame.hpp"
#include "common/files/embedded.hpp"
#include "common/files/temporary.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

constexpr Limits compile_limits{25, 25, 4096, 4096};
constexpr Limits precompile_limits{120, 120, 4096, 4096};

BuildError final_error(std::string cause, std::string_view advice = "",
                       std::string_view said = "") {
  return {.ruling = {Verdict::not_judged, std::move(cause), std::string(advice),
                     first_and_last_lines(trimmed(said), 15)},
          .is_final = true};
}

}  // namespace

std::string without_scratch(std::string_view text, const Launch& launch) {
  std::string short_text(without_blank_ends(text));
  for (const char* folder : {"build/", "work/", ""})
    short_text = replaced(short_text, (launch.scratch / folder).string(), "");
  return short_text;
}

Compiler::Compiler(Launch launch, const Solution& solution, OnNote on_note)
    : launch_(std::move(launch)), solution_(solution), on_note_(std::move(on_note)) {
  // These change how a right solution runs, and LeetCode sets none of them.
  for (const char* name :
       {"NODE_OPTIONS", "PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONSAFEPATH", "PYTHONWARNINGS"})
    launch_.environment.emplace_back(name);
  launch_.environment.emplace_back("HEADER");  // ours is set only for a build that uses it
}

std::set<BuildKind> Compiler::kinds() const {
  const Language& language = *solution_.listing->language;
  std::set<BuildKind> kinds;
  if (language.helper_folder && solution_.own_files.kind != OwnFiles::none)
    kinds.insert(BuildKind::with_helpers);
  if (!language.compile_bare.empty()) kinds.insert(BuildKind::bare);
  if (!language.compile_alone.empty()) kinds.insert(BuildKind::alone);
  return kinds;
}

Launch Compiler::launch_of(const Build& build, std::string_view command) const {
  Launch launch = launch_;
  launch.arguments = {"/bin/sh", "-c", std::string(command)};
  const auto set = [&](std::string_view name, std::string_view value) {
    launch.environment.push_back(fmt::format("{}={}", name, value));
  };
  const Listing& listing = build.listing;
  // To a solution with no files of its own, it seems to come from a folder with nothing in it.
  const fs::path file = solution_.own_files.kind == OwnFiles::none
                            ? launch.scratch / "nowhere" / "solution"
                            : fs::absolute(solution_.path);
  set("BUILD_FOLDER", launch_.folder.string());
  set("MODE", listing.entry ? "call" : "program");
  set("OWNER", build.adapted.owner);
  set("ENTRY", listing.entry ? listing.entry->name : "");
  set("RUNS_ITSELF", build.adapted.runs_itself ? "yes" : "no");
  set("OLDER_DIALECT", listing.in_older_dialect ? "yes" : "no");
  set("NOTEBOOK", listing.is_notebook ? "yes" : "no");
  set("SOURCE_FILE", file.string());
  set("SOURCE_FOLDER", file.parent_path().string());
  return launch;
}

Outcome Compiler::run_command(const Build& build, std::string_view command,
                              const std::vector<std::string>& variables, const fs::path& cached) {
  const Language& language = *build.listing.language;
  Launch launch = launch_of(build, command);
  fs::path cache = contains(command, "CACHE_FOLDER") ? cache_folder(language) : "";
  if (cache.empty()) cache = launch.folder / "cache";
  if (launch.sandbox) {
    // Only a script's tools may load code of the solution, such as its own copy of a compiler.
    launch.sandbox->may_change_modes = !language.is_script;
    launch.sandbox->writable.insert(launch.sandbox->writable.end(), {launch.folder, cache});
    launch.sandbox->readable.push_back(cached);
  }
  // The patterns for errors are in English, with plain quotes.
  launch.environment.insert(launch.environment.end(),
                            {"CACHE_FOLDER=" + cache.string(), "LC_ALL=C"});
  launch.environment.insert(launch.environment.end(), variables.begin(), variables.end());
  Limits limits = compile_limits;
  limits.abandon_after = budget_ - seconds_;
  Outcome outcome = execute(launch, limits);
  seconds_ += outcome.seconds;
  return outcome;
}

BuildOutcome Compiler::compile(const Build& build) {
  const Language& language = *build.listing.language;
  write_file(launch_.folder / language.judged_file(), build.adapted.source);
  for (const std::string_view driver : split(language.drivers, ' '))
    write_file(launch_.folder / "mm3609" / driver, embedded(fmt::format("drivers/{}", driver)));

  const std::string helpers =
      build.kind == BuildKind::with_helpers ? copy_helpers(build.listing) : "";
  if (build.kind == BuildKind::with_helpers && helpers.empty())
    return failed(final_error("no file beside it declares what it lacks"));
  const std::string_view command =
      build.kind == BuildKind::bare ? language.compile_bare : language.compile;
  const std::optional<CachedHeader> header = cached_header(build);
  if (header) {
    Outcome outcome =
        run_command(build, command, {"HELPERS=" + helpers, "HEADER=" + header->path().string()},
                    header->path().parent_path());
    if (outcome.succeeded()) return outcome.errors;
    // Messages must not depend on the cache.
    outcome.errors = replaced(outcome.errors, header->path().parent_path().string(), "./mm3609");
    const BuildError error = error_of(build, outcome);
    const bool has_compiler_crashed =
        contains_any(outcome.errors, {"internal compiler error", "PLEASE submit a bug"});
    const bool took_too_long =
        outcome.kind == Outcome::out_of_time || outcome.kind == Outcome::abandoned;
    if (took_too_long || (error.is_on_users_line && !has_compiler_crashed)) return failed(error);
  }
  const Outcome outcome = build.kind == BuildKind::alone
                              ? compile_alone(build)
                              : run_command(build, command, {"HELPERS=" + helpers});
  if (!outcome.succeeded()) return failed(error_of(build, outcome));
  if (header) header->discard();  // it was stale or broken
  return outcome.errors;
}

const Outcome& Compiler::version_of(const Build& build) {
  const std::string_view command = build.listing.language->print_version;
  if (!version_) version_ = command.empty() ? Outcome() : run_command(build, command);
  return *version_;
}

std::optional<CachedHeader> Compiler::cached_header(const Build& build) {
  const Language& language = *build.listing.language;
  const bool has_usual_header =
      build.kind == BuildKind::usual || build.kind == BuildKind::with_helpers;
  if (language.precompile.empty() || !has_usual_header || !version_of(build).succeeded())
    return std::nullopt;
  const CachedHeader header(language, version_of(build).errors);
  if (header.is_ready()) return header;
  header.make([&](const fs::path& precompiled) {
    on_note_(fmt::format("preparing the standard headers of {}, once; later checks will be quicker",
                         language.name));
    Launch launch = launch_;
    launch.arguments = {"/bin/sh", "-c", std::string(language.precompile)};
    if (launch.sandbox) launch.sandbox->writable.push_back(header.path().parent_path());
    launch.environment.insert(launch.environment.end(), {"HEADER=" + header.path().string(),
                                                         "PRECOMPILED=" + precompiled.string()});
    return execute(launch, precompile_limits).succeeded();
  });
  return header.is_ready() ? std::optional(header) : std::nullopt;
}

Outcome Compiler::compile_alone(const Build& build) {
  const Listing& listing = build.listing;
  // Java wants a file to be named as its public class is.
  const auto& called = listing.entry ? listing.entry : listing.main;
  const std::string stem = called && !called->scopes.empty() ? called->scopes.front() : "solution";
  const std::string name = fmt::format("alone/{}.{}", stem, listing.language->extension);
  write_file(launch_.folder / name, listing.source + '\n');
  return run_command(build, listing.language->compile_alone, {"ALONE=" + name});
}

// Returns the names of the copies.
std::string Compiler::copy_helpers(const Listing& listing) const {
  std::string names;
  for (const auto& [name, helper] : helpers_beside(listing, solution_)) {
    write_file(launch_.folder / *listing.language->helper_folder / name, adapt(helper).source);
    names += name + ' ';
  }
  return names;
}

BuildError Compiler::error_of(const Build& build, const Outcome& outcome) {
  const Language& language = *build.listing.language;
  if (outcome.kind == Outcome::out_of_time)
    return final_error(fmt::format("compiling took more than {} s", compile_limits.line_seconds));
  if (outcome.kind == Outcome::abandoned) return final_error("compiling it took too long");
  if (outcome.kind == Outcome::out_of_memory)
    return final_error(fmt::format("compiling took more than {} MB", compile_limits.memory_mb));
  const std::string errors = without_scratch(outcome.errors, launch_);
  if (outcome.code == not_found_code) {
    return final_error(fmt::format("the toolchain for {} is not installed", language.name),
                       language.toolchain, errors);
  }
  if (const auto full = ruling_on_disk(errors, launch_))
    return final_error(full->cause, full->advice, errors);
  // The shell that runs a compiler gives 128 more than the signal that ended it.
  if (outcome.kind != Outcome::exited || outcome.code > 128)
    return final_error("the compiler could not finish", "", errors);
  BuildError error = Diagnosis(build.listing, build.adapted, solution_.file)
                         .of_compile_errors(errors, version_in(version_of(build).errors));
  if (std::string hint = hint_at_sandbox(errors, launch_); !hint.empty())
    error.ruling.advice = std::move(hint);
  return error;
}

}  // namespace minmoves
