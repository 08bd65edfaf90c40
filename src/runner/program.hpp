// A solution that is ready to run, in a scratch folder of its own.
#pragma once

#include "discovery/solution.hpp"
#include "files/temporary.hpp"
#include "judge/batch.hpp"
#include "languages/diagnosis.hpp"
#include "process/run.hpp"
#include "runner/transcript.hpp"

namespace minmoves {

struct RunLimits {
  double timeout = 2;  // seconds a query
  std::size_t memory_mb = 512;
  bool sandbox = false;
};

class Program {
 public:
  explicit Program(const RunLimits& limits);

  // One of these two comes first. `file` is the user's, with its helpers beside it.
  Result<void, Ruling> build(const Draft& draft, const std::string& file);
  void use_command(const std::string& command);

  // Runs a fresh process.
  Reply answer(const Batch& batch, const std::function<void()>& on_answer);

  // How long it has run in all. This is the judge's clock, so a busy machine changes no verdict.
  double seconds() const { return seconds_; }

  // Whether it reads the queries itself, and is not called by one of our drivers.
  bool is_whole_program() const { return launch_.channel == Channel::standard; }
  bool can_be_traced() const {
    return language_ != nullptr && language_->can_be_traced && !is_whole_program();
  }

 private:
  Outcome run_compiler(std::string_view command, const std::string& helpers) const;
  bool compiles_alone(const Draft& draft) const;
  std::string copy_helpers(const Draft& draft, const std::filesystem::path& file) const;
  Ruling ruling_on_compiler(const Outcome& outcome) const;
  Ruling ruling_on_ending(const Outcome& outcome, const Transcript& transcript) const;
  std::optional<std::string> outside_cause(const Outcome& outcome, std::string_view report) const;
  std::string in_users_terms(std::string_view text) const;

  TemporaryFolder scratch_;
  RunLimits limits_;
  Launch launch_;
  const Language* language_ = nullptr;  // null for a command
  std::optional<Diagnosis> diagnosis_;
  bool runs_itself_ = false;
  bool has_ever_answered_ = false;
  double seconds_ = 0;
};

}  // namespace minmoves
