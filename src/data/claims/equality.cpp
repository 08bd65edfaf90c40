#include "data/claims/equality.hpp"

#include "common/source/definitions.hpp"
#include "data/claims/expression.hpp"
#include "data/claims/forms.hpp"
#include "data/claims/statement.hpp"

namespace minmoves {
namespace {

constexpr std::size_t reach = 200;  // in tokens from the call; a bound keeps every search linear

// Subscripts do not count, nor does the star of a spread.
bool has_arithmetic(const Tokens& t, Range code) {
  for (std::size_t at = code.begin + 1; at < code.end; ++at) {
    const bool follows_operand = t[at - 1].kind != Token::symbol || t[at - 1].closes();
    if (follows_operand && is_operator(t[at])) return true;
    if (follows_operand && t[at].is("[")) at = t.after(at) - 1;
  }
  return t[code.begin].is("-") && t[code.begin + 1].is_word();
}

// That, or a line above it in its block computes one of its variables.
bool is_computed(const Tokens& t, Range code) {
  const std::size_t margin = t[code.begin].indentation;
  for (std::size_t at = code.begin;
       at > 0 && at + reach > code.begin && t[at].indentation >= margin; --at) {
    const bool computes =
        t[at].is_any("+= -= *= /=") ||
        (t[at].is_any("= :=") && has_arithmetic(t, {at + 1, t.statement(at).end}));
    const auto is_target = [&](const Token& token) {
      return token.is_word() && token.is(t[at - 1].text);
    };
    if (computes && std::any_of(t.begin() + code.begin, t.begin() + code.end, is_target))
      return true;
  }
  return has_arithmetic(t, code);
}

// A helper may do the comparing itself, so it need not stand in an equality.
bool statement_departs(const Tokens& t, Range subject, bool is_of_helper) {
  if (const auto value = expected_value(t, subject)) return is_computed(t, *value);

  std::string words = " ";  // in lower case, between spaces
  const Range statement = statement_around(t, subject);
  for (std::size_t at = statement.begin; at < std::min(statement.end, subject.end + reach); ++at) {
    const bool is_verb = t[at + 1].is_any("( ! <") || t[at].is_any("assert not should");
    if (is_verb && t[at].is_word() && !subject.contains(at) && !t[at].text.ends_with("Error"))
      words += folded(t[at].text) + ' ';
  }
  const Token& before = t[subject.begin - 1];
  const Token& after = t[subject.end];
  const bool is_changed = (follows_operator(t, subject.begin) && !before.is_any("not !") &&
                           t[subject.begin - 2].kind != Token::string) ||
                          precedes_operator(t, subject.end) || after.is_any("+= -= *= /= ++ --") ||
                          contains(words, " abs ");
  if (!contains_any(words, {"assert", "expect", "should", "require", " checkle", " checkne"})) {
    const bool is_bounded = (after.is_any("< <= > >=") && !starts_number(t, subject.end + 1)) ||
                            before.is_any("< <= > >=");
    return is_changed || is_bounded || fails_if_equal(t, subject);
  }
  const bool equates = before.is_any("== ===") || after.is_any("== ===") ||
                       contains_any(words, {"equal", "eq ", "be ", "exactly"});
  const bool is_related = before.is_any("< <= > >= != !==") || after.is_any("< <= > >= != !== in");
  return is_changed || is_related || (!equates && !is_of_helper) ||
         contains_any(words, {"not", "false", "less", "greater"});
}

}  // namespace

bool is_held_to_no_equality(const Tokens& t, std::size_t open) {
  const Range call = with_receiver(t, {open - 1, t.after(open)});
  if (is_computed(t, {open + 1, call.end - 1})) return true;
  const auto variable = assigned_variable(t, call);
  const bool is_of_helper = !is_solver_name(t[open - 1]);
  const auto value = expected_value(t, call);
  if (!variable)
    return (value && starts_number(t, value->begin)) || statement_departs(t, call, is_of_helper);
  const std::size_t margin = t[variable->begin].indentation;
  for (std::size_t at = call.end;
       at < std::min(t.size(), call.end + reach) && t[at].indentation >= margin; ++at) {
    if (!t[at].is(t[variable->end - 1].text) || t[at - 1].is(".")) continue;
    if (t[at + 1].is_any("= :=")) return has_arithmetic(t, {at + 2, t.statement(at).end});
    if (statement_departs(t, {at, at + 1}, is_of_helper)) return true;
    at = statement_around(t, {at, at + 1}).end - 1;  // a further mention there is in its message
  }
  return false;
}

}  // namespace minmoves
