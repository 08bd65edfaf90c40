#include "check/discovery/model_answer.hpp"

#include "common/source/page.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// The size of the [PYTHON], </code> or the like with which the text starts; or 0.
std::size_t size_of_tag(std::string_view text) {
  std::string_view rest = text;
  const bool is_square = eat(rest, "[");
  if (!is_square && !eat(rest, "<")) return 0;
  eat(rest, "/");
  // In square brackets, any other word may be code.
  const std::string_view name = eat_while(rest, is_square ? is_upper : is_word);
  return name.size() > 1 && eat(rest, is_square ? "]" : ">") ? text.size() - rest.size() : 0;
}

// Where a fence or a closing tag that ends a line of code begins; or npos.
std::size_t wrapper_at_end(std::string_view line) {
  chop_while(line, is_space);
  std::string_view words = trimmed(line);
  const bool is_comment = eat_any(words, {"#", "//", "/*", "*"});
  if (is_fence(line) || is_comment) return npos;
  if (line.ends_with("```")) return line.find("```") == line.size() - 3 ? line.size() - 3 : npos;
  const std::size_t slash = line.rfind('/');
  const bool ends_in_tag =
      slash != npos && slash > 0 && size_of_tag(line.substr(slash - 1)) == line.size() - slash + 1;
  return ends_in_tag ? slash - 1 : npos;
}

// The answer as a page: a tag around its code becomes a line of prose, and a fence gets its own
// line.
std::string as_page(std::string_view answer) {
  constexpr std::string_view prose = "A tag.\n";
  std::string page;
  for (std::string_view line : split(answer, '\n')) {
    for (std::size_t size = 0; (size = size_of_tag(line)) > 0; line.remove_prefix(size))
      page += prose;
    std::string wrappers;
    for (std::size_t at = 0; (at = wrapper_at_end(line)) != npos; line = line.substr(0, at))
      wrappers.insert(0, line[at] == '`' ? "```\n" : prose);
    page.append(line).append("\n").append(wrappers);
  }
  return page;
}

bool is_code_alone(std::string_view text) {
  const Language* const by_look = language_by_look(text);
  const Syntax& syntax = by_look != nullptr ? *by_look->syntax : syntax::python;
  return !has_fence(text) && trimmed(first_code_in(text, syntax)) == trimmed(text);
}

Result<Listing> whole_file(std::string_view code) {
  const Language* const by_look = language_by_look(code);
  return listing_of(by_look != nullptr ? *by_look : language::python, code);
}

// First tries come first, and a stub, or a slower twin under a longer name, may follow the answer.
std::optional<Solution> last_solution_in(std::string_view page) {
  const auto rank_of = [](const Solution& s) {
    const bool has_longer_name =
        s.listing && s.listing->entry && folded(s.listing->entry->name) != "minmoves";
    return std::tuple(s.defines_solver(), !is_stub(s.listing), !has_longer_name);
  };
  std::optional<Solution> last;
  for (Solution& solution : solutions_in_page("", page)) {
    if (is_of_other_problem(solution.listing)) continue;
    if (!last || rank_of(solution) >= rank_of(*last)) last = std::move(solution);
  }
  return last;
}

// So that the same code is the same solution, however much prose stands above it.
Result<Listing> from_its_first_line(const Listing& listing) {
  const std::size_t blank_lines = listing.source.find_first_not_of('\n');
  return listing_of(
      *listing.language, listing.source.substr(blank_lines),
      listing.entry && listing.entry->line > 0 ? listing.entry->line - blank_lines : 0);
}

bool is_bare_body(std::string_view code) {
  const Tokens tokens(code, syntax::python);
  return tokens.has("return") && (tokens[0].indentation > 0 || top_level_names(tokens).empty());
}

