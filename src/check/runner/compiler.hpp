// Building a solution, with its language's own toolchain.
#pragma once

#include "check/discovery/solution.hpp"
#include "check/judge/batch.hpp"
#include "check/languages/diagnosis.hpp"
#include "check/process/execute.hpp"
#include "check/runner/cache.hpp"

namespace minmoves {

// What the shell exits with if there is no such program. One less means that it cannot be executed.
inline constexpr int not_found_code = 127;

// Takes what the user should know of a long wait.
using OnNote = std::function<void(std::string_view)>;

class Compiler {
 public:
  // Works in the folder of `launch`.
  Compiler(Launch launch, const Solution& solution, OnNote on_note);

  std::set<BuildKind> kinds() const;

  BuildOutcome compile(const Build& build);

  // How long its builds have taken. Filling the cache does not count.
  double seconds() const { return seconds_; }

  // For all its builds together.
  void set_budget(double seconds) { budget_ = seconds; }

  // With the variables that the commands of its language read.
  Launch launch_of(const Build& build, std::string_view command) const;

 private:
  // `cached` is a folder of the cache that it may read.
  Outcome run_command(const Build& build, std::string_view command,
                      const std::vector<std::string>& variables = {},
                      const std::filesystem::path& cached = {});
  const Outcome& version_of(const Build& build);
  std::optional<CachedHeader> cached_header(const Build& build);
  Outcome compile_alone(const Build& build);
  std::string copy_helpers(const Listing& listing) const;
  BuildError error_of(const Build& build, const Outcome& outcome);

  Launch launch_;
  const Solution& solution_;
  OnNote on_note_;
  std::optional<Outcome> version_;  // once it was needed
  double seconds_ = 0;
  double budget_ = never;
};

// The text without the paths of our own folders.
std::string without_scratch(std::string_view text, const Launch& launch);

}  // namespace minmoves
