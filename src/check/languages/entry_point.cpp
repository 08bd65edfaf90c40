#include "check/languages/entry_point.hpp"

#include <fmt/format.h>

#include "common/source/page.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// Editor plug-ins submit only what stands between their markers.
void keep_between_markers(std::string& text) {
  const std::string_view view = text;
  const std::size_t start =
      find_any(view, "@lc code=start|@lc code=begin|leetcode submit region begin");
  if (start == npos) return;
  const std::size_t end = find_any(view.substr(start), "@lc code=end|leetcode submit region end");
  if (end != npos) blank_out(text, view.substr(text.rfind('\n', start + end) + 1));
  blank_out(text, view.substr(0, text.find('\n', start)));
}

// What LeetCode's editor would hold. Any further change could break code that is right.
std::string code_of(std::string_view text) {
  std::string code = with_plain_spaces(replaced(valid_utf8(text), "\r\n", "\n"));
  keep_between_markers(code);
  for (const std::string_view line : split(code, '\n')) {
    if (is_bare_fence(line)) blank_out(code, line);
  }
  code.erase(code.find_last_not_of(" \t\n") + 1);
  return code;
}

// Which of several definitions LeetCode would call. Each preference outweighs all after it.
auto rank_of(const Definition& d, const Language& language) {
  const std::tuple can_be_called(d.takes_four_numbers, !d.is_nested);

  const bool in_solution = d.is_method && d.scopes.back() == "Solution";
  const bool is_in_leetcodes_place = language.has_solution_class ? in_solution : d.scopes.empty();

  // Authors keep stubs, private helpers and slow twins beside the function that they mean.
  const bool is_slow_twin =
      contains_any(folded(d.owner("")), {"brute", "naive", "slow", "bfs", "reference"});
  const std::tuple is_meant(!d.is_stub, in_solution, !d.is_private, !is_slow_twin);

  const std::tuple has_leetcodes_signature(d.name == language.solver_name, d.takes_exactly_four,
                                           !contains(d.parameters, "long"), !d.is_method);
  return std::tuple(can_be_called, is_in_leetcodes_place, is_meant, has_leetcodes_signature);
}

std::string full_name(const Definition& d) {
  return fmt::format("{}{}{} on line {}", d.owner("."), d.scopes.empty() ? "" : ".", d.name,
                     d.line);
}

void choose_entry(Listing& listing, std::vector<Definition> definitions, std::size_t line) {
  const Language& language = *listing.language;
  if (line != 0) std::erase_if(definitions, [&](const Definition& d) { return d.line != line; });
  if (language.is_script) std::reverse(definitions.begin(), definitions.end());
  if (definitions.empty()) return;
  const auto is_replaced = [&](const Definition& d) {
    return language.is_script &&
           std::any_of(definitions.begin(), definitions.end(), [&](const Definition& later) {
             return later.line > d.line && later.scopes == d.scopes && later.name == d.name &&
                    !later.is_nested;
           });
  };
  const Definition* best = &definitions.front();
  for (const Definition& d : definitions) {
    if (!is_replaced(d) && rank_of(d, language) > rank_of(*best, language)) best = &d;
  }
  listing.entry = *best;
  for (const Definition& other : definitions) {
    const bool could_be_meant = other.takes_four_numbers && !other.is_stub && !other.is_private &&
                                !other.is_nested &&
                                (other.takes_exactly_four || other.scopes != best->scopes);
    if (&other != best && could_be_meant)
      listing.note = fmt::format("{} was judged, and not {}", full_name(*best), full_name(other));
  }
}

// A script may define the solver in ways that only running it shows.
bool assigns_solver(const Tokens& t) {
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool is_top_level =
        t[at].parent == Token::no_index && t[t.statement(at).begin].indentation == 0;
    const bool holds_a_number =
        t[at + 2].kind == Token::number || t[at + 2].is_any("- inf float Infinity");
    if (is_solver_name(t[at]) && t[at + 1].is("=") && (is_top_level || t[at + 2].is("lambda")) &&
        !holds_a_number)
      return true;
  }
  return false;
}

