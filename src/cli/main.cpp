// The command line, and the one place where an error becomes a message and an exit code.
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <span>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "common/files/output.hpp"
#include "common/query/number.hpp"
#include "common/source/syntax.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// Takes every spelling that a coordinate may have. CLI11's own reading takes 010 for 8.
void add_number(CLI::App& app, const std::string& name, std::uint64_t& value, std::uint64_t least,
                std::uint64_t most, const std::string& help) {
  const auto to_digits = [=](std::string& text) {
    const auto word = to_word(parse_integer(text).value_or(-1));
    if (!word || *word < least || *word > most)
      return fmt::format("it takes a whole number from {} to {}, not {}", least, most,
                         excerpt(text));
    text = std::to_string(*word);
    return std::string();
  };
  app.add_option(name, value, help)->transform(CLI::Validator(to_digits, ""))->type_name("N");
}

void add_choice(CLI::App& app, const std::string& name, std::string& value,
                const std::vector<std::string>& choices, const std::string& help) {
  app.add_option(name, value, help + " (default " + value + ')')
      ->check(CLI::IsMember(choices))
      ->type_name(fmt::format("{{{}}}", fmt::join(choices, ",")));
}

void add_output(CLI::App& app, std::string& path) {
  app.add_option("-o,--output", path, "Write here, not to standard output")->type_name("PATH");
}

void add_seed(CLI::App& app, std::uint64_t& seed) {
  add_number(app, "--seed", seed, 0, UINT64_MAX, "Seed of the random cases (default 1)");
}

void declare(CLI::App& app, AnswerOptions& options) {
  app.set_version_flag("--version", "minmoves " MINMOVES_VERSION, "Print the version");
  app.add_flag("--route", options.route, "Print the moves too: R adds max(x, y) to x, U to y");
  app.add_flag("--json", options.json, "Print one JSON object");
  add_choice(app, "--method", options.method, {"walk", "bfs"}, "Walk back, or search forwards");
}

void declare(CLI::App& app, DrawOptions& options) { add_output(app, options.output); }

void declare(CLI::App& app, BatchOptions& options) {
  add_choice(app, "--format", options.format, {"plain", "csv", "jsonl"}, "Format of the answers");
  add_number(app, "--threads", options.threads, 1, 4096,
             "Threads to use (default: all cores, up to 16)");
  app.add_flag("--keep-going", options.keep_going, "Report every bad row, and keep its place");
  add_output(app, options.output);
}

void declare(CLI::App& app, AuditOptions& options) {
  app.add_flag("--json", options.json, "Print one JSON object for each claim");
  app.add_flag(
      "--strict", options.strict,
      "Exit with 1 also if a known mistake would pass, or an input is outside the constraints");
}

void declare(CLI::App& app, CheckOptions& options) {
  app.add_option("--command", options.command, "Judge a program that answers lines of sx sy tx ty")
      ->type_name("CMD");
  app.add_flag("--each", options.each, "Give each entry of the folder one row, as a submission");
  app.add_option("--field", options.field,
                 "The path to the answer in a record, as a.b.c, or a CSV's column")
      ->type_name("PATH");
  app.add_option_function<std::string>(
         "--id", [&](const std::string& text) { options.id = text; },
         "Take the records whose id contains this text")
      ->type_name("TEXT");
  app.add_option("--by", options.by,
                 "Give the share accepted for each value of this member, or for each file")
      ->type_name("NAME");
  app.add_option("--reports", options.reports,
                 "Write each row's full report to DIR/NAME/feedback.txt")
      ->type_name("DIR");
  app.add_option("--keep", options.keep, "Copy these members of each record to its rows")
      ->type_name("NAME,...")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--tests", options.tests, "Try only the cases in this file or folder")
      ->type_name("PATH");
  app.add_option("--timeout", options.timeout, "Time for one query (default 2)")
      ->type_name("SECONDS");
  add_number(app, "--memory", options.memory_mb, 1, 1 << 20, "Resident memory in MB (default 512)");
  add_seed(app, options.seed);
  add_number(app, "--jobs", options.jobs, 1, 256,
             "Solutions to judge at once (default: all cores, up to 8)");
  app.add_option_function<std::string>(
         "--allow", [&](const std::string& path) { options.allowed.push_back(path); },
         "Let solutions read this file or folder too; may be repeated")
      ->type_name("PATH")
      ->trigger_on_parse();
  app.add_flag("--no-sandbox", options.no_sandbox, "Run solutions with your rights");
  app.add_flag("--json", options.json, "Print one JSON object for each solution");
  app.add_flag("--csv", options.csv, "Print a header, and one row for each solution");
}

