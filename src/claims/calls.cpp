#include "claims/calls.hpp"

#include <map>
#include <set>

#include "claims/assertion.hpp"
#include "claims/expression.hpp"
#include "claims/remark.hpp"
#include "claims/values.hpp"

namespace minmoves {
namespace {

struct Call {
  Range tokens;  // with its receiver
  Record record{evaluate};
  std::vector<std::string_view> borrowed;
  bool is_named = true;
  Result<std::string_view> remark;  // the answer that counts if no assertion gives one
};

// One pass from the top, which keeps track of what variables hold.
class CallFinder {
 public:
  explicit CallFinder(const Tokens& tokens) : t_(tokens) {}

  Calls take() {
    const std::vector<Definition> definitions = solver_definitions(t_);
    auto definition = definitions.begin();
    for (std::size_t at = 0; at < t_.size();) {
      while (definition != definitions.end() && definition->whole.begin < at) ++definition;
      if (definition != definitions.end() && definition->whole.begin == at) {
        // A call within the solver is recursion. A minMoves with no parameters is a test.
        if (!definition->parameters.empty()) {
          (definition->takes_four_numbers ? calls_.has_our_solver : calls_.has_other_solver) = true;
          calls_.extents.push_back(definition->whole);
        }
        at = definition->parameters.empty() ? at + 1 : definition->whole.end;
      } else if (is_called_solver(at)) {
        at = read_call(at);
      } else {
        note_variables(at++);
      }
    }
    for (auto& [name, call] : results_) give_unasserted(call);
    return std::move(calls_);
  }

 private:
  bool is_called_solver(std::size_t at) const {
    const bool is_solver = is_solver_name(t_[at]) ||
                           t_[at].is_any("candidate reachingPoints reaching_points") ||
                           (aliases_.contains(t_[at].text) && !t_[at - 1].is_any("def function"));
    return is_solver && t_[at + 1].is("(") && !t_[at + 1].starts_line;
  }

  // Takes in `new Solution().`, `s->` and the like before the name, and `.unwrap()` after the call.
  Range with_receiver(std::size_t name) const {
    Range call{name, t_.after(name + 1)};
    while (t_[call.begin - 1].is_any(". :: ->") &&
           (t_.is_attached(call.begin) || t_[call.begin - 1].starts_line)) {
      std::size_t at = call.begin - 2;
      const bool is_bracketed = t_[at].closes() && t_[at].has_partner();
      if (is_bracketed) at = t_[at].partner;
      if (is_bracketed && t_[at - 1].is_word() && t_.is_attached(at)) --at;
      if (!is_bracketed && !t_[at].is_word()) break;
      call.begin = t_[at - 1].is_any("new await") ? at - 1 : at;
    }
    if (t_[call.begin - 1].is("$") && t_[call.begin + 1].is("->")) --call.begin;  // as in PHP
    if (t_.match(call.end, ". unwrap ( )")) call.end += 4;
    return call;
  }

  // `a = 1`, `a, b = 1, 2` and `[a, b] = [1, 2]` give values. Any other binding takes them away.
  void note_variables(std::size_t at) {
    const Token& token = t_[at];
    if (token.is_any("= :=") && !t_[token.parent].is("(")) return note_assignment(at);
    if (token.kind == Token::string) return note_results_within(at);
    if (!token.is_word()) return;
    if (is_solver_name(token)) note_alias(at);
    if (const auto result = results_.find(token.text);
        result != results_.end() && !t_[at - 1].is(".")) {
      if (assert_on(result->second, {at, at + 1})) results_.erase(result);
    }
    const auto variable = variables_.find(token.text);
    if (variable == variables_.end()) return;
    const std::size_t open = token.parent;
    const bool is_parameter = t_[open].is_any("( [") && !t_[open - 1].is_any("if while") &&
                              t_[t_.after(open)].is_any("{ : => -> = in of");
    if (is_parameter || t_[t_.statement(at).begin].is("for")) {
      variables_.erase(variable);
    } else if (t_[at + 1].is_any("+= -= *= /= ++ -- << /") && !t_[at + 2].is_word()) {
      variable->second = {at, at + 1};  // no longer a number that we know, and reported as such
    }
  }