bool is_whole_program(const Listing& listing, const Tokens& t) {
  const Language& language = *listing.language;
  if (listing.main && !language.is_script) return true;
  return language.reads_input_at_top_level != nullptr && language.reads_input_at_top_level(t);
}

// Whether code with a `return` follows an indented function that seems to have none.
bool has_misplaced_body(const Tokens& t, const Definition& function) {
  return t.find("return", function.whole.end) < t.find("def", function.whole.end);
}

}  // namespace

Listing helper_listing(const Language& language, std::string_view text) {
  return {&language, code_of(text), {}, {}, false, ""};
}

Result<Listing> listing_of(const Language& language, std::string_view text, std::size_t line) {
  Listing listing = helper_listing(language, text);
  const Tokens tokens(listing.source, *language.syntax);
  choose_entry(listing, line == 0 ? solver_definitions(tokens) : solvers_of_any_name(tokens), line);
  if (const auto mains = main_definitions(tokens); !mains.empty()) listing.main = mains.back();
  if (!listing.entry && language.is_script && assigns_solver(tokens))
    listing.entry.emplace().name = "minMoves";
  if (!listing.entry && is_whole_program(listing, tokens)) return listing;

  // What follows may be said of code with a syntax error too, so the compiler is asked first.
  if (!listing.entry) {
    listing.objection = "it has no function minMoves, and is not a program that reads queries";
    if (!tokens.has_unmatched_bracket() ||
        std::none_of(tokens.begin(), tokens.end(), is_solver_name))
      return error(listing.objection, 0, Error::other_problem);
  } else if (!listing.entry->takes_four_numbers) {
    listing.objection =
        fmt::format("its {}({}) does not take sx, sy, tx and ty; is it for another problem?",
                    listing.entry->name, listing.entry->parameters);
  } else if (listing.entry->is_stub) {
    listing.objection =
        fmt::format("its {} is an unfilled stub, with no code in it yet", listing.entry->name);
    if (!language.does_empty_template_parse && !has_misplaced_body(tokens, *listing.entry))
      return error(listing.objection, 0, Error::stub);
  }
  return listing;
}

bool is_stub(const Result<Listing>& listing) {
  return listing ? listing->entry && listing->entry->is_stub : listing.error().kind == Error::stub;
}

bool is_of_other_problem(const Result<Listing>& listing) {
  if (!listing) return listing.error().kind == Error::other_problem;
  if (!listing->entry) return !listing->objection.empty() && !contains(listing->source, "tx");
  return !listing->entry->takes_four_numbers && !contains(listing->entry->parameters, "tx");
}

bool is_better_entry(const Definition& a, const Definition& b, const Language& language) {
  return rank_of(a, language) > rank_of(b, language);
}

std::optional<Listing> in_older_dialect(Listing listing) {
  const auto test = listing.language->may_be_older_dialect;
  if (test == nullptr || !test(Tokens(listing.source, *listing.language->syntax)))
    return std::nullopt;
  listing.in_older_dialect = true;
  return listing;
}

std::optional<Listing> without_escapes_in_comments(Listing listing) {
  const std::string written = listing.source;
  const Tokens tokens(written, *listing.language->syntax);
  for (const Token& comment : tokens.comments()) {
    const auto begin = listing.source.begin() + (comment.text.data() - written.data());
    std::replace(begin, begin + std::ssize(comment.text), '\\', ' ');
  }
  return listing.source == written ? std::nullopt : std::optional(listing);
}

std::optional<Listing> with_empty_main(Listing listing) {
  if (!listing.entry || !listing.main) return std::nullopt;
  const Tokens tokens(listing.source, *listing.language->syntax);
  const std::size_t close = listing.main->whole.end - 1;
  const bool has_body =
      tokens[close].is("}") && tokens[close].has_partner() && !tokens[close - 1].is("{");
  if (!has_body) return std::nullopt;
  blank_out(listing.source, tokens.text_of({tokens[close].partner + 1, close}));

  // The tokens have new indices now.
  auto emptied = listing_of(*listing.language, listing.source, listing.entry->line);
  if (!emptied || !emptied->objection.empty()) return std::nullopt;
  emptied->note = trimmed(listing.note + "\nits own main does not compile here, and was left out");
  return *emptied;
}

}  // namespace minmoves
