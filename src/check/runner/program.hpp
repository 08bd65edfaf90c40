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
  // Its builds come from compile().
  Program(const ProgramLimits& limits, const Solution& solution, OnNote on_note);
  Program(const ProgramLimits& limits, const std::string& command);

  Compiler& compiler() { return *compiler_; }
  BuildOutcome compile(const Build& build);

  // In the place of compile(), where a job has called that on its copy of this object.
  void take_compiled(const Build& build);

  // Runs a fresh process of the latest build that compiled. `now` is the time on the batch's clock.
  Reply answer(const Batch& batch, double now, const std::function<void()>& on_answer);

 private:
  explicit Program(const ProgramLimits& limits);

  // Whether it reads the queries itself, and is not called by one of our drivers.
  bool is_whole_program() const { return launch_.channel == Channel::standard; }

  void link_data_files() const;
  Ruling ruling_on_ending(const Outcome& outcome, const Transcript& transcript) const;
  std::optional<Ruling> outside_cause(const Outcome& outcome, const Transcript& transcript,
                                      std::string_view report) const;

  // It is built in `build`, which it can only read. It starts in `work`, and `tmp` is its TMPDIR.
  TemporaryFolder scratch_;
  ProgramLimits limits_;
  Launch launch_;
  const Language* language_ = nullptr;  // null for a command
  const Solution* solution_ = nullptr;  // likewise
  std::optional<Compiler> compiler_;
  bool has_ever_answered_ = false;
};

}  // namespace minmoves
