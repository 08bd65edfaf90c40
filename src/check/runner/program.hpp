// A solution that is ready to run, in a scratch folder of its own.
#pragma once

#include "check/judge/batch.hpp"
#include "check/runner/compiler.hpp"
#include "check/runner/transcript.hpp"
#include "common/files/temporary.hpp"

namespace minmoves {

struct ProgramLimits {
  double timeout = 2;  // seconds a query
  std::size_t memory_mb = 512;
  bool sandbox = false;
  Paths allowed = {};  // what it may read in the sandbox, besides its own files
};

class Program {
 public:
  explicit Program(
      const ProgramLimits& limits, OnNote on_note = [](std::string_view) {});

  // One of these three comes first.
  Result<Build, Ruling> build(const Listing& listing, const Solution& solution);
  bool build_copy(const Build& copy,
                  const Solution& solution);  // in that one way; false if it fails
  void use_command(const std::string& command);

  // Runs a fresh process.
  Reply answer(const Batch& batch, const std::function<void()>& on_answer);

  // How long it has run in all. This is the judge's clock, so a busy machine changes no verdict.
  double seconds() const { return seconds_; }

  // Whether it reads the queries itself, and is not called by one of our drivers.
  bool is_whole_program() const { return launch_.channel == Channel::standard; }

 private:
  Compiler compiler_for(const Solution& solution) const;
  void link_data_files(const Solution& solution) const;
  void use_build(const Build& build, const Compiler& compiler, const Solution& solution);
  Ruling ruling_on_ending(const Outcome& outcome, const Transcript& transcript) const;
  std::optional<Ruling> outside_cause(const Outcome& outcome, std::string_view report) const;

  TemporaryFolder scratch_;
  ProgramLimits limits_;
  OnNote on_note_;
  Launch launch_;
  const Language* language_ = nullptr;  // null for a command
  std::optional<Diagnosis> diagnosis_;
  bool runs_itself_ = false;
  bool has_ever_answered_ = false;
  double seconds_ = 0;
};

}  // namespace minmoves
