#include "check/recording/reader.hpp"

namespace minmoves {
namespace {

constexpr std::string_view jumps = "break continue goto fallthrough throw raise pass";

// These start statements that do nothing as they run.
constexpr std::string_view declaring_words =
    "global nonlocal import from use using typedef type static_assert struct class enum interface "
    "record let const var static";

// What it prints is shown apart.
constexpr std::string_view printing =
    "print println printf Print Println Printf eprintln puts cout cerr console";

constexpr std::size_t most_fields = 4;

// Whether the variable itself is changed, as in `p = p->next`, and not what it leads to.
bool changes(const Tokens& t, Range code, std::string_view name) {
  for (std::size_t at = code.begin; at < code.end; ++at) {
    const bool is_assigned = t[at + 1].is_any("= += -=") && !t[at - 1].is("*");
    if (t[at].is(name) && (is_assigned || t[at + 1].is_any("++ --"))) return true;
  }
  return false;
}

ValuePaths values_named(const VariableList& variables) {
  ValuePaths values;
  for (const Variable& variable : variables) values.push_back({std::string(variable.name)});
  return values;
}

}  // namespace

// A directive of C must start its line, and so must a block of Python.
std::string StatementReader::line_break_before(std::size_t at) const {
  const Token& token = t_[at];
  const bool must_start_line = grammar_.blocks == Grammar::by_indentation || token.is("#");
  if (at == 0 || !token.starts_line || !must_start_line) return "";
  const std::string_view gap(t_[at - 1].end(), token.text.data());
  const std::size_t line_end = gap.rfind('\n');
  return line_end == npos ? "" : std::string(gap.substr(line_end));
}

void StatementReader::add(Statement statement) {
  if (function_ == npos) return;
  // The function may pause there, while others run.
  if (grammar_.yield_pauses && has_anywhere(t_, statement.shown, "yield await co_yield co_await")) {
    outline_.functions[function_].is_generator = true;
    return;
  }
  statement.function = function_;
  statement.line_break = line_break_before(statement.wrapped.begin);
  outline_.statements.push_back(std::move(statement));
}

void StatementReader::enter(Function function, Range heading, Range body,
                            const VariableList& parameters) {
  function_ = outline_.functions.size();
  outline_.functions.push_back(std::move(function));
  scope_.declare(parameters);
  ValuePaths arguments = values_named(parameters);
  std::erase_if(arguments,
                [](const ValuePath& value) { return is_listed(value.name, "self this _"); });
  add({Statement::entry, heading, body, "called", {}, arguments});
}

void StatementReader::add_exit(Range shown, Range body) {
  add({Statement::exit, shown, body, "ended with no return"});
}

void StatementReader::add_condition(Range heading, Range condition) {
  add({Statement::condition, heading, condition, "", readable_in(condition)});
}

void StatementReader::add_branch(std::string_view outcome, Range heading, Range body,
                                 ValuePaths values) {
  const bool needs_braces = !t_[body.begin - 1].is(":");
  add({Statement::branch, heading, body, outcome, {}, std::move(values), needs_braces});
}

void StatementReader::add_return(Range code, bool needs_braces) {
  const Range shown = without_semicolon(t_, code);
  const Range value{code.begin + 1, shown.end};
  if (value.size() == 0)
    return add({Statement::bare_return, shown, code, "returned", {}, {}, needs_braces});
  add({Statement::result, shown, value, "returned", readable_in(value)});
}

void StatementReader::add_simple(Range code, const VariableList& declared, bool needs_braces) {
  const Range shown = without_semicolon(t_, code);
  const Token& first = t_[code.begin];
  if (first.is_any(jumps))
    return add({Statement::jump,
                shown,
                code,
                "ran",
                {},
                readable_in({code.begin + 1, shown.end}),
                needs_braces});

  const auto is_new = [&](const ValuePath& value) {
    return std::any_of(declared.begin(), declared.end(),
                       [&](const Variable& variable) { return variable.name == value.root; });
  };
  const Range read = part_that_is_read(t_, shown);
  ValuePaths before = readable_in(read);
  for (ValuePath& target : value_paths_in(t_, {shown.begin, read.begin}, grammar_)) {
    const auto is_target = [&](const ValuePath& value) { return value.name == target.name; };
    target.is_overwritten = true;
    if (scope_.has_value(target) && std::none_of(before.begin(), before.end(), is_target))
      before.push_back(target);
  }
  std::erase_if(before, is_new);
  scope_.declare(declared);
  scope_.note_assignments(t_, shown);

  ValuePaths after = value_paths_in(t_, shown, grammar_);
  for (const Variable& variable : declared) {
    if (!variable.is_set)
      std::erase_if(after, [&](const ValuePath& v) { return v.root == variable.name; });
  }
  for (ValuePath& value : after) {
    // A pointer that is new, or was moved, may lead nowhere.
    if (value.follows_pointer && (is_new(value) || changes(t_, shown, value.root)))
      value.is_surely_used = false;
  }
  after = scope_.readable(after);

  const bool is_constructed =
      grammar_.has_constructor_brackets && !declared.empty() && has_outermost(t_, shown, "( {");
  const bool sets_value = assigns(t_, shown) || is_constructed;
  const bool is_silent = shown.size() == 0 || !declared.empty() || first.is_any(declaring_words) ||
                         first.kind == Token::string || has_anywhere(t_, shown, printing);
  if (sets_value || !is_silent)
    add({Statement::simple, shown, code, sets_value ? "assigned" : "ran", before, after,
         needs_braces});
}

Range StatementReader::read_parts_of_heading(Range parts) {
  if (const std::size_t first = find_outermost(t_, parts, ";"); first < parts.end)
    parts.begin = first + 1;
  const Range condition{parts.begin, find_outermost(t_, parts, ";")};
  const Range update{condition.end + 1, parts.end};
  if (condition.end < parts.end && assigns(t_, update)) {
    const ValuePaths values = readable_in(update);
    add({Statement::loop_update, update, update, "assigned", values, values});
  }
  return condition;
}

void StatementReader::add_structure(std::string type, Range end_of_definition,
                                    const VariableList& fields) {
  if (fields.empty() || fields.size() > most_fields) return;
  outline_.statements.push_back({.kind = Statement::structure,
                                 .shown = end_of_definition,
                                 .wrapped = end_of_definition,
                                 .outcome = "",
                                 .after = values_named(fields),
                                 .type = std::move(type)});
}

}  // namespace minmoves