// A harness's prompt ends inside a free function, and the answer may go on at the top level after
// that. Only a body that needs a class goes under LeetCode's template.
Result<Listing> under_its_heading(std::string_view code, std::string_view prompt) {
  const Tokens t(code, syntax::python);
  // The prompt may name the parameters otherwise, and bring imports and helpers.
  if (prompt_opens_solver(prompt) && is_code_alone(prompt)) {
    const Tokens heading(prompt, syntax::python);
    const std::vector<Definition> solvers = solver_definitions(heading);
    const bool ends_in_solver =
        !solvers.empty() && solvers.back().whole.end >= heading.size() && solvers.back().is_stub;
    if (ends_in_solver && t[0].indentation > heading[solvers.back().whole.begin].indentation)
      return listing_of(language::python,
                        std::string(without_blank_ends(prompt)) + '\n' + std::string(code));
  }
  const auto leaves_body = [&](const Token& token) {
    return token.starts_line && token.parent == Token::no_index &&
           token.indentation < t[0].indentation;
  };
  const auto after = std::find_if(t.begin(), t.end(), leaves_body);
  const std::size_t body_size =
      after == t.end() ? code.size() : code.rfind('\n', after->text.data() - code.data());
  const bool is_method =
      t.find("self") < static_cast<std::size_t>(after - t.begin()) || t.has("Solution");

  const std::string_view heading =
      is_method
          ? "class Solution:\n    def minMoves(self, sx: int, sy: int, tx: int, ty: int) -> int:\n"
          : "def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:\n";
  const std::string_view body = code.substr(0, body_size);
  const bool has_tabs = contains(body, "\n\t") || body.starts_with('\t');
  const bool is_deep_enough = is_method ? t[0].indentation > 4 && !has_tabs : t[0].indentation > 0;
  const std::string margin(is_deep_enough ? 0 : 8, ' ');
  return listing_of(language::python, std::string(heading) + margin +
                                          replaced(body, "\n", '\n' + margin) +
                                          std::string(code.substr(body_size)));
}

// Where the page defines no solver, a body stands in its last block, or else before a fence that
// closes the prompt's own, or among prose with no fence.
std::string_view possible_body_in(std::string_view page) {
  const std::string_view unfenced = first_code_in(page.substr(0, page.find("```")), syntax::python);
  const std::vector<CodeBlock> blocks = code_blocks(page);
  const bool opens_page = trimmed(page).data() == trimmed(unfenced).data();
  return blocks.empty() || (opens_page && is_bare_body(unfenced)) ? unfenced : blocks.back().text;
}

// A harness may stop the model before the braces that close the function and its class.
Result<Listing> after_prompt_with_braces(const Language& language, std::string code) {
  std::string closers;
  for (const Token& token : Tokens(code, *language.syntax)) {
    if (token.is("{") && !token.has_partner()) closers += "\n}";
  }
  return listing_of(language, code += closers);
}

Result<Listing> listing_in(std::string_view page, std::string_view prompt) {
  const bool is_whole = is_code_alone(page);
  if (const auto last = is_whole ? std::nullopt : last_solution_in(page))
    return last->listing.and_then(from_its_first_line);
  const std::string_view code = is_whole ? page : possible_body_in(page);
  auto listing = whole_file(code);
  const bool has_solver =
      listing ? listing->entry.has_value() : listing.error().kind != Error::other_problem;
  const bool is_body = !has_solver && is_bare_body(code) && (!listing || is_gap(code[0]));
  if (is_body) return under_its_heading(code, prompt);
  if (listing || has_solver) return listing;
  return error("the answer holds no code that defines minMoves", 0, Error::other_problem);
}

std::string_view before_final_stubs(std::string_view page) {
  const Tokens t(page, syntax::any);
  std::vector<Definition> definitions = solver_definitions(t);
  for (; !definitions.empty() && definitions.back().is_stub; definitions.pop_back())
    page = {page.data(), t[definitions.back().top_level.begin].text.data()};
  return page;
}