  // As in `solve = Solution().minMoves`.
  void note_alias(std::size_t name) {
    const Range statement = t_.statement(name);
    if (statement.end != name + 1) return;
    for (std::size_t at = statement.begin; at < name; at = t_.after(at)) {
      if (t_[at].is_word() && t_[at + 1].is_any("= :=")) aliases_.insert(t_[at].text);
    }
  }

  // A string may print a result, as in f"got {result}".
  void note_results_within(std::size_t at) {
    for (std::string_view rest = t_[at].text; !results_.empty() && contains(rest, "{");) {
      rest.remove_prefix(rest.find('{') + 1);
      const auto result = results_.find(eat_while(rest, is_word));
      if (result != results_.end() && rest.starts_with('}'))
        note_remark(result->second, {at, at + 1});
    }
  }

  void note_remark(Call& call, Range subject) const {
    if (call.remark && call.remark->empty()) call.remark = expected_in_remark(t_, subject);
  }

  void note_assignment(std::size_t equals) {
    std::vector<std::size_t> names;
    std::size_t at = t_[equals - 1].closes() ? equals - 2 : equals - 1;
    if (t_[at - 1].is(":") && t_[at - 2].is_word() && !t_[at - 1].starts_line &&
        !t_[at].starts_line)
      at -= 2;  // a type
    // In `int a = 1, b = 2`, the 1 ends the list of names.
    for (; t_[at].is_word() && !t_[at - 1].is_any("= ["); at -= 2) {
      names.insert(names.begin(), at);
      if (!t_[at - 1].is(",")) break;
    }
    if (t_[at].is_word() && t_[at - 1].is("[") && !t_.is_attached(at - 1))
      names.insert(names.begin(), at);

    const bool is_unpacked =
        names.size() > 1 && t_[equals + 1].opens() && !t_[t_.after(equals + 1)].is(",");
    at = is_unpacked ? equals + 2 : equals + 1;
    bool is_known = true;
    for (const std::size_t name : names) {
      const Range value{at, expression_end(t_, at)};
      is_known = is_known && starts_number(t_, t_[at].is("[") ? at + 1 : at);
      variables_.erase(t_[name].text);
      if (is_known) variables_[t_[name].text] = value;
      is_known = is_known && t_[value.end].is(",");
      at = value.end + 1;
    }
  }

  // The tokens of a variable's value, or else those that were given.
  Range resolved(Range value, Call& call) const {
    const auto variable =
        value.size() == 1 ? variables_.find(t_[value.begin].text) : variables_.end();
    if (variable == variables_.end()) return value;
    call.borrowed.push_back(t_.text_of(variable->second));
    return variable->second;
  }

  // The arguments, with variables and spread lists replaced by their values.
  Values arguments_of(std::size_t open, Call& call) const {
    Values given = values_in(t_, open);
    Values known{{}, given.has_array};
    for (const Value& value : given.values) {
      const bool is_spread = t_[value.tokens.begin].is_any("* ...");
      const Range tokens =
          resolved({value.tokens.begin + (is_spread ? 1 : 0), value.tokens.end}, call);
      const bool is_variable = tokens.begin < open;
      if (is_variable && list_bracket(t_, tokens) != npos && t_.items(tokens.begin).size() > 1) {
        known.has_array = known.has_array || !is_spread;
        for (const Value& part : values_in(t_, tokens.begin).values) known.values.push_back(part);
      } else {
        known.values.push_back({is_variable ? Value::literal : value.kind, value.label,
                                is_variable ? tokens : value.tokens});
      }
    }
    const std::vector<Range> items = t_.items(open);
    known.has_array = known.has_array || (items.size() == 1 && t_[items[0].end - 1].is_any("] }") &&
                                          known.values.size() > 1);
    return known;
  }

