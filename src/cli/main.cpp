// The command line, and the one place where an error becomes a message and an exit code.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <span>

#include "cases/suite.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "files/output.hpp"
#include "query/number.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

// Takes every spelling that a coordinate may have. CLI11's own reading takes 010 for 8.
void add_number(CLI::App& app, const std::string& name, std::uint64_t& value, std::uint64_t least,
                std::uint64_t most, const std::string& help) {
  const auto read = [=, &value](const std::string& text) {
    const auto number = parse_number(text);
    if (!number || *number < least || *number > most) {
      throw std::runtime_error(fmt::format("{} takes a whole number from {} to {}, not {}", name,
                                           least, most, excerpt(text)));
    }
    value = to_size(*number);
  };
  app.add_option_function<std::string>(name, read, help)->type_name("N");
}

void add_choice(CLI::App& app, const std::string& name, std::string& value,
                const std::vector<std::string>& choices, const std::string& help) {
  app.add_option(name, value, help + " (default " + choices.front() + ')')
      ->check(CLI::IsMember(choices).description(""))
      ->type_name(fmt::format("{{{}}}", fmt::join(choices, ",")));
}

void add_output(CLI::App& app, Options& options) {
  app.add_option("-o,--output", options.output, "Write here, not to standard output")
      ->type_name("PATH");
}

void add_seed(CLI::App& app, Options& options) {
  add_number(app, "--seed", options.seed, 0, UINT64_MAX, "Seed of the random cases (default 1)");
}

struct Command {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::string_view examples;
  void (*declare)(CLI::App&, Options&);
  int (*run)(const Options&);
};

// The first is what runs when no other is named.
constexpr Command commands[] = {
    {"", "SX SY TX TY", "Print the fewest moves from (SX, SY) to (TX, TY), or -1",
     "  minmoves 1 2 5 4\n  minmoves \"(1,2)\" \"(5,4)\" --route\n  minmoves explain 0 1 2 3\n  "
     "minmoves check solution.py\n  minmoves audit tests/\n",
     [](CLI::App& app, Options& options) {
       app.set_version_flag("--version", "minmoves " MINMOVES_VERSION, "Print the version");
       app.add_flag("--route", options.route, "Print the moves too: R adds max(x, y) to x, U to y");
       app.add_flag("--json", options.json, "Print one JSON object");
       add_choice(app, "--method", options.method, {"walk", "bfs"},
                  "Walk back, or search forwards");
     },
     answer_command},
    {"explain", "SX SY TX TY", "Show the walk back from the target, step by step",
     "  minmoves explain 1 2 5 4\n", [](CLI::App&, Options&) {}, explain_command},
    {"draw", "SX SY TX TY", "Draw a query as an SVG picture",
     "  minmoves draw 1 2 5 4 -o route.svg\n", add_output, draw_command},
    {"batch", "[FILE...]", "Answer every query in files or a pipe",
     "  minmoves batch queries.csv\n  echo 1 2 5 4 | minmoves batch --format jsonl\n",
     [](CLI::App& app, Options& options) {
       add_choice(app, "--format", options.format, {"plain", "csv", "jsonl"},
                  "Format of the answers");
       add_number(app, "--threads", options.threads, 1, 4096,
                  "Threads to use (default: all cores, up to 16)");
       app.add_flag("--keep-going", options.keep_going, "Report every bad row, and keep its place");
       add_output(app, options);
     },
     batch_command},
    {"audit", "PATH...", "Find the wrong expected answers in test data",
     "  minmoves audit test_solution.py\n  minmoves audit tests/ --json\n",
     [](CLI::App& app, Options& options) {
       app.add_flag("--json", options.json, "Print one JSON object for each claim");
     },
     audit_command},
    {"check", "SOLUTION...", "Judge solutions, and show the smallest query that breaks each",
     "  minmoves check solution.py\n  minmoves check editorial.md solutions/\n  minmoves check "
     "--command './a.out'\n",
     [](CLI::App& app, Options& options) {
       app.add_option("--command", options.command,
                      "Judge a program that answers lines of sx sy tx ty")
           ->type_name("CMD");
       app.add_option("--tests", options.tests, "Try only the cases in this file or folder")
           ->type_name("PATH");
       app.add_option("--timeout", options.timeout, "Time for one query (default 2)")
           ->type_name("SECONDS");
       add_number(app, "--memory", options.memory, 1, 1 << 20,
                  "Resident memory in MB (default 512)");
       add_seed(app, options);
       app.add_flag("--json", options.json, "Print one JSON object for each solution");
     },
     check_command},
    {"generate", "", "Write a test suite that wrong solutions do not pass",
     "  minmoves generate\n  minmoves generate --format kattis -o fewestmoves\n",
     [](CLI::App& app, Options& options) {
       add_choice(app, "--format", options.format, {"lines", "jsonl", "leetcode", "dir", "kattis"},
                  "Format of the suite");
       add_number(app, "--count", options.count, 1, Suite::max_size,
                  "Number of cases, strongest first (default 200)");
       add_seed(app, options);
       add_output(app, options);
     },
     generate_command},
};

