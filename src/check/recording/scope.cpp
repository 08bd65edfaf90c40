#include "check/recording/scope.hpp"

namespace minmoves {
namespace {

// These start statements that look like a declaration of variables, and are none.
constexpr std::string_view other_keywords =
    "class struct union enum interface record namespace typedef using import package "
    "new delete throw goto break continue assert yield";

constexpr std::string_view words_of_types = "int long short char double float unsigned bool const";

}  // namespace

const Scope::Variable* Scope::find(std::string_view name) const {
  const auto latest = std::find_if(variables_.rbegin(), variables_.rend(),
                                   [&](const Variable& variable) { return variable.name == name; });
  return latest == variables_.rend() ? nullptr : &*latest;
}

Names Scope::readable(Names names) const {
  std::erase_if(names, [&](const std::string& name) {
    const Variable* const variable = find(name);
    return variable == nullptr || !variable->is_set;
  });
  return names;
}

// Only a type without <…> or […] is taken for one. The others hold no number.
void Scope::note(Range code, bool is_set) {
  std::size_t end = code.begin;  // of the type and the first name
  while (end < code.end && (t_[end].is_word() || t_[end].is_any(":: * & &&"))) {
    if (t_[end++].is_any(other_keywords)) return;
  }
  const bool is_binding = t_[end].is("[") && t_[end - 1].is_any("auto & &&");  // auto [x, y]
  const bool has_type = t_[code.begin].is_word() && end - code.begin >= 2 && !t_[end - 2].is("::");
  if (is_binding) {
    for (const Range name : t_.items(end)) variables_.push_back({t_[name.begin].text, true});
  } else if (has_type) {
    note_declarators({end - 1, code.end}, is_set);
  } else {
    note_assignments(code);
  }
}

// As in `a = 1, b, c{3}`.
void Scope::note_declarators(Range code, bool is_set) {
  for (std::size_t at = code.begin; at < code.end;
       at = find_outermost(t_, {at, code.end}, ",") + 1) {
    const bool has_value = at + 1 < code.end && t_[at + 1].is_any("= {");
    const bool stands_alone = at + 1 == code.end || t_[at + 1].is_any(", ;");
    if (t_[at].is_word() && !t_[at].is_any(words_of_types) && (has_value || stands_alone))
      variables_.push_back({t_[at].text, is_set || has_value});
  }
}

// As in `a = b = 0, c = 1`. What follows a `?` may not be evaluated.
void Scope::note_assignments(Range code) {
  for (std::size_t at = code.begin; at < code.end && !t_[at].is("?"); at = t_.after(at)) {
    const bool is_target = t_[at + 1].is("=") && (at == code.begin || t_[at - 1].is_any(", ="));
    if (is_target && find(t_[at].text) != nullptr) variables_.push_back({t_[at].text, true});
  }
}

}  // namespace minmoves