// What is left once the model has thought aloud, unless the solver stands only in its thoughts.
std::string_view without_thoughts(std::string_view answer) {
  constexpr std::string_view end_of_thoughts = "</think>";
  const std::size_t end = answer.rfind(end_of_thoughts);
  if (end == npos) return answer;
  const std::string_view rest = answer.substr(end + end_of_thoughts.size());
  return contains(rest, "return") ? rest : answer;
}

// Such as <|im_end|> or </s>, which may follow the last line with no break.
std::string_view without_end_tokens(std::string_view answer) {
  for (;;) {
    std::string_view rest = answer;
    chop_while(rest, is_space);
    const std::string_view token = rest.substr(std::min(rest.rfind('<'), rest.size()));
    const bool is_between_bars = (token.starts_with("<|") && token.ends_with("|>")) ||
                                 (token.starts_with("<｜") && token.ends_with("｜>"));
    if (!is_between_bars && !is_listed(token, "</s> <eos> <end_of_turn> <EOT> <pad>"))
      return answer;
    answer = rest.substr(0, rest.size() - token.size());
  }
}

// Where thoughts begin that were cut off before their end; or npos.
std::size_t open_thoughts_in(std::string_view answer) {
  const std::size_t end = answer.rfind("</think>");
  return answer.find("<think>", end == npos ? 0 : end);
}

}  // namespace

bool answer_defines_solver(std::string_view answer) {
  if (!contains(folded(answer), "minmoves")) return false;
  const auto listing = listing_of_answer(answer);
  if (!listing) return listing.error().kind == Error::unreadable || is_stub(listing);
  const std::vector<Definition> definitions = solver_definitions(Tokens(answer, syntax::words));
  return listing->entry && listing->entry->takes_four_numbers && !definitions.empty();
}

bool answer_holds_solver(std::string_view answer) {
  if (!answer_defines_solver(answer)) return false;
  const auto listing = listing_of_answer(answer);
  return listing && !is_stub(listing);
}

bool answer_solves_other_problem(std::string_view answer) {
  return !answer_defines_solver(answer) && is_of_other_problem(listing_of_answer(answer)) &&
         !function_definitions(
              Tokens(without_thoughts(answer.substr(0, open_thoughts_in(answer))), syntax::words))
              .empty();
}

bool prompt_opens_solver(std::string_view prompt) {
  if (!contains(folded(prompt), "minmoves")) return false;
  const std::vector<Definition> solvers = solver_definitions(Tokens(prompt, syntax::words));
  return !solvers.empty() && solvers.back().takes_four_numbers;
}

Result<Listing> listing_of_answer(std::string_view answer, const Prompt& prompt) {
  const std::string plain = with_plain_spaces(answer);
  answer = plain;
  const std::size_t open_thoughts = open_thoughts_in(answer);
  answer = without_end_tokens(answer.substr(0, open_thoughts));
  if (open_thoughts != npos && !contains(answer, "return"))
    return error("its <think> never closes, so it holds no answer", 0, Error::other_problem);

  if (prompt_opens_solver(prompt.text) && !answer_defines_solver(answer) && !has_fence(answer)) {
    // MultiPL-E calls one language go_test.go.
    const std::string_view label =
        contains(prompt.language, ".") ? extension_of(prompt.language) : prompt.language;
    const Language* const language =
        label.empty() ? language_by_look(prompt.text) : language_with(syntax_named(label));
    if (language == nullptr && !label.empty())
      return error(excerpt(label) + " is not a language that check runs");
    if (language != nullptr && Tokens(prompt.text, *language->syntax).has_unmatched_bracket())
      return after_prompt_with_braces(*language, prompt.text + std::string(answer));
  }
  auto listing = listing_in(as_page(without_thoughts(answer)), prompt.text);
  if (!is_stub(listing)) return listing;
  // A real solver may stand before it, in the same file or in the model's thoughts.
  const std::string page = as_page(answer);
  auto earlier = listing_in(before_final_stubs(page), prompt.text);
  return earlier && earlier->entry && !is_stub(earlier) ? earlier : listing;
}

}  // namespace minmoves
