#include "data/claims/variables.hpp"

#include "data/claims/expression.hpp"
#include "data/claims/statement.hpp"

namespace minmoves {

Use use_of(const Tokens& t, Range mention) {
  const std::size_t open = t[mention.begin].parent;
  const bool is_parameter = t[open].is_any("( [") && !t[open - 1].is_any("if while") &&
                            t[t.after(open)].is_any("{ : => -> = in of");
  const Range statement = statement_around(t, mention);
  if (is_parameter || t[statement.begin].is("for")) return Use::binds_anew;

  const bool is_touched =
      t[mention.begin - 1].is_any("++ -- &") || t[mention.end].is_any("++ -- += -= *= /= :=");
  const bool is_only_shown = is_printed(t, mention) || is_asserted(t, mention);
  const bool is_copied = t[mention.begin - 1].is_any("= :=") && mention.end == statement.end;
  const bool is_assigned = t[mention.end].is("=") && !t[open].is("(");
  return !is_touched && !is_assigned && (is_only_shown || is_copied) ? Use::reads : Use::changes;
}

void Variables::note(std::size_t at) {
  if (t_[at].is_any("= :=") && !t_[t_[at].parent].is("(")) return note_assignment(at);
  const auto variable = variables_.find(t_[at].text);
  if (variable == variables_.end() || t_[at - 1].is(".")) return;
  const Use use = use_of(t_, {at, at + 1});
  if (use == Use::changes) variable->second.is_changed = true;
  if (use == Use::binds_anew) variables_.erase(variable);
}

// The names in `a =`, `a: int =`, `a, b =` and `[a, b] =`.
std::vector<std::size_t> Variables::names_before(std::size_t equals) const {
  const bool is_bracketed = t_[equals - 1].closes();
  const bool is_subscript = is_bracketed && t_.is_attached(t_[equals - 1].partner) &&
                            t_[t_[equals - 1].partner - 1].is_word();
  if (is_subscript) return {};
  std::size_t at = is_bracketed ? equals - 2 : equals - 1;
  const bool is_type = t_[at - 1].is(":") && t_[at - 2].is_word() && !t_[at].starts_line &&
                       !t_[t_.statement(at).begin].is_any("if elif else");
  if (is_type) at -= 2;
  std::vector<std::size_t> names;
  // In `int a = 1, b = 2`, the 1 ends the list of names.
  for (; t_[at].is_word() && !t_[at - 1].is_any("= ."); at -= 2) {
    names.insert(names.begin(), at);
    if (!t_[at - 1].is(",")) break;
  }
  return names;
}

void Variables::note_assignment(std::size_t equals) {
  const std::vector<std::size_t> names = names_before(equals);
  const Range statement = t_.statement(equals);
  const bool is_conditional = t_[statement.begin].is_any("if elif else while for");
  const bool is_unpacked =
      names.size() > 1 && t_[equals + 1].opens() && !t_[t_.after(equals + 1)].is(",");
  std::size_t at = is_unpacked ? equals + 2 : equals + 1;
  bool has_numbers = true;
  for (const std::size_t name : names) {
    const Range value{at, expression_end(t_, at)};
    const Token& next = t_[value.end];
    // A comma after the last name's value starts another declaration, or else a tuple.
    const bool is_tuple = name == names.back() && next.is(",") && starts_number(t_, value.end + 1);
    const bool is_whole = (next.starts_line || next.is_any(", ;") || next.closes()) && !is_tuple;
    has_numbers = has_numbers && starts_number(t_, t_[at].is("[") ? at + 1 : at);
    variables_.erase(t_[name].text);
    if (has_numbers) variables_[t_[name].text] = {value, is_conditional || !is_whole};
    has_numbers = has_numbers && next.is(",");
    at = value.end + 1;
  }
}

bool Variables::had_numbers(Range name) const {
  return name.size() == 1 && variables_.contains(t_[name.begin].text);
}

std::optional<Range> Variables::value_of(Range name) const {
  if (!had_numbers(name)) return std::nullopt;
  const auto& [value, is_changed] = variables_.at(t_[name.begin].text);
  // An assignment in a block that has since ended may never have run.
  const Token& block = t_[t_[t_.statement(value.begin).begin].parent];
  const bool block_has_ended = (block.is("{") && block.partner < name.begin) ||
                               t_[value.begin].indentation > t_[name.begin].indentation;
  return is_changed || block_has_ended ? std::nullopt : std::optional(value);
}

}  // namespace minmoves
