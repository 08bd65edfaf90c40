#include "cli/reproduction.hpp"

#include <fmt/format.h>

#include "text/quoting.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

// A command that prints the text, on one line whatever the text holds.
std::string printing(std::string_view text) {
  std::string format;
  for (const char c : text) {
    const bool is_plain =
        c >= ' ' && c <= '~' && !contains("\\%'", {&c, 1}) && !(format.empty() && c == '-');
    format += is_plain    ? std::string(1, c)
              : c == '\n' ? "\\n"
                          : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return fmt::format("printf '{}'", format);
}

}  // namespace

std::string reproduction(const FailedQuery& failure, const CheckOptions& options,
                         const std::string& name, std::string_view piped_code) {
  std::string arguments = options.no_sandbox ? "--no-sandbox " : "";
  if (options.timeout != CheckOptions().timeout)
    arguments += fmt::format("--timeout {} ", options.timeout);
  if (options.memory_mb != CheckOptions().memory_mb)
    arguments += fmt::format("--memory {} ", options.memory_mb);
  if (!options.command.empty()) {
    arguments += "--command ";
  } else if (name.size() > 1 && name[0] == '-') {
    arguments += "-- ";
  }
  arguments += shell_word(name);
  const bool is_piped = !piped_code.empty();
  const std::string check = (is_piped ? printing(piped_code) + " | " : "") + "minmoves check";
  if (failure.earlier.size() > 100)
    return fmt::format("{} --seed {} {}", check, options.seed, arguments);

  std::string calls;
  for (const Case& call : failure.earlier) calls += to_line(call) + '\n';
  calls += to_line(failure.query) + '\n';
  // Where the code takes standard input, the queries come on another descriptor.
  if (is_piped)
    return fmt::format("{} | {{ {} --tests /dev/fd/3 {}; }} 3<&0", printing(calls), check,
                       arguments);
  return fmt::format("{} | {} --tests - {}", printing(calls), check, arguments);
}

}  // namespace minmoves
