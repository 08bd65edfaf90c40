#include <fmt/core.h>

#include <functional>

#include "big/word.hpp"
#include "cases/suite.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "io/format.hpp"
#include "testdata/kattis.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

std::string case_in_text(const NamedCase& named, std::string_view format) {
  const Case& q = named.query;
  if (format == "leetcode") return replaced(to_line(q), " ", "\n") + '\n';
  if (format != "jsonl") return fmt::format("{} {}\n", to_line(q), true_answer(q));
  return fmt::format(R"({{{},"family":"{}"}})"
                     "\n",
                     json_members(widened(q), route(q.start, q.target)), named.family);
}

void each_case(const Options& options, std::size_t count,
               const std::function<void(std::size_t, const NamedCase&)>& visit) {
  Suite suite(options.seed);
  Progress progress;
  const bool on_terminal = options.output.empty() && isatty(STDOUT_FILENO) != 0;
  for (std::size_t number = 1; number <= count; ++number) {
    visit(number, suite.next());
    if (!on_terminal && progress.due()) {
      progress.show(fmt::format("{} of {}", number, counted(count, "case", "cases")));
    }
  }
}

void write_folder(const Options& options, std::size_t count) {
  const bool kattis = options.format == "kattis";
  if (options.output.empty() || options.output == "-") {
    throw std::runtime_error("--format " + options.format + " writes a folder; name it with -o");
  }
  if (kattis && count < core_cases().size()) {
    note(fmt::format(
        "minmoves: with fewer than {} cases, a wrong submission of the package may pass",
        core_cases().size()));
  }
  const OutputFolder folder(options.output);
  if (kattis) write_kattis_package(folder, mixed(options.seed) + count);
  each_case(options, count, [&](std::size_t number, const NamedCase& named) {
    const std::string_view place = !kattis                     ? ""
                                   : named.family == "example" ? "data/sample/"
                                                               : "data/secret/";
    const std::string name =
        fmt::format("{}{:0{}}-{}", place, number, std::to_string(count).size(), named.family);
    folder.write(name + ".in", to_line(named.query) + '\n');
    folder.write(name + (kattis ? ".ans" : ".out"),
                 std::to_string(true_answer(named.query)) + '\n');
  });
  folder.commit();
}

}  // namespace

int generate_command(const Options& options) {
  if (!options.arguments.empty()) {
    throw std::runtime_error("generate takes only options, not " + excerpt(options.arguments[0]));
  }
  const std::size_t count = options.count == 0 ? Suite::default_size : options.count;
  if (is_one_of(options.format, {"dir", "kattis"})) {
    write_folder(options, count);
    return exit_done;
  }
  Output output(options.output);
  each_case(options, count, [&](std::size_t, const NamedCase& named) {
    output.write(case_in_text(named, options.format));
  });
  output.commit();
  return exit_done;
}

}  // namespace minmoves
