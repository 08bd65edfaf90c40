#include "io/assertion.hpp"

#include "io/expression.hpp"
#include "io/group.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

using Claim = std::optional<Result<Number>>;

constexpr std::size_t context = 300;  // bytes on either side of a call

// Removes `new Solution().`, `s->` and the like.
void chop_receiver(std::string_view& before) {
  while (chop(before, ".") || chop(before, "::") || chop(before, "->")) {
    if (!chop(before, "()") && !chop(before, "{}") && before.ends_with("())")) {
      before.remove_suffix(3);
    }
    chop_while(before, is_word);
    chop(before, "new ");
  }
  chop_while(before, is_space);
}

// The folded name in front of the innermost open bracket.
std::optional<std::string> enclosing_name(std::string_view before) {
  for (int depth = 0; !before.empty(); before.remove_suffix(1)) {
    const std::string_view last = before.substr(before.size() - 1);
    if (contains(")]}", last)) ++depth;
    if (contains("([{", last) && depth-- == 0) {
      before.remove_suffix(1);
      return folded(chop_while(before, [](char c) { return is_word(c) || c == '.' || c == '!'; }));
    }
  }
  return std::nullopt;
}

std::string statement(std::string_view before) {
  return folded(before.substr(before.find_last_of("\n;") + 1));
}

bool asserts(std::string_view name) {
  return contains_any(name, {"assert", "expect", "equal", "check", "require", "verify", "test"}) ||
         name.ends_with("eq");
}

const Refusal not_an_equality{"the assertion is not an equality"};

// `== 2`, `, 2)` or `).toBe(2)` after the call.
Claim claim_after(std::string_view before, std::string_view after, bool in_arguments) {
  eat_while(after, is_space);
  if (eat(after, "!==") || eat(after, "!=")) {
    // A test that fails if the answer differs from 2 expects 2.
    Claim claim = eat_claim(after);
    return !claim || statement(before).starts_with("if") ? claim : not_an_equality;
  }
  if (eat_any(after, {"===", "==", "=>", "->", "→", "= ", "shouldBe", "should be", "should return",
                      "returns", "is "})) {
    return eat_claim(after);
  }
  if (in_arguments && eat(after, ",")) return eat_claim(after);
  eat(after, ")");
  eat_while(after, is_space);
  if (!after.starts_with('.')) return std::nullopt;
  const std::string matcher =
      folded(eat_while(after, [](char c) { return is_word(c) || c == '.'; }));
  if (contains_any(matcher, {"true", "false", "truthy", "falsy"})) return parse_claim("true");
  if (!eat(after, "(") && !eat(after, " eq(")) return std::nullopt;
  Claim claim = eat_claim(after);
  return claim && contains_any(matcher, {"not", "less", "greater", "above", "below"})
             ? not_an_equality
             : claim;
}

// `2 ==` or `(2,` before it.
Claim claim_before(std::string_view before, bool in_arguments) {
  if (!chop(before, "===") && !chop(before, "==") && !(in_arguments && chop(before, ","))) {
    return std::nullopt;
  }
  chop_while(before, is_space);
  std::string_view operand = chop_while(before, [](char c) {
    return is_word(c) || contains("-+*^<.", {&c, 1});
  });
  chop_while(before, is_space);
  if (!before.empty() && contains("+-*<^=", before.substr(before.size() - 1))) return std::nullopt;
  return eat_claim(operand);
}

bool asserts_inequality(std::string_view name) {
  if (!eat_any(name, {"assert", "expect", "check"}) && !contains(name, "assert")) {
    return false;
  }
  return is_one_of(name, {"ne", "lt", "gt", "le", "ge"}) ||
         contains_any(name, {"noteq", "notstrict", "less", "greater"});
}

