#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {

Result<int> generate_command(const SuiteRequest& options, const Operands& none) {
  if (!none.empty()) return error("generate takes only options, not " + excerpt(none[0]));
  Progress progress;
  const bool writes_to_terminal = options.output.empty() && isatty(STDOUT_FILENO) != 0;
  const auto show = [&](std::size_t number) {
    if (!writes_to_terminal && progress.due())
      progress.show(fmt::format("{} of {}", number, counted(options.count, "case", "cases")));
  };
  return write_suite(options, show).map([] { return exit_done; });
}

}  // namespace minmoves