void declare(CLI::App& app, SuiteRequest& options) {
  add_choice(app, "--format", options.format, {"lines", "jsonl", "leetcode", "dir", "kattis"},
             "Format of the suite");
  add_number(app, "--count", options.count, 1, Suite::max_size,
             "Number of cases, strongest first (default 200)");
  add_seed(app, options.seed);
  add_output(app, options.output);
}

using Action = std::function<Result<int>(const Operands&)>;

// Declares a command's options, and returns what runs it with them once they are parsed.
template <class Options, Result<int> (*run)(const Options&, const Operands&)>
Action prepare(CLI::App& app) {
  const auto options = std::make_shared<Options>();
  declare(app, *options);
  return [options](const Operands& operands) { return run(*options, operands); };
}

struct Command {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::string_view examples;
  Action (*prepare)(CLI::App&);
};

// The first is what runs when no other is named.
constexpr Command commands[] = {
    {"", "SX SY TX TY", "Print the fewest moves from (SX, SY) to (TX, TY), or -1",
     "  minmoves 1 2 5 4\n"
     "  minmoves \"(1,2)\" \"(5,4)\" --route\n"
     "  minmoves explain 0 1 2 3\n"
     "  minmoves check solution.py\n"
     "  minmoves audit tests/\n",
     prepare<AnswerOptions, answer_command>},
    {"explain", "SX SY TX TY | -", "Show the walk back from the target, step by step",
     "  minmoves explain 1 2 5 4\n"
     "  minmoves explain - <example.txt\n",
     [](CLI::App&) { return Action(explain_command); }},
    {"draw", "SX SY TX TY | -", "Draw a query as an SVG picture",
     "  minmoves draw 1 2 5 4 -o route.svg\n", prepare<DrawOptions, draw_command>},
    {"batch", "[FILE...]", "Answer every query in files or a pipe",
     "  minmoves batch queries.csv\n"
     "  echo 1 2 5 4 | minmoves batch --format jsonl\n",
     prepare<BatchOptions, batch_command>},
    {"audit", "PATH...", "Find the wrong expected answers in test data, and its gaps",
     "  minmoves audit test_solution.py\n"
     "  minmoves audit tests/ --strict\n",
     prepare<AuditOptions, audit_command>},
    {"check", "SOLUTION... [SX SY TX TY]",
     "Judge solutions, and show the smallest query that breaks each",
     "  minmoves check solution.py\n"
     "  minmoves check solution.py 1 2 5 4\n"
     "  minmoves check editorial.md solutions/\n"
     "  minmoves check --each class.zip --csv --reports feedback\n"
     "  minmoves check samples.jsonl --by model\n"
     "  minmoves check --command './a.out'\n",
     prepare<CheckOptions, check_command>},
    {"generate", "", "Write a test suite that stops every known mistake",
     "  minmoves generate\n"
     "  minmoves generate --format kattis -o fewestmoves\n",
     prepare<SuiteRequest, generate_command>},
};

