#include "claims/assertion.hpp"

#include "claims/expression.hpp"
#include "query/label.hpp"

namespace minmoves {
namespace {

using Expected = std::optional<Result<Range>>;

constexpr std::string_view equal_matchers =
    "equalto is isequalto eq eql equal equals tobe toequal tostrictequal be shouldbe shouldequal "
    "shouldbeequalto to should some ok valueof optional strictequal deepequal";

Expected not_an_equality() { return error("the assertion is not an equality of the call alone"); }

Expected of_reaching_points() {
  return error("true and false belong to Reaching Points, a different problem", 0,
               Error::other_problem);
}

bool names_assertion(std::string_view name) {
  return contains_any(name, {"assert", "expect", "equal", "check", "require", "verify", "test"}) ||
         name.ends_with("eq") || name == "tis";  // AVA's t.is
}

bool names_inequality(std::string_view name) {
  std::string_view relation = name;
  const bool is_macro = eat_any(relation, {"assert", "expect", "check", "require"});
  return (is_macro && is_listed(relation, "ne lt gt le ge")) ||
         contains_any(name, {"noteq", "notstrict", "notdeep", "notsame", "less", "greater"});
}

// The index after the type argument that starts at `at`, if one does, as in equalTo<Int>(2).
std::size_t after_type_argument(const Tokens& t, std::size_t at) {
  std::size_t end = at + 1;
  while (t[at].is("<") && (t[end].is_word() || t[end].is_any(". :: ?"))) ++end;
  return end > at + 1 && t[end].is(">") ? end + 1 : at;
}

// The folded name before a bracket, such as "assertequal" for `assert.Equal(` and
// `assertEqual<T>(`.
std::string callee_of(const Tokens& t, std::size_t open) {
  if (!t[open].is("(") || !t[open].has_partner()) return "";
  std::size_t end = open;
  if (t[end - 1].is(">") && t[end - 3].is("<")) end -= 3;
  if (t[end - 1].is("!")) --end;
  const bool is_keyword = t[end - 1].is_any("not and or if return in") ||
                          (t[end - 1].is("assert") && !t.is_attached(end));
  if (!t[end - 1].is_word() || is_keyword || t[end].starts_line) return "";
  std::size_t begin = end - 1;
  while (t[begin - 1].is_any(". :: ->") && t[begin - 2].is_word()) begin -= 2;
  return folded(t.text_of({begin, end}));
}

// The expected value that starts at `at`, looking inside matchers such as equalTo<Int>(2).
Range value_from(const Tokens& t, std::size_t at) {
  for (int matchers = 0; matchers < 4 && t[at].is_word(); ++matchers) {
    std::size_t name = at;
    while (t[name + 1].is_any(". ::") && t[after_type_argument(t, name + 2)].is_word())
      name = after_type_argument(t, name + 2);
    const std::size_t next = after_type_argument(t, name + 1);
    const bool is_matcher = t[next].is("(") && is_listed(folded(t[name].text), equal_matchers);
    const bool is_label = t[next].is_any("= :") &&
                          (is_answer(label_of(t[name].text)) || t[name].is_any("first second"));
    if (!is_matcher && !is_label) break;
    at = next + 1;
  }
  return {at, expression_end(t, at)};
}

// The operand that ends just before `end`.
Range value_before(const Tokens& t, std::size_t end) {
  Range value{end, end};
  for (std::size_t at = end; at-- > 0 && at + 30 > end && !t[at + 1].starts_line;) {
    if (t[at].closes() && t[at].has_partner()) at = t[at].partner;
    const bool is_keyword = t[at].is_any("assert if return and or not");
    if (!is_keyword && expression_end(t, at) == end) value.begin = at;
    if (t[at].opens() && t.after(at) > end) break;
  }
  return value;
}

// Whether something around `comparison` turns its truth over, or weakens it.
bool is_qualified(const Tokens& t, Range comparison) {
  for (int depth = 0; depth < 4; ++depth) {
    const Token& after = t[comparison.end];
    if (follows_operator(t, comparison.begin) || t[comparison.begin - 1].is_any("or ||") ||
        (after.is_any("or ||") && !after.starts_line)) {
      return true;
    }
    const std::size_t open = t[comparison.begin].parent;
    if (!t[open].is("(") || !t[open].has_partner()) break;
    const std::string callee = callee_of(t, open);
    comparison = {open, t.after(open)};
    const std::string matcher =
        t[comparison.end].is(".") ? folded(t.text_of({comparison.end, t.statement(open).end})) : "";
    if (callee.ends_with("false") || contains_any(matcher, {"false", "falsy", "not"})) return true;
  }
  return false;
}

// `== 2` or "returns 2" after the subject, or `2 ==` before it.
Expected in_comparison(const Tokens& t, Range subject) {
  const std::size_t next = subject.end;
  const bool in_condition = t[t.statement(subject.begin).begin].is("if") ||
                            t[t[subject.begin].parent - 1].is("if") ||
                            t[t.statement(t.statement(subject.begin).begin - 2).begin].is("if");
  Range value;
  std::size_t relation = next;
  if (t[next].is_any("== === != !== shouldBe shouldEqual") ||
      (t[next].is_any("=> -> → = returns is") && starts_number(t, next + 1))) {
    value = value_from(t, next + 1);
  } else if (t[next].is("should") && t[next + 1].is_any("be return equal")) {
    value = value_from(t, next + 2);
  } else if (t[subject.begin - 1].is_any("== === != !==")) {
    relation = subject.begin - 1;
    value = value_before(t, relation);
    if (precedes_operator(t, next)) return not_an_equality();
  } else {
    return std::nullopt;
  }
  // A test that fails if the answer differs from 2 expects 2.
  if (t[relation].is_any("!= !==") && !in_condition) return not_an_equality();
  const Range whole{std::min(subject.begin, value.begin), std::max(subject.end, value.end)};
  const bool is_failure_test = t[relation].is_any("!= !==") && !follows_operator(t, whole.begin);
  return !is_failure_test && is_qualified(t, whole) ? not_an_equality() : value;
}

// `.toBe(2)`, `.Should().Be(2)` or `.to eq(2)`.
Expected in_matcher(const Tokens& t, std::size_t at) {
  bool is_negated = false;
  while (t[at].is(".") && t[at + 1].is_word()) {
    const std::string name = folded(t[at + 1].text);
    const std::size_t next = after_type_argument(t, at + 2);
    const bool has_brackets = t[next].is("(");
    at = has_brackets ? t.after(next) : next;
    is_negated = is_negated || contains(name, "not");
    if (contains_any(name, {"true", "false", "truthy", "falsy"})) return of_reaching_points();
    const bool has_argument =
        has_brackets ? !t[next + 1].is(")") : t[next].is_word() && !t[next].starts_line;
    if (!has_argument || is_listed(name, "as describedas withmessage")) continue;
    if (is_negated || !is_listed(name, equal_matchers)) return not_an_equality();
    return value_from(t, has_brackets ? next + 1 : next);
  }
  return std::nullopt;
}

// `assertEquals(2, subject)` or `(subject, 2)`.
Expected in_arguments(const Tokens& t, Range subject, std::string_view callee) {
  if (names_inequality(callee)) return not_an_equality();
  const std::size_t open = t[subject.begin].parent;
  Range before;
  Range after;
  if (t[subject.begin - 1].is(",")) {
    std::size_t begin = subject.begin - 1;
    while (begin > open + 1 && !t[begin - 1].is(",")) {
      begin =
          t[begin - 1].closes() && t[begin - 1].has_partner() ? t[begin - 1].partner : begin - 1;
    }
    before = value_from(t, begin);
  }
  if (t[subject.end].is(",")) after = value_from(t, subject.end + 1);
  const auto is_literal = [&](Range value) {
    return value.size() > 0 && (starts_number(t, value.begin) || is_truth(t[value.begin]));
  };
  const auto is_variable = [&](Range value) {
    return value.size() > 0 && t[value.begin].is_word() && !t[value.begin].is("t");
  };
  if (is_literal(before) && is_literal(after))
    return error("a number stands on each side of the call");
  if (is_literal(before) || is_literal(after)) return is_literal(before) ? before : after;
  if (callee.empty() || (!is_variable(before) && !is_variable(after))) return std::nullopt;
  const bool after_is_named = is_variable(after) && is_answer(label_of(t[after.end - 1].text));
  return is_variable(before) && !after_is_named ? before : after;
}

}  // namespace

std::optional<Result<Range>> expected_of(const Tokens& t, Range subject) {
  if (Expected value = in_comparison(t, subject)) return value;
  if (Expected value = in_matcher(t, subject.end); value && *value) return value;
  const std::size_t open = t[subject.begin].parent;
  const bool is_named_argument =
      t[open].is("(") && t[subject.begin - 1].is_any("= :") && t[subject.begin - 3].is_any("( ,");
  if (is_named_argument) subject.begin -= 2;
  const bool is_whole_item = t[open].has_partner() &&
                             (t[subject.begin - 1].is(",") || open + 1 == subject.begin) &&
                             (t[subject.end].is(",") || subject.end == t[open].partner);
  if (!is_whole_item) return std::nullopt;

  const std::string callee = callee_of(t, open);
  const bool is_alone = open + 1 == subject.begin && subject.end == t[open].partner;
  if (is_alone && t[open].is("(") &&
      is_listed(callee.empty() ? "int" : callee, "int long number")) {
    return expected_of(t, {callee.empty() ? open : open - 1, subject.end + 1});
  }
  const bool is_printed_with_a_number = (callee.starts_with("print") || callee.ends_with("log")) &&
                                        open + 1 == subject.begin && t[subject.end].is(",") &&
                                        starts_number(t, subject.end + 1) &&
                                        expression_end(t, subject.end + 1) == t[open].partner;
  if (is_printed_with_a_number) return Range{subject.end + 1, t[open].partner};
  if (t.match(subject.end, ", ShouldEqual ,")) return value_from(t, subject.end + 3);  // GoConvey's
  if (!callee.empty() && !names_assertion(callee)) return std::nullopt;
  if (Expected value = in_matcher(t, t.after(open))) return value;
  if (callee.ends_with("true") || callee.ends_with("false")) return of_reaching_points();
  return in_arguments(t, subject, callee);
}

bool is_asserted(const Tokens& t, std::size_t index) {
  for (int depth = 0; depth < 4; ++depth) {
    const std::size_t begin = t.statement(index).begin;
    const bool is_command =
        t[begin].text.starts_with("assert") && (!t.is_attached(begin + 1) || t[begin + 1].is("("));
    if (is_command && !t[begin + 1].is("=")) return true;
    index = t[index].parent;
    if (!t[index].is_any("( [")) break;
    const bool is_cut_off = !t[index].has_partner() && t[index].line == t[begin].line;
    if (names_assertion(is_cut_off ? folded(t[index - 1].text) : callee_of(t, index))) return true;
  }
  return false;
}

}  // namespace minmoves
