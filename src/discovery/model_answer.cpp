#include "discovery/model_answer.hpp"

#include "source/page.hpp"

namespace minmoves {
namespace {

bool is_markdown(std::string_view text) { return has_fence(text) || opens_with_prose(text); }

Result<Draft> whole_file(std::string_view code) {
  const Language* const by_look = language_by_look(code);
  return draft_of(by_look != nullptr ? *by_look : language::python, code);
}

// Drafts come first, and a slower twin under a longer name may follow the answer.
std::optional<Solution> last_solution_in(std::string_view page) {
  const auto rank_of = [](const Solution& s) {
    const bool has_longer_name =
        s.draft && s.draft->entry && folded(s.draft->entry->name) != "minmoves";
    return std::pair(s.defines_solver(), !has_longer_name);
  };
  std::optional<Solution> last;
  for (Solution& solution : solutions_in_page("", page)) {
    if (is_of_other_problem(solution.draft)) continue;
    if (!last || rank_of(solution) >= rank_of(*last)) last = std::move(solution);
  }
  return last;
}

// So that the same code is the same solution, however much prose stands above it.
Result<Draft> from_its_first_line(const Draft& draft) {
  const std::size_t blank_lines = draft.source.find_first_not_of('\n');
  return draft_of(*draft.language, draft.source.substr(blank_lines),
                  draft.entry && draft.entry->line > 0 ? draft.entry->line - blank_lines : 0);
}

bool is_bare_body(std::string_view code) {
  const Tokens tokens(code, syntax::python);
  return tokens.has("return") && (tokens[0].indentation > 0 || top_level_names(tokens).empty());
}

Result<Draft> under_the_template(std::string_view body) {
  constexpr std::size_t margin_of_def = 4;
  const Tokens tokens(body, syntax::python);
  const bool is_deep_enough =
      tokens[0].indentation > margin_of_def && !contains(body, "\n\t") && !body.starts_with('\t');
  const std::string margin(is_deep_enough ? 0 : 2 * margin_of_def, ' ');
  return draft_of(
      language::python,
      "class Solution:\n    def minMoves(self, sx: int, sy: int, tx: int, ty: int) -> int:\n" +
          margin + replaced(body, "\n", '\n' + margin));
}

// What is left once the model has thought aloud, unless the solver stands only in its thoughts.
std::string_view without_thoughts(std::string_view answer) {
  constexpr std::string_view end_of_thoughts = "</think>";
  const std::size_t end = answer.rfind(end_of_thoughts);
  if (end == npos) return answer;
  const std::string_view rest = answer.substr(end + end_of_thoughts.size());
  return contains(rest, "return") ? rest : answer;
}

}  // namespace

bool answer_defines_solver(std::string_view answer) {
  if (!contains(folded(answer), "minmoves")) return false;
  const auto draft = draft_of_answer(answer);
  if (!draft) return draft.error().kind == Error::unreadable || is_stub(draft);
  const std::vector<Definition> definitions = solver_definitions(Tokens(answer, syntax::words));
  return draft->entry && draft->entry->takes_four_numbers && !definitions.empty();
}

Result<Draft> draft_of_answer(std::string_view answer) {
  std::string_view code = without_thoughts(answer);
  if (is_markdown(code)) {
    if (const auto last = last_solution_in(code)) return last->draft.and_then(from_its_first_line);
    // A body stands in the last block, or else before a fence that closes the prompt's own.
    const std::string_view above_fence = code.substr(0, code.find("```"));
    const std::vector<CodeBlock> blocks = code_blocks(code);
    const bool opens_with_body = !opens_with_prose(code) && is_bare_body(above_fence);
    code = opens_with_body ? above_fence : blocks.empty() ? "" : blocks.back().text;
  }
  auto draft = whole_file(code);
  if (draft || draft.error().kind != Error::other_problem) return draft;
  if (is_bare_body(code)) return under_the_template(code);
  return error("the answer holds no code that defines minMoves", 0, Error::other_problem);
}

}  // namespace minmoves
