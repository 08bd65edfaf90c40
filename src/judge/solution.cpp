#include "judge/solution.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "text/strings.hpp"

namespace minmoves {
namespace {

std::string extension_of(const std::string& file) {
  const std::string extension = std::filesystem::path(file).extension();
  return extension.empty() ? "" : extension.substr(1);
}

bool is_markdown(const std::string& file) {
  return is_one_of(folded(extension_of(file)), {"md", "markdown", "mdx"});
}

bool names_solver(std::string_view text) {
  return contains_any(text, {"minMoves", "min_moves", "MinMoves", "min-moves"});
}

bool is_foreign(std::string_view label) {
  return label == "c#" || label == "C#" ||
         is_one_of(folded(label),
                   {"cs",   "csharp", "dart",  "elixir", "erl",        "erlang",  "ex", "haskell",
                    "hs",   "kotlin", "kt",    "lua",    "php",        "racket",  "rb", "rkt",
                    "ruby", "scala",  "swift", "ts",     "typescript", "cangjie", "cj"});
}

// Editor plug-ins submit only what stands between their markers.
std::string between_markers(std::string_view text) {
  const std::size_t start = std::min(text.find("@lc code=start"), text.find("@lc code=begin"));
  if (start == npos) return std::string(text);
  const std::size_t begin = text.find('\n', start);
  const std::size_t marker = text.find("@lc code=end", begin);
  const std::size_t end = marker == npos ? text.size() : text.rfind('\n', marker);
  const auto lines_above =
      static_cast<std::size_t>(std::count(text.begin(), text.begin() + begin, '\n'));
  return std::string(lines_above, '\n').append(text.substr(begin, end - begin)) + '\n';
}

// `text` ends with a line break.
Solution examine(std::string name, const std::string& file, std::string_view label,
                 std::string_view text) {
  Solution solution{std::move(name), file, language_named(label), {}, {}};
  if (solution.language == nullptr && !is_foreign(label)) solution.language = language_of(text);
  if (solution.language == nullptr) {
    solution.obstacle = (is_foreign(label) ? excerpt(label) + " is not a language that check runs"
                                           : "its language is not one that check knows") +
                        "; use --command to judge any program";
    return solution;
  }
  const Syntax syntax = solution.language->syntax;
  Draft& draft = solution.draft;
  draft.source = between_markers(text);
  draft.code = code_only(draft.source, syntax);
  draft.entry = find_function(draft.code, syntax, "minmoves");
  draft.main = find_function(draft.code, syntax, "main");
  // Scripts have no main, and may define the function in ways that only running them shows.
  const bool script = syntax != Syntax::braces;
  const bool is_program =
      script
          ? contains_any(draft.source, {"input(", "stdin", "fileinput", "open(0", "readFileSync"})
          : draft.main.has_value();
  if (!draft.entry && names_solver(draft.code) && (script || !is_program)) {
    draft.entry.emplace().name = "minMoves";
  }

  if (!draft.entry && !is_program) {
    solution.obstacle = "it has no function minMoves, and is not a program that reads queries";
  } else if (draft.entry && !draft.entry->takes_four) {
    solution.obstacle =
        fmt::format("its {}({}) does not take sx, sy, tx and ty; is it for another problem?",
                    draft.entry->name, draft.entry->parameters);
  } else if (draft.entry && draft.entry->is_stub) {
    solution.obstacle =
        fmt::format("its {} is an unfilled stub, with no code in it yet", draft.entry->name);
  }
  return solution;
}

std::vector<Solution> fenced_solutions(const std::string& file, std::string_view text) {
  std::vector<Solution> solutions;
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t i = 0; i < lines.size(); ++i) {
    std::string_view info = lines[i];
    const std::size_t indent =
        eat_while(info, [](char c) { return is_space(c) || c == '>'; }).size();
    const std::string_view fence = eat_while(info, [](char c) { return c == '`' || c == '~'; });
    if (fence.size() < 3 || contains(info, "`")) continue;
    eat_while(info, [](char c) { return is_space(c) || c == '{' || c == '.'; });
    const std::string_view label =
        eat_while(info, [](char c) { return is_word(c) || c == '+' || c == '#'; });

    const std::size_t fence_line = i + 1;
    std::string body;
    for (++i; i < lines.size(); ++i) {
      const std::string_view line =
          lines[i].substr(std::min({indent, lines[i].find_first_not_of(" \t>"), lines[i].size()}));
      if (trimmed(line).starts_with(fence)) break;
      body.append(line) += '\n';
    }
    const Language* const language = language_named(label);
    if (!names_solver(body) && !is_foreign(label) &&
        (language == nullptr || !contains_any(body, {"main", "input(", "stdin"}))) {
      continue;
    }
    // Blank lines in front give the code the line numbers of the page.
    solutions.push_back(examine(fmt::format("{}:{}", file, fence_line), file, label,
                                std::string(fence_line, '\n') + body));
  }
  return solutions;
}

}  // namespace

std::vector<Solution> solutions_in(const std::string& file, std::string_view text) {
  const std::string lines = replaced(text, "\r\n", "\n") + '\n';
  const std::string extension = extension_of(file);
  if (is_markdown(file) ||
      (language_named(extension) == nullptr && contains('\n' + lines, "\n```"))) {
    std::vector<Solution> solutions = fenced_solutions(file, lines);
    if (solutions.empty()) {
      solutions.push_back({file, file, nullptr, {}, "no fenced block in it holds a solution"});
    }
    return solutions;
  }
  return {examine(file, file, extension, lines)};
}

bool may_hold_solutions(const std::string& file, std::string_view text) {
  if (is_markdown(file)) return !fenced_solutions(file, replaced(text, "\r\n", "\n")).empty();
  return language_named(extension_of(file)) != nullptr || is_foreign(extension_of(file)) ||
         (names_solver(text) && language_of(text) != nullptr);
}

}  // namespace minmoves
