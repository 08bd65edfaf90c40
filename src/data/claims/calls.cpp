#include "data/claims/calls.hpp"

#include <set>

#include "data/claims/expression.hpp"
#include "data/claims/forms.hpp"
#include "data/claims/remark.hpp"
#include "data/claims/statement.hpp"
#include "data/claims/values.hpp"
#include "data/claims/variables.hpp"

namespace minmoves {
namespace {

struct Call {
  Range tokens;  // with its receiver
  CaseValues case_values{evaluate};
  std::vector<std::string_view> borrowed;
  bool is_named = true;
  bool is_other = false;            // it may be the solver, behind a fixture or a wrapper
  Result<std::string_view> remark;  // the answer that counts if no assertion gives one
  bool is_given = false;
  bool is_changed = false;  // in the variable that holds its result
};

// Tests are often named after the function that they test.
bool is_test(const Tokens& t, const Definition& definition) {
  return definition.parameters.empty() || t[definition.whole.begin - 1].is("void") ||
         contains_any(folded(definition.parameters), {"expect", "want"});
}

// A comma within the <…> of a type, as in mapOf<String, Int>(…), parts no arguments.
std::size_t count_arguments(const Tokens& t, std::size_t open) {
  std::size_t count = t.items(open).size();
  int angles = 0;
  for (std::size_t at = open + 1; at < t[open].partner; at = t.after(at)) {
    if (t[at].is("<") && t[at - 1].is_word() && t.is_attached(at)) ++angles;
    if (t[at].is_any("> >>>")) angles = std::max(angles - static_cast<int>(t[at].text.size()), 0);
    if (t[at].is(",") && angles > 0) --count;
  }
  return count;
}

// One pass from the top, which keeps track of what variables hold.
class CallFinder {
 public:
  explicit CallFinder(const Tokens& tokens) : t_(tokens), variables_(tokens) {}

  Calls take() {
    std::vector<Definition> definitions = solver_definitions(t_);
    auto definition = definitions.begin();
    for (std::size_t at = 0; at < t_.size();) {
      while (definition != definitions.end() && definition->whole.begin < at) ++definition;
      if (definition != definitions.end() && definition->whole.begin == at) {
        at = is_test(t_, *definition) ? at + 1 : pass_over(*definition);
      } else if (is_called_solver(at) || is_other_call(at)) {
        at = read_call(at);
      } else {
        note_token(at++);
      }
    }
    for (auto& [name, call] : results_) give_unless_given(call);
    return std::move(calls_);
  }

 private:
  bool is_called_solver(std::size_t at) const {
    if (!t_[at + 1].is("(") || t_[at + 1].starts_line) return false;
    return is_solver_name(t_[at]) || t_[at].is_any("candidate reachingPoints reaching_points") ||
           (aliases_.contains(t_[at].text) && !t_[at - 1].is_any("def function"));
  }

  bool is_other_call(std::size_t at) const {
    const bool has_numbers = t_[at].is_word() && t_[at + 1].is("(") && t_[at + 1].has_partner() &&
                             t_.is_attached(at + 1) && t_.items(at + 1).size() == 4;
    return has_numbers && !is_called_solver(at) && values_in(t_, at + 1).count(Value::literal) == 4;
  }

  // A call within the solver is recursion. Returns the token at which to go on.
  std::size_t pass_over(const Definition& solver) {
    (solver.takes_four_numbers ? calls_.has_our_solver : calls_.has_other_solver) = true;
    calls_.extents.push_back(solver.whole);
    return solver.whole.end;
  }

  void note_token(std::size_t at) {
    variables_.note(at);
    if (is_solver_name(t_[at])) note_alias(at);
    if (t_[at].kind == Token::string) note_results_within(at);
    if (results_.contains(t_[at].text)) note_use_of_result(at);
  }