// Completion and the man page read this, so its layout is ours and not CLI11's, which changes.
std::string help_of(const Command& command, const CLI::App& app) {
  std::string text = fmt::format("Examples:\n{}\nUsage: {} [OPTIONS] {}", command.examples,
                                 app.get_name(), command.operands);
  text = fmt::format("{}\n{}.\n\nOptions:\n", trimmed(text), command.summary);
  for (const CLI::Option* option : app.get_options()) {
    const std::string letter =
        option->get_snames().empty() ? "" : '-' + option->get_snames()[0] + ',';
    const std::string type = option->get_expected_max() == 0 ? "" : option->get_type_name();
    const std::string usage =
        fmt::format("{}--{} {}", letter, option->get_lnames()[0], type.substr(0, type.find(':')));
    text +=
        fmt::format("  {:<24}{}{}\n", usage, usage.size() >= 24 ? "\n" + std::string(26, ' ') : "",
                    option->get_description());
  }
  if (!command.name.empty()) return text;
  text += "\nCommands:\n";
  for (const Command& other : std::span(commands).subspan(1))
    text += fmt::format("  {:<10}{}\n", other.name, other.summary);
  return text +
         "\nEach command has its own --help.\n"
         "Exit codes: 0 done; 1 audit or check found something wrong; 2 any other trouble.\n";
}

// What is left after the options. CLI11's own positional lists would split a name such as [a,b].
Result<Operands> operands_of(const CLI::App& app) {
  Operands words = app.remaining();
  const auto mark = std::find(words.begin(), words.end(), "--");
  for (const std::string& word : std::span(words.begin(), mark)) {
    const bool is_option =
        word.size() > 1 && word[0] == '-' && !is_digit(word[1]) && word[1] != '>' && word[1] != ' ';
    if (is_option)
      return error(
          fmt::format("there is no option {}; see {} --help", excerpt(word), app.get_name()));
  }
  if (mark != words.end()) words.erase(mark);
  return words;
}

// Without a command, the operands must look like a query.
Result<Operands> as_query(const Operands& operands) {
  if (operands.empty())
    return error("expected the 4 numbers sx sy tx ty, or a command; see minmoves --help");
  const std::string& word = operands[0];
  if (syntax_named(extension_of(word)) != nullptr)
    return error(fmt::format("to judge a solution, write: minmoves check {}", shell_word(word)));
  const bool opens_query = is_listed(folded(word), "from input example") ||
                           (operands.size() > 1 && operands[1].starts_with('='));
  if (word.empty() || opens_query || !std::all_of(word.begin(), word.end(), is_letter))
    return operands;
  std::vector<std::string_view> names;
  for (const Command& command : std::span(commands).subspan(1)) {
    if (command.name == word)
      return error(fmt::format("the command {} must come before any option", word));
    names.push_back(command.name);
  }
  return error(fmt::format("{} is not a number, and not a command; the commands are {}",
                           excerpt(word), fmt::join(names, ", ")));
}

Result<int> run_command(int argc, char** argv) {
  const auto is_named = [&](const Command& command) { return argc > 1 && command.name == argv[1]; };
  const auto* const named = std::find_if(std::begin(commands) + 1, std::end(commands), is_named);
  const int skipped = named == std::end(commands) ? 0 : 1;
  const Command& command = skipped == 0 ? commands[0] : *named;

  CLI::App app("", std::string(trimmed(fmt::format("minmoves {}", command.name))));
  app.allow_extras();
  const Action action = command.prepare(app);
  try {
    app.parse(argc - skipped, argv + skipped);
  } catch (const CLI::CallForHelp&) {
    print(help_of(command, app));
    return exit_done;
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return exit_done;
  } catch (const CLI::ParseError& bad_usage) {
    return error(bad_usage.what());
  }
  const auto operands = operands_of(app);
  return (skipped == 0 ? operands.and_then(as_query) : operands).and_then(action);
}

}  // namespace
}  // namespace minmoves

int main(int argc, char** argv) {
  using namespace minmoves;
  handle_interrupts();
  Result<int> code = exit_trouble;
  try {
    code = run_command(argc, argv);
  } catch (const Interrupted&) {
    // Everything is cleaned up by now.
  } catch (const std::bad_alloc&) {
    code = error("out of memory");
  } catch (const std::exception& fault) {
    code = error(fault.what());
  }
  if (!code) note("minmoves: " + code.error().cause);
  die_if_interrupted();
  return code.value_or(exit_trouble);
}
