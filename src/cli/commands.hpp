// The commands. They return their exit code, or throw an error that means 2.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace minmoves {

inline constexpr int exit_done = 0;
inline constexpr int exit_found_wrong = 1;
inline constexpr int exit_trouble = 2;

// Each command reads the ones that main.cpp declares for it.
struct Options {
  std::vector<std::string> arguments;
  bool json = false;
  bool route = false;
  bool keep_going = false;
  std::string method = "walk";
  std::string format;
  std::string output;
  std::string command;
  std::string tests;
  double timeout = 2;
  std::uint64_t memory = 512;
  std::uint64_t seed = 1;
  std::uint64_t count = 0;    // 0 stands for the default
  std::uint64_t threads = 0;  // likewise
};

int answer_command(const Options& options);
int explain_command(const Options& options);
int draw_command(const Options& options);
int batch_command(const Options& options);
int audit_command(const Options& options);
int check_command(const Options& options);
int generate_command(const Options& options);

// The arguments, or standard input if there are none.
inline std::vector<std::string> paths_of(const Options& options) {
  return options.arguments.empty() ? std::vector<std::string>{"-"} : options.arguments;
}

}  // namespace minmoves