  // As in `solve = Solution().minMoves`.
  void note_alias(std::size_t name) {
    const auto alias = assigned_variable(t_, with_receiver(t_, {name, name + 1}));
    if (alias) aliases_.insert(t_[alias->end - 1].text);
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

  void note_use_of_result(std::size_t name) {
    Call& call = results_[t_[name].text];
    const Range mention = with_receiver(t_, {name, name + 1});
    const Use use = use_of(t_, mention);
    const auto is_name = [&](const Token& token) { return token.is(t_[name].text); };
    const auto rest = t_.begin() + name + 1;
    const bool is_overwritten = use == Use::changes && t_[mention.end].is_any("= :=") &&
                                std::none_of(rest, t_.begin() + t_.statement(name).end, is_name);
    if (use == Use::binds_anew || is_overwritten) {
      give_unless_given(call);
      results_.erase(t_[name].text);
    } else if (use == Use::changes && !expected_value(t_, mention)) {
      call.is_changed = true;
    } else {
      read_statement(call, mention);
    }
  }

  void note_remark(Call& call, Range subject) const {
    const bool has_none = call.remark && call.remark->empty();
    if (has_none && !call.is_changed) call.remark = expected_in_remark(t_, subject);
  }

  // The tokens of a variable's value, or else those that were given.
  Range resolved(Range tokens, Call& call) const {
    const auto value = variables_.value_of(tokens);
    if (value) call.borrowed.push_back(t_.text_of(*value));
    return value.value_or(tokens);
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
    const bool is_one_list =
        items.size() == 1 && known.values.size() > 1 &&
        (t_[items[0].end - 1].is_any("] }") || makes_list(t_[list_bracket(t_, items[0]) - 1]));
    known.has_array = known.has_array || is_one_list;
    return known;
  }

  // Whether the call is about one query, as opposed to those of a loop or of a program's input.
  bool is_on_one_query(const Call& call, const Values& arguments) const {
    if (arguments.count(Value::literal) == 4) return true;
    const auto expected = expected_value(t_, call.tokens);
    const auto is_data = [&](const Value& value) {
      return value.kind == Value::literal || value.kind == Value::string ||
             variables_.had_numbers(value.tokens);
    };
    const bool has_data = std::any_of(arguments.values.begin(), arguments.values.end(), is_data);
    return (expected && starts_number(t_, expected->begin)) ||
           (has_data && is_asserted(t_, call.tokens));
  }

  // Returns the token at which to go on.
  std::size_t read_call(std::size_t name) {
    const std::size_t open = name + 1;
    Call call;
    call.tokens = with_receiver(t_, {name, t_.after(open)});
    call.is_named = is_solver_name(t_[name]);
    call.is_other = is_other_call(name);
    if (!t_[open].has_partner()) {
      if (starts_number(t_, open + 1) || is_asserted(t_, call.tokens))
        give(call, error("the call is cut off, or its arguments cannot be read"));
      return open + 1;
    }
    if (!call.is_other) calls_.extents.push_back({name, call.tokens.end});
    const Values arguments = arguments_of(open, call);
    const bool is_spread =
        std::any_of(arguments.values.begin(), arguments.values.end(),
                    [&](const Value& value) { return t_[value.tokens.begin].is_any("* ** ..."); });
    const bool is_one_argument = count_arguments(t_, open) == 1 && !t_[open + 1].is_any("* ** ...");
    const bool takes_four =
        is_spread || (!is_one_argument && !arguments.has_array && arguments.values.size() == 4);
    if (call.is_named && !arguments.values.empty())
      (takes_four ? calls_.has_our_solver : calls_.has_other_solver) = true;

    const bool is_one_query = is_on_one_query(call, arguments);
    if (takes_four && (!is_one_query || arguments.count(Value::literal) == 0))
      calls_.indirect.push_back(open);
    if (!is_one_query) return call.tokens.end;
    if (!takes_four) {
      const std::string count = counted(count_arguments(t_, open), "argument", "arguments");
      give(call, error("the call has " + count + ", not the 4 numbers sx, sy, tx and ty", 0,
                       Error::other_problem));
    } else {
      for (const Value& value : arguments.values) {
        call.case_values.add(is_coordinate(value.label) ? value.label : Label::none,
                             t_.text_of(value.tokens));
      }
      read_result(call);
    }
    return call.tokens.end;
  }

  void read_result(Call& call) {
    if (const auto variable = assigned_variable(t_, call.tokens)) {
      note_remark(call, call.tokens);
      const auto [held, is_new] = results_.try_emplace(t_[variable->end - 1].text, call);
      if (!is_new) give_unless_given(held->second);
      held->second = call;
    } else {
      read_statement(call, call.tokens);
      give_unless_given(call);
    }
  }

  // Gives what the statement around the subject claims of it. No assertion goes unreported.
  void read_statement(Call& call, Range subject) {
    const auto expected = expected_value(t_, subject);
    if (expected && call.is_changed) {
      give(call,
           error("the variable that holds the result may have changed before it is asserted"));
    } else if (expected) {
      give(call, entry_of(call, t_.text_of(resolved(*expected, call))));
    } else if (is_taken_for_truth(t_, subject)) {
      give(call, error("true and false belong to Reaching Points, a different problem", 0,
                       Error::other_problem));
    } else if (is_asserted(t_, subject)) {
      give(call, error("this is not an equality in a form that is read, such as: assert "
                       "minMoves(1, 2, 5, 4) == 2"));
    } else {
      note_remark(call, subject);
    }
  }

  void give_unless_given(Call& call) {
    if (call.is_given) return;
    give(call, call.remark.and_then([&](std::string_view value) { return entry_of(call, value); }));
  }

  static Result<Entry> entry_of(Call call, std::string_view expected) {
    call.case_values.add(Label::expected, expected);
    auto entry = call.case_values.read(Purpose::claims, 0);
    if (entry) entry->is_named = entry->is_named || call.is_named;
    return entry;
  }

  void give(Call& call, Result<Entry> entry) {
    call.is_given = true;
    if (!call.is_other)
      return calls_.claims.push_back({t_.text_of(call.tokens), std::move(entry), call.borrowed});
    if (entry && entry->claim)
      calls_.others.push_back(
          {t_.text_of(call.tokens), error("another call", 0, Error::other_call)});
  }

  const Tokens& t_;
  Calls calls_;
  Variables variables_;
  std::set<std::string_view> aliases_;        // other names of the solver
  std::map<std::string_view, Call> results_;  // by the variable that holds each
};

}  // namespace

Calls find_calls(const Tokens& tokens) { return CallFinder(tokens).take(); }

}  // namespace minmoves
