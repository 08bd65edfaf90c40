#include "check/recording/statements.hpp"

namespace minmoves {
namespace {

// The lexer splits the others, such as %=, so that they end in one of these.
constexpr std::string_view assigning = "= := += -= *= /=";

}  // namespace

std::size_t find_outermost(const Tokens& t, Range code, std::string_view list) {
  std::size_t at = code.begin;
  while (at < code.end && !t[at].is_any(list)) at = t.after(at);
  return std::min(at, code.end);
}

bool has_outermost(const Tokens& t, Range code, std::string_view list) {
  return find_outermost(t, code, list) < code.end;
}

bool has_anywhere(const Tokens& t, Range code, std::string_view list) {
  for (std::size_t at = code.begin; at < code.end; ++at) {
    if (t[at].is_any(list)) return true;
  }
  return false;
}

bool ends_operand(const Token& token) {
  return token.kind != Token::symbol || token.closes() || token.is_any("++ --");
}

Range inside(const Tokens& t, std::size_t open) {
  return {open + 1, std::max(open + 1, t.after(open) - 1)};
}

Range without_semicolon(const Tokens& t, Range code) {
  return {code.begin, code.end > code.begin && t[code.end - 1].is(";") ? code.end - 1 : code.end};
}

std::string code_of(const Tokens& t, Range code) {
  std::string text;
  for (std::size_t at = code.begin; at < code.end; ++at) {
    if (t[at].is("\\")) continue;
    text.append(at == code.begin || t.is_attached(at) ? "" : " ")
        .append(replaced(t[at].text, "\n", " "));
  }
  return text;
}

bool assigns(const Tokens& t, Range code) {
  for (std::size_t at = code.begin; at < code.end; at = t.after(at)) {
    if (t[at].is_any(assigning) || t[at].is_any("++ --") || t.match(at, "> >=")) return true;
  }
  return t.match(code.begin, "swap (") || t.match(code.begin, "std :: swap (");
}

Range part_that_is_read(const Tokens& t, Range assignment) {
  const std::size_t sign = find_outermost(t, assignment, assigning);
  const bool is_compound = t.is_attached(sign) && t[sign - 1].is_any("% & | ^ << >>> **");
  const bool is_plain = sign < assignment.end && t[sign].is_any("= :=") && !is_compound;
  // An index on the left is read too.
  const bool has_index = t[sign - 1].is("]") && t[t[sign - 1].partner - 1].is_word() &&
                         !t[t[sign - 1].partner - 1].is_any("let const var auto");
  return is_plain && !has_index ? Range{sign + 1, assignment.end} : assignment;
}

}  // namespace minmoves
