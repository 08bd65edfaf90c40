#include "data/claims/values.hpp"

#include "common/source/definitions.hpp"
#include "data/claims/expression.hpp"

namespace minmoves {
namespace {

constexpr std::size_t longest_case = 150;  // in tokens

// Removes `name:`, `"name":`, `.name =` or the like.
Label eat_label(const Tokens& t, Range& item, Label outer) {
  const std::size_t name = t[item.begin].is(".") ? item.begin + 1 : item.begin;
  const bool is_string = t[name].kind == Token::string;
  if ((!t[name].is_word() && !is_string) || !t[name + 1].is_any(": = =>") || name + 2 > item.end) {
    return outer;
  }
  item.begin = name + 2;
  return label_within(outer, is_string ? t[name].contents() : t[name].text);
}

void collect(const Tokens& t, std::size_t open, Label outer, Values& found);

void collect_inner(const Tokens& t, std::size_t open, Label label, Values& found) {
  // A type may say what its values are, as in ans{2}.
  const bool has_type = t[open - 1].is_word();
  if (has_type && !is_known(label) && is_known(label_of(t[open - 1].text)))
    label = label_of(t[open - 1].text);
  const std::size_t first = found.values.size();
  collect(t, open, label, found);
  const std::size_t count = found.values.size() - first;
  const bool is_query = count == 4 && found.values.back().label != Label::other;
  const bool is_wrapped_value = count == 1 && (has_type || is_answer(label));
  found.has_array = found.has_array || !(count == 2 || is_query || is_wrapped_value);
  // Four values in brackets of their own are the query, wherever the answer stands.
  for (std::size_t i = first; count == 4 && i < found.values.size(); ++i) {
    if (found.values[i].label == Label::none) found.values[i].label = Label::input;
  }
}

void collect(const Tokens& t, std::size_t open, Label outer, Values& found) {
  for (Range item : t.items(open)) {
    // Formatters of JavaScript write a named argument as (sx = 1).
    const bool is_wrapped_assignment = t[item.begin].is("(") && t[item.begin + 2].is("=") &&
                                       t.items(item.begin).size() == 1 &&
                                       t.after(item.begin) == item.end;
    if (is_wrapped_assignment) item = {item.begin + 1, item.end - 1};
    const std::size_t unlabelled = item.begin;
    const Label label = eat_label(t, item, outer);
    found.has_names = found.has_names ||
                      (item.begin != unlabelled && names_query(label) && label != Label::input);
    const std::size_t inner = list_bracket(t, item);
    const bool is_parenthesised =
        t[inner].is("(") && starts_number(t, item.begin) && t.items(inner).size() == 1;
    if (inner != npos && !is_parenthesised) {
      collect_inner(t, inner, label, found);
      continue;
    }
    // Rust's test_case ends a row with `4 => 2`.
    const std::size_t arrow = starts_number(t, item.begin) ? expression_end(t, item.begin) : npos;
    if (t[arrow].is("=>") && starts_number(t, arrow + 1)) {
      found.values.push_back({Value::literal, label, {item.begin, arrow}});
      found.values.push_back(
          {Value::literal, Label::expected, {arrow + 1, expression_end(t, arrow + 1)}});
      continue;
    }
    const Token& first = t[item.begin];
    Value::Kind kind = Value::other;
    if (starts_number(t, item.begin) || (item.size() == 1 && is_truth(first))) {
      kind = Value::literal;
    } else if (item.size() <= 2 && t[item.end - 1].kind == Token::string) {
      kind = Value::string;
    } else if (item.size() == 1 && first.is_word()) {
      kind = Value::variable;
    }
    found.values.push_back({kind, label, item});
  }
}

}  // namespace

std::size_t Values::count(Value::Kind kind) const {
  return static_cast<std::size_t>(std::count_if(
      values.begin(), values.end(), [&](const Value& value) { return value.kind == kind; }));
}

Values values_in(const Tokens& tokens, std::size_t open) {
  Values found;
  found.has_array = tokens[open].partner - open > longest_case;
  if (!found.has_array) collect(tokens, open, Label::none, found);
  return found;
}

bool makes_list(const Token& name) {
  return name.is_any(
      "of asList listOf mutableListOf arrayOf intArrayOf longArrayOf mapOf sequenceOf "
      "make_pair make_tuple tuple list dict array vec arguments param");
}

std::size_t list_bracket(const Tokens& tokens, Range item) {
  const Token& last = tokens[item.end - 1];
  if (item.size() < 2 || !last.closes() || !last.has_partner() || last.partner < item.begin)
    return npos;
  const std::size_t open = last.partner;
  if (open == item.begin) return open;
  for (std::size_t at = item.begin; at < open; ++at) {
    const bool is_array_size =
        tokens[at - 1].is("[") && tokens[at + 1].is("]") && tokens[open].is("{");
    if (!tokens[at].is_word() && !tokens[at].is_any(". :: < > [ ] ! & *") && !is_array_size)
      return npos;
  }
  const Token& name = tokens[open - 1];
  if (tokens[open].is("{")) return open;
  if (tokens[open].is("[")) return name.is_any("! &") ? open : npos;  // or else it is a subscript
  const bool is_constructor =
      name.is(">") || (name.is_word() && (is_upper(name.text[0]) || is_known(label_of(name.text))));
  return (is_constructor || makes_list(name)) && !is_solver_name(name) ? open : npos;
}

}  // namespace minmoves
