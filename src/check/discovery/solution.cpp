#include "check/discovery/solution.hpp"

#include <fmt/format.h>

#include <map>

#include "check/discovery/notebook.hpp"
#include "common/source/markup.hpp"
#include "common/source/page.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// A block of a page without the marks of its quotation or its indentation.
std::string without_margin(const CodeBlock& block) {
  const std::vector<std::string_view> lines = split(block.text, '\n');
  std::size_t margin = npos;
  for (const std::string_view line : lines)
    margin = std::min(margin, line.find_first_not_of(" \t>\r"));
  std::string text;
  for (const std::string_view line : lines)
    text.append(line.substr(std::min(margin, line.size()))) += '\n';
  return text;
}

const Language* language_for(std::string_view label, std::string_view text) {
  const Syntax* const syntax = syntax_named(label);
  return syntax != nullptr ? language_with(syntax) : language_by_look(text);
}

// `label` is an extension, or that of a fence.
Result<Listing> no_language(std::string_view label, std::string_view text, bool is_code) {
  const Tokens tokens(text, syntax::words);
  const std::vector<Definition> definitions = solver_definitions(tokens);
  const std::string letters = folded(text);
  // A language whose definitions we do not know mostly begins them with the name.
  const auto heads_a_line = [](const Token& t) { return t.starts_line && is_solver_name(t); };
  const bool names_solver = (contains(letters, "minmoves") && contains(letters, "sx")) ||
                            std::any_of(tokens.begin(), tokens.end(), heads_a_line);
  const bool is_ours = definitions.empty()
                           ? names_solver
                           : std::any_of(definitions.begin(), definitions.end(),
                                         std::mem_fn(&Definition::takes_four_numbers));
  const bool may_be_code = is_code || (label.empty() && !definitions.empty());
  return error(fmt::format("{}; use --command to judge any program",
                           is_code || syntax_named(label) != nullptr
                               ? excerpt(label) + " is not a language that check runs"
                               : "its language is not one that check knows"),
               0, is_ours && may_be_code ? Error::unreadable : Error::other_problem);
}

// Any other label of a fence is taken for a language.
bool labels_code(std::string_view label) {
  const Syntax* const syntax = syntax_named(label);
  return syntax != nullptr
             ? !syntax->is_data
             : !label.empty() &&
                   !is_listed(folded(label),
                              "text txt plain plaintext none output log console shell sh bash cmd "
                              "json markdown md math latex mermaid diff pseudo pseudocode");
}

class PageReader {
 public:
  PageReader(const std::string& file, std::string_view page)
      : file_(file), blocks_(code_blocks(page)) {}

  std::vector<Solution> take() {
    for (const CodeBlock& block : blocks_) add_block(block);
    // Other problems' solutions matter only on a page that has none of ours.
    const auto is_foreign = [](const Solution& s) { return is_of_other_problem(s.listing); };
    if (!std::all_of(solutions_.begin(), solutions_.end(), is_foreign))
      std::erase_if(solutions_, is_foreign);
    if (solutions_.empty())
      solutions_.push_back(
          {file_, file_, error("no code in it defines minMoves", 0, Error::other_problem)});
    return std::move(solutions_);
  }

 private:
  void add(const CodeBlock& block, std::size_t line, Result<Listing> listing) {
    solutions_.push_back(
        {fmt::format("{}:{}", file_, line), file_, std::move(listing), block.is_delimited});
  }

  void add_block(const CodeBlock& block) {
    std::string text = without_margin(block);
    const Language* const language = language_for(block.label, text);
    if (language == nullptr) {
      const bool is_code = labels_code(block.label);
      auto why = no_language(is_code ? block.label : "", text, is_code);
      if (why.error().kind == Error::unreadable) add(block, block.line, std::move(why));
      return;
    }
    if (!may_be_solution(*language, text)) return note_helper(block, text, *language);
    text.insert(0, block.first_line - 1, '\n');  // so that messages name the page's own lines
    add_helpers(text, *language);
    const std::string code = helper_listing(*language, text).source;
    const Tokens tokens(code, *language->syntax);
    const std::vector<Definition> entries = entries_in(tokens, *language);
    if (entries.empty() ||
        (entries.size() == 1 && is_solver_name(tokens[entries[0].whole.begin]))) {
      add(block, block.line, listing_of(*language, text));
      return;
    }
    for (const Definition& entry : entries) {
      std::string own = code;
      for (const Definition& other : entries) {
        const bool clashes = other.scopes == entry.scopes &&
                             other.top_level.begin != entry.top_level.begin &&
                             (!entry.scopes.empty() || folded(other.name) == folded(entry.name));
        const std::string_view unit = tokens.text_of(other.top_level);
        if (clashes)
          blank_out(own, std::string_view(own).substr(unit.data() - code.data(), unit.size()));
      }
      add(block, &entry == &entries.front() ? block.line : entry.line,
          listing_of(*language, own, entry.line));
    }
  }