Claim claim_around(std::string_view before, std::string_view after) {
  const auto name = enclosing_name(before);
  if (name && asserts_inequality(*name)) return not_an_equality;
  Claim claim = claim_after(before, after, false);
  if (!claim) claim = claim_before(before, false);
  if (!claim && name && (name->empty() || asserts(*name))) {
    claim = claim_before(before, true);
    const Claim other = claim_after(before, after, true);
    if (claim && other) return Refusal{"a number stands on each side of the call"};
    if (other) claim = other;
  }
  if (claim && name && name->ends_with("false")) return not_an_equality;
  if (!claim && name && (name->ends_with("true") || name->ends_with("false")) &&
      trimmed(after).starts_with(')')) {
    return parse_claim("true");
  }
  return claim;
}

// `got = …`, and an assertion on `got` soon after.
Claim claim_on_variable(std::string_view before, std::string_view after) {
  chop(before, ":");
  chop_while(before, is_space);
  const std::string_view name = chop_while(before, is_word);
  for (std::string_view rest = after; !name.empty() && !rest.empty();) {
    eat_while(rest, std::not_fn(is_word));
    const std::string_view word = eat_while(rest, is_word);
    if (is_solver_name(word)) break;
    if (word != name) continue;
    const bool same_line = !contains({after.data(), word.data()}, "\n");
    if (same_line && statement(before).starts_with("if")) return claim_after(before, rest, false);
    std::string_view lead(after.data(), word.data());
    chop_while(lead, is_space);
    if (Claim claim = trimmed(rest).starts_with("= ") ? Claim() : claim_around(lead, rest)) {
      return claim;
    }
  }
  return std::nullopt;
}

// `// Expected: 2` on the same line, or a doctest's result on the next.
Claim claim_in_comment(std::string_view before, std::string_view after) {
  std::string_view rest = eat_line(after);
  if (contains(before.substr(before.rfind('\n') + 1), ">>>")) return eat_claim(after);
  const std::size_t comment = std::min({rest.find("//"), rest.find('#'), rest.find("/*")});
  if (comment == npos) return std::nullopt;
  rest.remove_prefix(comment);
  const std::string lead = folded(eat_while(rest, [](char c) { return !is_digit(c); }));
  const bool says_answer = lead.empty() || role_of(lead) == Role::answer ||
                           contains_any(lead, {"expect", "should", "return", "print", "output"});
  if (!says_answer || rest.empty()) return std::nullopt;
  if (rest.data()[-1] == '-') rest = {rest.data() - 1, rest.size() + 1};
  return eat_claim(rest);
}

}  // namespace

std::size_t read_assertion(std::string_view text, std::size_t begin, std::size_t end,
                           std::size_t line, const Rows& rows) {
  std::string_view after = text.substr(end);
  eat(after, " ");
  if (!after.starts_with('(')) return end;
  const std::size_t inside = text.size() - after.size() + 1;
  const Group arguments = eat_group(after);
  const std::size_t resume = arguments.closed ? text.size() - after.size() : inside;

  std::string_view before = text.substr(0, begin);
  before.remove_prefix(before.size() - std::min(before.size(), context));
  chop_receiver(before);
  // The window on what follows must not cut a number in two.
  after = after.substr(0, after.find_first_not_of("0123456789", context));
  const bool asserted = asserts(statement(before));
  if (!arguments.closed) {
    if (asserted || arguments.literals() > 0) {
      rows.refuse(line, "the call is cut off, or its arguments cannot be read");
    }
    return resume;
  }

  Claim claim = claim_around(before, after);
  // Without a number in sight, this is a definition, or the loop of a table-driven test.
  if (arguments.literals() == 0 && (!claim || claim->cause() == not_an_equality.cause)) {
    return resume;
  }
  const bool assigned = !before.ends_with("==") && chop(before, "=");
  if (!claim && assigned) claim = claim_on_variable(before, after);
  if (!claim) claim = claim_in_comment(before, after);
  if (!claim && (asserted || assigned || trimmed(after).starts_with("=="))) {
    claim = Refusal{"it is cut off, or is not a number"};
  }
  if (arguments.items.size() == 4) {
    arguments.add_to(rows, line, claim);
  } else {
    rows.refuse(line, "the call has " + counted(arguments.items.size(), "argument", "arguments") +
                          ", not the 4 numbers sx, sy, tx and ty");
  }
  return resume;
}

}  // namespace minmoves
