#include "limits.hpp"

namespace minmoves {
namespace {

bool has_balanced_brackets(const Tokens& source, const std::string&) {
  return std::none_of(source.begin(), source.end(), std::mem_fn(&Token::is_unmatched));
}

constexpr Lack clang_lacks[] = {
    {"with exceptions disabled", "exceptions, which the page's compiler lacks"},
    {"file not found", "a header that the page lacks", "", "#"},
    {"UT_hash_handle", "uthash, which the page lacks"},
    {"identifier '__|named '__|named '_Find_|identifier 'thread'|type name 'thread'",
     "a part of GCC's library that the page lacks"},
    {"function definition is not allowed here",
     "nested functions, which only GCC has",
     "",
     "",
     {},
     has_balanced_brackets},
    {"array is too large|memory too small", "more static memory than the page can give"},
    {"invalid input constraint|invalid output constraint|invalid instruction|only meant to be used "
     "on x86",
     "an x86 processor"},
};

// The suffix of 1L or 2UL, but not of 1LL, or of the long double 1.0L.
std::size_t lone_long_suffix(std::string_view number) {
  const bool is_hex = folded(number).starts_with("0x");
  const bool is_whole = number.find_first_of(is_hex ? ".pP" : ".eE") == npos;
  const std::size_t at = number.find_first_of("lL");
  return is_whole && at == number.find_last_of("lL") ? at : npos;
}

bool is_lone_long(const Tokens& t, std::size_t at) {
  constexpr std::string_view rest_of_type = "int signed unsigned const volatile";
  std::size_t before = at - 1;
  std::size_t after = at + 1;
  while (t[before].is_any(rest_of_type) && t[before].line == t[at].line) --before;
  while (t[after].is_any(rest_of_type) && t[after].line == t[at].line) ++after;
  const auto widens_it = [&](const Token& other) {
    return other.is_any("long double") && other.line == t[at].line;
  };
  return t[at].is("long") && !widens_it(t[before]) && !widens_it(t[after]);
}

}  // namespace

bool is_c_family(const Language& language) {
  return &language == &language::c || &language == &language::cpp;
}

bool runs_on_page(const Language& language) { return language.is_script || is_c_family(language); }

const Language* language_of_code(const Language& chosen, std::string_view source) {
  const Tokens tokens(source, *chosen.syntax);
  const Language* const by_look = language_by_look(source);
  const bool is_swift_ruby_php_or_scala = tokens.has("func minMoves") || tokens.has("end end") ||
                                          tokens.has("( $") || tokens.has(": Int");
  if (by_look == nullptr) return is_swift_ruby_php_or_scala ? nullptr : &chosen;

  const bool is_subset = (&chosen == &language::typescript && by_look == &language::javascript) ||
                         (&chosen == &language::cpp && by_look == &language::c);
  const bool is_cpp_without_public =
      &chosen == &language::cpp && by_look == &language::java && !tokens.has("public");
  const bool is_script_as_chosen =
      chosen.is_script && chosen.looks_like(tokens) && by_look != &language::typescript;
  return is_subset || is_cpp_without_public || is_script_as_chosen ? &chosen : by_look;
}

std::optional<std::string> obstacle_to(const Draft& draft) {
  if (draft.is_program())
    return "this is a whole program, and the page calls only a function minMoves";
  if (draft.language != &language::typescript) return std::nullopt;
  const Tokens t(draft.source, *draft.language->syntax);
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool opens_namespace = t[at].is_any("namespace module") && t[at + 1].is_word() &&
                                 t[at + 2].is_any("{ .") && !t[at + 1].starts_line;
    if (opens_namespace && !t[at - 1].is("declare"))
      return "it has a namespace, which the page's TypeScript cannot run";
  }
  return std::nullopt;
}

Language as_on_page(const Language& language) {
  Language on_page = language;
  on_page.toolchain = "the page's compiler may be at fault";
  on_page.lacks = is_c_family(language) ? clang_lacks : std::span<const Lack>();
  return on_page;
}

std::string with_long_widened(const std::string& source) {
  const Tokens tokens(source, syntax::cpp);
  std::string widened = source;
  // From the end, so that the places of the earlier tokens hold.
  for (std::size_t at = tokens.size(); at-- > 0;) {
    const std::string_view text = tokens[at].text;
    const auto place = static_cast<std::size_t>(text.data() - source.data());
    const std::size_t suffix = tokens[at].kind == Token::number ? lone_long_suffix(text) : npos;
    if (suffix != npos) widened.insert(place + suffix, 1, text[suffix]);
    if (is_lone_long(tokens, at)) widened.insert(place, "long ");
  }
  return widened;
}

bool may_be_due_to_size_t(const Draft& draft, const FailedQuery& failure) {
  const bool needs_many_bits =
      rules_needed(failure.query)[rule::large] || contains(failure.ruling.message, "shift");
  return is_c_family(*draft.language) && needs_many_bits &&
         !is_out_of_resources(failure.ruling.verdict) &&
         Tokens(draft.source, syntax::cpp).has_any("size_t ssize_t ptrdiff_t intptr_t uintptr_t");
}

}  // namespace minmoves