  // The best definition of each name, in each class or statement that has one.
  static std::vector<Definition> entries_in(const Tokens& tokens, const Language& language) {
    std::vector<Definition> entries;
    for (Definition& d : solvers_of_any_name(tokens)) {
      const auto twin = std::find_if(entries.begin(), entries.end(), [&](const Definition& known) {
        return known.top_level.begin == d.top_level.begin && folded(known.name) == folded(d.name);
      });
      if (twin == entries.end()) {
        entries.push_back(std::move(d));
      } else if (is_better_entry(d, *twin, language)) {
        *twin = std::move(d);
      }
    }
    const auto is_no_solution = [](const Definition& d) {
      return d.is_stub || !d.takes_four_numbers;
    };
    if (!std::all_of(entries.begin(), entries.end(), is_no_solution))
      std::erase_if(entries, is_no_solution);
    return entries;
  }

  // A block that only calls the solver, or does something else, is no solution.
  static bool may_be_solution(const Language& language, std::string_view text) {
    const Tokens tokens(text, *language.syntax);
    if (!solvers_of_any_name(tokens).empty()) return true;
    const auto listing = listing_of(language, text);
    if (is_of_other_problem(listing)) return false;
    return !listing || listing->entry || !listing->objection.empty() ||
           std::none_of(tokens.begin(), tokens.end(), is_solver_name);
  }

  // A page may show a helper in a block of its own, above the solution.
  void note_helper(const CodeBlock& block, std::string_view text, const Language& language) {
    if (syntax_named(block.label) != language.syntax || !block.is_delimited) return;
    for (const std::string_view name : top_level_names(Tokens(text, *language.syntax)))
      helpers_[{&language, std::string(name)}] = &block;
  }

  // Puts each helper that the text needs on its own lines, which are blank in the text.
  void add_helpers(std::string& text, const Language& language) const {
    while (const CodeBlock* const helper = missing_helper(text, language)) {
      const std::string code = without_margin(*helper);
      std::size_t at = 0;
      for (std::size_t line = 1; line < helper->first_line; ++line) at = text.find('\n', at) + 1;
      const std::size_t lines = count_of(code, '\n');
      if (text.find_first_not_of('\n', at) < at + lines) return;
      text.replace(at, lines, code);
    }
  }

  const CodeBlock* missing_helper(std::string_view text, const Language& language) const {
    const Tokens tokens(text, *language.syntax);
    const std::vector<std::string_view> own = top_level_names(tokens);
    for (const Token& token : tokens) {
      const auto helper = helpers_.find({&language, std::string(token.text)});
      if (helper != helpers_.end() && std::find(own.begin(), own.end(), token.text) == own.end())
        return helper->second;
    }
    return nullptr;
  }

  const std::string& file_;
  std::vector<CodeBlock> blocks_;
  // The latest block so far that declares each name.
  std::map<std::pair<const Language*, std::string>, const CodeBlock*> helpers_;
  std::vector<Solution> solutions_;
};

}  // namespace

bool Solution::defines_solver() const {
  if (!listing) return listing.error().kind == Error::unreadable || is_stub(listing);
  return !is_of_other_problem(listing) && !listing->is_program();
}

std::string names_of(const std::vector<Solution>& solutions, std::string Solution::*name) {
  constexpr std::size_t most_shown = 4;
  std::string text = solutions.front().*name;
  for (std::size_t i = 1; i < std::min(solutions.size(), most_shown); ++i)
    text += ", " + solutions[i].*name;
  return solutions.size() > most_shown ? text + ", …" : text;
}

bool has_name_of_answer_file(std::string_view file) {
  return is_listed(folded(extension_of(file)), "json jsonl ndjson csv tsv");
}

std::vector<Solution> solutions_in_page(const std::string& file, std::string_view text) {
  return PageReader(file, with_plain_spaces(text)).take();
}

std::vector<Solution> solutions_in(const std::string& file, std::string_view text) {
  const std::string_view extension = extension_of(file);
  if (is_notebook(file, text)) return {{file, file, listing_of_notebook(text)}};
  if (has_name_of_answer_file(file)) {
    const bool may_hold_solvers =
        extension != "json" && contains(folded(text), "minmoves") && contains(text, "return");
    return {{file, file,
             error("it is data; if it holds answers, check it by its own name", 0,
                   may_hold_solvers ? Error::unreadable : Error::other_problem)}};
  }
  if (is_listed(folded(extension), "htm html")) return solutions_in_page(file, text_of_html(text));
  if (is_page(file) || (syntax_named(extension) == nullptr && has_fence(text)))
    return solutions_in_page(file, text);
  const Language* const language = language_for(extension, text);
  return {{file, file,
           language != nullptr
               ? listing_of(*language, text)
               : no_language(extension, text, syntax_named(extension) == &syntax::any)}};
}

}  // namespace minmoves