std::string help_of(const Command& command, const CLI::App& app) {
  std::string text = fmt::format("Examples:\n{}\nUsage: {} [OPTIONS] {}", command.examples,
                                 app.get_name(), command.operands);
  text = fmt::format("{}\n{}.\n", trimmed(text), command.summary);
  CLI::Formatter formatter;
  formatter.column_width(26);
  text += formatter.make_groups(&app, CLI::AppFormatMode::Normal);
  if (!command.name.empty()) return text;
  text += "\nCommands:\n";
  for (const Command& other : std::span(commands).subspan(1)) {
    text += fmt::format("  {:<10}{}\n", other.name, other.summary);
  }
  return text +
         "\nEach command has its own --help.\nExit codes: 0 done; 1 audit or check found something "
         "wrong; 2 any other trouble.\n";
}

// What is left after the options. CLI11's own positional lists would split a name such as [a,b].
std::vector<std::string> operands_of(const CLI::App& app) {
  std::vector<std::string> words = app.remaining();
  const auto mark = std::find(words.begin(), words.end(), "--");
  for (const std::string& word : std::span(words.begin(), mark)) {
    if (word.size() > 1 && word[0] == '-' && !is_digit(word[1]) && word[1] != '>') {
      throw std::runtime_error(
          fmt::format("there is no option {}; see {} --help", excerpt(word), app.get_name()));
    }
  }
  if (mark != words.end()) words.erase(mark);
  return words;
}

void refuse_unknown_command(const std::vector<std::string>& operands) {
  if (operands.empty()) {
    throw std::runtime_error(
        "expected the 4 numbers sx sy tx ty, or a command; see minmoves --help");
  }
  const std::string& word = operands[0];
  const bool is_label = operands.size() > 1 && operands[1].starts_with('=');
  if (word.empty() || is_label || !std::all_of(word.begin(), word.end(), is_letter)) return;
  std::string names;
  for (const Command& command : std::span(commands).subspan(1)) {
    if (command.name == word) {
      throw std::runtime_error(fmt::format("the command {} must come before any option", word));
    }
    names += fmt::format("{}{}", names.empty() ? "" : ", ", command.name);
  }
  throw std::runtime_error(fmt::format("{} is not a number, and not a command; the commands are {}",
                                       excerpt(word), names));
}

int run_command(int argc, char** argv) {
  const auto* command =
      std::find_if(std::begin(commands) + 1, std::end(commands),
                   [&](const Command& c) { return argc > 1 && c.name == argv[1]; });
  const int skipped = command == std::end(commands) ? 0 : 1;
  if (skipped == 0) command = commands;

  Options options;
  CLI::App app("", std::string(trimmed(fmt::format("minmoves {}", command->name))));
  app.allow_extras();
  command->declare(app, options);
  try {
    app.parse(argc - skipped, argv + skipped);
  } catch (const CLI::CallForHelp&) {
    print(help_of(*command, app));
    return exit_done;
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return exit_done;
  }
  options.arguments = operands_of(app);
  if (skipped == 0) refuse_unknown_command(options.arguments);
  return command->run(options);
}

}  // namespace
}  // namespace minmoves

int main(int argc, char** argv) {
  using namespace minmoves;
  handle_interrupts();
  int code = exit_trouble;
  try {
    code = run_command(argc, argv);
  } catch (const Interrupted&) {
    // Everything is cleaned up by now.
  } catch (const std::bad_alloc&) {
    note("minmoves: out of memory");
  } catch (const std::exception& error) {
    note(std::string("minmoves: ") + error.what());
  }
  die_if_interrupted();
  return code;
}
