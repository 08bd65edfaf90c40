#include "cli/reproduction.hpp"

#include <fmt/format.h>

#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {

std::string reproduction(const FailedQuery& failure, const CheckOptions& options,
                         std::string name) {
  const bool was_piped = options.command.empty() && (name == "-" || name.starts_with("-:"));
  if (was_piped) name.replace(0, 1, "FILE");
  std::string arguments = options.no_sandbox ? "--no-sandbox " : "";
  for (const std::string& path : options.allowed) arguments += "--allow " + shell_word(path) + ' ';
  if (!options.field.empty()) arguments += "--field " + shell_word(options.field) + ' ';
  if (options.id) arguments += "--id " + shell_word(*options.id) + ' ';
  if (options.timeout != CheckOptions().timeout)
    arguments += fmt::format("--timeout {} ", options.timeout);
  if (options.memory_mb != CheckOptions().memory_mb)
    arguments += fmt::format("--memory {} ", options.memory_mb);
  if (!options.command.empty()) {
    arguments += "--command ";
  } else if (name.starts_with('-')) {
    arguments += "-- ";
  }
  arguments += shell_word(name);

  std::string calls;
  for (const Case& call : failure.earlier) calls += to_line(call) + "\\n";
  std::string command = fmt::format("minmoves check {} {}", arguments, to_line(failure.query));
  if (failure.earlier.size() > 100) {
    command = fmt::format("minmoves check --seed {} {}", options.seed, arguments);
  } else if (!calls.empty()) {
    command = fmt::format("printf '{}{}\\n' | minmoves check --tests - {}", calls,
                          to_line(failure.query), arguments);
  }
  return fmt::format("To reproduce{}:\n  {}\n",
                     was_piped ? ", save the code as a file, and name it for FILE" : "",
                     printable(command));
}

}  // namespace minmoves
