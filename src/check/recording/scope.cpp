#include "check/recording/scope.hpp"

namespace minmoves {
namespace {

// These start statements that look like a declaration of variables, and are none.
constexpr std::string_view other_keywords =
    "class enum interface record namespace typedef using import package friend template operator "
    "new delete throw goto break continue assert yield return";

constexpr std::string_view words_of_types = "int long short char double float unsigned bool const";

// The token after the type and the first name.
std::size_t after_first_name(const Tokens& t, Range code) {
  std::size_t at = code.begin;
  for (int angles = 0; at < code.end; at = t.after(at)) {
    angles += t[at].is("<") ? 1 : t[at].is(">") ? -1 : t[at].is(">>>") ? -3 : 0;
    const bool is_of_type = t[at].is_word() || t[at].is_any(":: . * ** & && > >>> ...") ||
                            (t.match(at, "[ ]") && t[at + 2].is_word());
    if (angles <= 0 && !is_of_type) break;
  }
  return std::min(at, code.end);
}

}  // namespace

VariableList declared_in(const Tokens& t, Range code) {
  const std::size_t end = after_first_name(t, code);
  if (!t[code.begin].is_word() || has_anywhere(t, {code.begin, end}, other_keywords)) return {};
  VariableList variables;
  if (t[end].is("[") && t[end - 1].is_any("auto & &&")) {  // auto [x, y]
    for (const Range name : t.items(end)) variables.push_back({t[name.begin].text});
    return variables;
  }
  if (end - code.begin < 2 || t[end - 2].is_any(":: . struct union")) return {};

  // A template's constructor sets it.
  const bool sets_itself = has_anywhere(t, {code.begin, end}, "< static");
  // As in `a = 1, *b, c{3}, d[2]`.
  for (std::size_t at = end - 1; at < code.end; at = find_outermost(t, {at, code.end}, ",") + 1) {
    while (at < code.end && t[at].is_any("* ** &")) ++at;
    std::size_t next = at + 1;
    while (next < code.end && t[next].is("[")) next = t.after(next);
    const bool has_value = next < code.end && t[next].is_any("= { (");
    const bool stands_alone = next >= code.end || t[next].is_any(", ; :");
    if (t[at].is_word() && !t[at].is_any(words_of_types) && (has_value || stands_alone))
      variables.push_back({t[at].text, sets_itself || has_value});
  }
  return variables;
}

void Scope::declare(const VariableList& variables) {
  variables_.insert(variables_.end(), variables.begin(), variables.end());
}

// What follows a `?` may not be evaluated.
void Scope::note_assignments(const Tokens& t, Range code) {
  for (std::size_t at = code.begin; at < code.end && !t[at].is("?"); at = t.after(at)) {
    const bool is_target = t[at + 1].is("=") && (at == code.begin || t[at - 1].is_any(", ="));
    if (is_target && find(t[at].text) != nullptr) variables_.push_back({t[at].text});
  }
}

const Variable* Scope::find(std::string_view name) const {
  const auto latest = std::find_if(variables_.rbegin(), variables_.rend(),
                                   [&](const Variable& variable) { return variable.name == name; });
  return latest == variables_.rend() ? nullptr : &*latest;
}

bool Scope::can_read(const ValuePath& value) const {
  if (grammar_.is_dynamic) return true;
  const Variable* const variable = find(value.root);
  if (variable == nullptr) return false;
  return !grammar_.may_read_unset || value.is_surely_used ||
         (variable->is_set && !value.follows_pointer);
}

bool Scope::has_value(const ValuePath& value) const {
  if (grammar_.is_dynamic) return true;
  const Variable* const variable = find(value.root);
  return variable != nullptr && variable->is_set && !variable->is_field && !value.follows_pointer;
}

ValuePaths Scope::readable(ValuePaths values) const {
  std::erase_if(values, [&](const ValuePath& value) { return !can_read(value); });
  return values;
}

}  // namespace minmoves
