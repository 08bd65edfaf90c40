// The commands. Each returns its exit code, or an error that means 2.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/query/arithmetic.hpp"
#include "data/testdata/suite_files.hpp"

namespace minmoves {

inline constexpr int exit_done = 0;
inline constexpr int exit_found_wrong = 1;
inline constexpr int exit_trouble = 2;

// What is left of the command line after the options.
using Operands = std::vector<std::string>;

Result<Query<Number>> query_of(const Operands& words);

struct AnswerOptions {
  bool json = false;
  bool route = false;
  std::string method = "walk";
};
Result<int> answer_command(const AnswerOptions& options, const Operands& words);

Result<int> explain_command(const Operands& words);

struct DrawOptions {
  std::string output;
};
Result<int> draw_command(const DrawOptions& options, const Operands& words);

struct BatchOptions {
  std::string format = "plain";
  std::string output;
  std::uint64_t threads = 0;  // 0 stands for all cores
  bool keep_going = false;
};
Result<int> batch_command(const BatchOptions& options, const Operands& paths);

struct AuditOptions {
  bool json = false;
  bool strict = false;
};
Result<int> audit_command(const AuditOptions& options, const Operands& paths);

struct CheckOptions {
  std::string command;
  std::string tests;
  std::string field;
  std::optional<std::string> id;
  std::string by;
  std::string reports;
  std::vector<std::string> keep;
  std::vector<std::string> allowed;
  double timeout = 2;
  std::uint64_t memory_mb = 512;
  std::uint64_t seed = 1;
  std::uint64_t jobs = 0;  // 0 stands for one for each core, up to 8
  bool each = false;
  bool json = false;
  bool csv = false;
  bool no_sandbox = false;
};
Result<int> check_command(const CheckOptions& options, const Operands& operands);

Result<int> generate_command(const SuiteRequest& options, const Operands& none);

inline Operands or_standard_input(const Operands& paths) {
  return paths.empty() ? Operands{"-"} : paths;
}

}  // namespace minmoves
