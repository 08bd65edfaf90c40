#include "data/claims/statement.hpp"

#include "data/claims/expression.hpp"

namespace minmoves {
namespace {

// In steps each way. No test has a longer statement, and a bound keeps every search linear.
constexpr int farthest = 60;

constexpr std::string_view comparisons = "== === != !== <= >=";

bool opens_round_or_square(const Token& token) {
  return (token.is("(") || token.is("[")) && token.has_partner();
}

bool is_assert_keyword(const Tokens& t, std::size_t at) {
  return t[at].is("assert") && !(t[at - 1].is_any(". ::") && t.is_attached(at));
}

// Whether a line break before this token is the end of a statement.
bool breaks_before(const Tokens& t, std::size_t at) {
  const bool is_continued =
      t[at - 1].is_any("\\ = == === && || ! +") || t[at].is_any(". == === != && || ? +");
  return t[at].kind == Token::nothing || (t[at].starts_line && !is_continued);
}

std::size_t begin_of_statement(const Tokens& t, std::size_t at) {
  for (int steps = 0; steps < farthest && at > 0 && !is_assert_keyword(t, at); ++steps) {
    const Token& before = t[at - 1];
    const bool is_outermost = !opens_round_or_square(t[t[at].parent]);
    const bool is_lambda_body = before.is("=>") || (before.is("->") && !t.is_attached(at));
    const bool is_type = t[at + 1].is("=");  // as in `got: int = …`
    const bool starts_here =
        breaks_before(t, at) || before.is_any("; }") || (before.is(":") && !is_type);
    if (is_lambda_body || before.is("{") || (is_outermost && starts_here)) break;
    at = before.closes() && before.has_partner() ? before.partner : at - 1;
  }
  return at;
}

// Whether a token of the subject's statement passes the test. Of a huge one, only those near count.
template <class Test>
bool statement_has(const Tokens& t, Range subject, Test test) {
  constexpr std::size_t near = 100;
  const Range statement = statement_around(t, subject);
  const std::size_t begin = subject.begin - std::min(subject.begin - statement.begin, near);
  const std::size_t end = std::min(statement.end, subject.end + near);
  return std::any_of(t.begin() + begin, t.begin() + end, test);
}

}  // namespace

Range statement_around(const Tokens& t, Range subject) {
  Range statement{begin_of_statement(t, subject.begin), subject.end};
  for (std::size_t open = t[subject.begin].parent; open >= statement.begin && t[open].has_partner();
       open = t[open].parent) {
    statement.end = t.after(open);
  }
  for (int steps = 0; steps < farthest; ++steps) {
    const std::size_t at = statement.end;
    if (breaks_before(t, at) || t[at].is(";") || t[at].closes() || is_assert_keyword(t, at)) break;
    statement.end = t.after(at);
  }
  return statement;
}

Range with_receiver(const Tokens& t, Range tokens) {
  while (t[tokens.begin - 1].is_any(". :: ->") &&
         (t.is_attached(tokens.begin) || t[tokens.begin - 1].starts_line)) {
    std::size_t at = tokens.begin - 2;
    const bool is_bracketed = t[at].closes() && t[at].has_partner();
    if (is_bracketed) at = t[at].partner;
    if (is_bracketed && t[at - 1].is_word() && t.is_attached(at)) --at;
    if (!is_bracketed && !t[at].is_word()) break;
    tokens.begin = at;
  }
  if (t[tokens.begin - 1].is_any("new await")) --tokens.begin;
  if (t[tokens.begin - 1].is("$") && t.is_attached(tokens.begin)) --tokens.begin;  // as in PHP
  if (t.match(tokens.end, ". unwrap ( )")) tokens.end += 4;
  return tokens;
}

bool is_word_of_assertion(const Token& token) {
  if (!token.is_word()) return false;
  const std::string word = folded(token.text);
  return !word.starts_with("expected") &&
         contains_any(word, {"assert", "expect", "should", "equal", "require", "check", "verify"});
}

bool is_asserted(const Tokens& t, Range subject) {
  const auto asserts = [](const Token& token) {
    return is_word_of_assertion(token) || token.is_any(comparisons);
  };
  const bool is_related =
      t[subject.end].is_any("< > = => -> → returns") && starts_number(t, subject.end + 1);
  const bool is_beside_number =
      t[t[subject.begin].parent].has_partner() &&
      ((t[subject.end].is(",") && starts_number(t, subject.end + 1)) ||
       (t[subject.begin - 1].is(",") && t[subject.begin - 2].kind == Token::number));
  return statement_has(t, subject, asserts) || is_related ||
         (is_beside_number && !is_printed(t, subject));
}

bool is_printed(const Tokens& t, Range subject) {
  return statement_has(t, subject, [](const Token& token) { return token.is_any(printers); });
}

}  // namespace minmoves
