#include "limits.hpp"

namespace minmoves {
namespace {

bool has_balanced_brackets(const Tokens& source, const std::string&) {
  return !source.has_unmatched_bracket();
}

constexpr ExcusableError clang_excusable_errors[] = {
    {"with exceptions disabled", {"exceptions, which the page's compiler lacks"}},
    {"file not found", {"a header that the page lacks"}, "", "#"},
    {"UT_hash_handle", {"uthash, which the page lacks"}},
    {"identifier '__|named '__|named '_Find_|identifier 'thread'|type name 'thread'",
     {"a part of GCC's library that the page lacks"}},
    {"function definition is not allowed here",
     {"nested functions, which only GCC has"},
     "",
     "",
     {},
     has_balanced_brackets},
    {"array is too large|memory too small", {"more static memory than the page can give"}},
    {"invalid input constraint|invalid output constraint|invalid instruction|only meant to be used "
     "on x86",
     {"an x86 processor"}},
};

std::optional<std::string> namespace_in(const Tokens& t) {
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool opens_namespace = t[at].is_any("namespace module") && t[at + 1].is_word() &&
                                 t[at + 2].is_any("{ .") && !t[at + 1].starts_line;
    if (opens_namespace && !t[at - 1].is("declare"))
      return "it has a namespace, which the page's TypeScript cannot run";
  }
  return std::nullopt;
}

constexpr LanguageOnPage languages_on_page[] = {
    {"c", true}, {"cpp", true}, {"js"}, {"py"}, {"ts", false, namespace_in}};

}  // namespace

const LanguageOnPage* on_page(const Language& language) {
  for (const LanguageOnPage& row : languages_on_page) {
    if (row.extension == language.extension) return &row;
  }
  return nullptr;
}

std::optional<std::string> obstacle_to(const Listing& listing) {
  if (listing.is_program())
    return "this is a whole program, and the page calls only a function minMoves";
  const auto obstacle = on_page(*listing.language)->obstacle;
  return obstacle == nullptr ? std::nullopt
                             : obstacle(Tokens(listing.source, *listing.language->syntax));
}

Language as_on_page(const Language& language) {
  Language changed = language;
  changed.toolchain = "the page's compiler may be at fault";
  changed.excusable_errors = {};
  if (on_page(language)->is_compiled_by_clang) changed.excusable_errors = clang_excusable_errors;
  return changed;
}

}  // namespace minmoves