  // Returns the token at which to go on.
  std::size_t read_call(std::size_t name) {
    const std::size_t open = name + 1;
    Call call;
    call.tokens = with_receiver(name);
    call.is_named = is_solver_name(t_[name]);
    if (!t_[open].has_partner()) {
      if (starts_number(t_, open + 1) || is_asserted(t_, call.tokens.begin)) {
        give(call, error("the call is cut off, or its arguments cannot be read"));
      }
      return open + 1;
    }
    calls_.extents.push_back({name, call.tokens.end});
    const Values arguments = arguments_of(open, call);
    const auto expected = expected_of(t_, call.tokens);
    const bool expects_number = expected && *expected && starts_number(t_, (*expected)->begin);
    const std::size_t literals = arguments.count(Value::literal);
    const bool has_data = literals + arguments.count(Value::string) > 0;
    const bool is_claim =
        expects_number ||
        (has_data && (literals == 4 || expected || is_asserted(t_, call.tokens.begin)));
    const bool is_spread =
        std::any_of(arguments.values.begin(), arguments.values.end(),
                    [&](const Value& value) { return t_[value.tokens.begin].is_any("* ** ..."); });
    const bool takes_four = is_spread || (!arguments.has_array && arguments.values.size() == 4);
    if (call.is_named && !arguments.values.empty())
      (takes_four ? calls_.has_our_solver : calls_.has_other_solver) = true;

    if (!is_claim) {
      if (takes_four) calls_.indirect.push_back(open);
    } else if (!takes_four) {
      const std::string count = counted(t_.items(open).size(), "argument", "arguments");
      give(call, error("the call has " + count + ", not the 4 numbers sx, sy, tx and ty", 0,
                       Error::other_problem));
    } else {
      for (const Value& value : arguments.values) {
        call.record.add(is_coordinate(value.label) ? value.label : Label::none,
                        t_.text_of(value.tokens));
      }
      read_result(call);
    }
    return call.tokens.end;
  }

  void read_result(Call& call) {
    const std::size_t begin = call.tokens.begin;
    const bool is_named_argument = t_[t_[begin].parent].is("(") && t_[begin - 3].is_any("( ,");
    const bool is_operand = is_operator(t_[call.tokens.end]) && !t_[call.tokens.end].starts_line;
    const bool is_assigned = t_[begin - 1].is_any("= :=") && !is_named_argument && !is_operand;
    if (is_assigned) {
      const std::size_t name =
          t_[begin - 3].is(":") && !t_[begin - 2].starts_line ? begin - 4 : begin - 2;
      if (const auto old = results_.find(t_[name].text); old != results_.end())
        give_unasserted(old->second);
      note_remark(call, call.tokens);
      results_[t_[name].text] = call;
    } else if (!assert_on(call, call.tokens)) {
      give_unasserted(call);
    }
  }

  // Gives the claim that is made on the subject, if there is one.
  bool assert_on(Call& call, Range subject) {
    const auto expected = expected_of(t_, subject);
    if (expected && *expected) {
      const std::string_view value = t_.text_of(resolved(**expected, call));
      give(call,
           value.empty() ? error("the expected answer: it is cut off") : entry_of(call, value));
    } else if (expected) {
      give(call, failed(expected->error()));
    } else if (is_asserted(t_, subject.begin)) {
      give(call, error("the assertion is not an equality that can be read"));
    } else {
      note_remark(call, subject);
      return false;
    }
    return true;
  }

  void give_unasserted(const Call& call) {
    give(call, call.remark.and_then([&](std::string_view value) { return entry_of(call, value); }));
  }

  static Result<Entry> entry_of(Call call, std::string_view expected) {
    call.record.add(Label::expected, expected);
    auto entry = call.record.read(Purpose::claims, 0);
    if (entry) entry->is_named = entry->is_named || call.is_named;
    return entry;
  }

  void give(const Call& call, Result<Entry> entry) {
    calls_.claims.push_back({t_.text_of(call.tokens), std::move(entry), call.borrowed});
  }

  const Tokens& t_;
  Calls calls_;
  std::set<std::string_view> aliases_;           // other names of the solver
  std::map<std::string_view, Range> variables_;  // those that hold numbers
  std::map<std::string_view, Call> results_;     // those that hold a result, not yet asserted on
};

}  // namespace

Calls find_calls(const Tokens& tokens) { return CallFinder(tokens).take(); }

}  // namespace minmoves
