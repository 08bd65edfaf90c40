#include "check/recording/rewriter.hpp"

#include <fmt/format.h>

#include <map>

namespace minmoves {
namespace {

constexpr int most_mendings = 5;  // each costs a build

using Fillings = std::map<std::string_view, std::string>;

// Puts each filling in the place of its $name.
std::string filled(std::string_view form, const Fillings& fillings) {
  std::string text;
  while (!form.empty()) {
    text += eat_while(form, [](char c) { return c != '$'; });
    if (eat(form, "$")) text += fillings.at(eat_while(form, is_letter));
  }
  return text;
}

std::string_view form_for(const Site& site, const std::string& type, const Recorder& recorder) {
  switch (site.kind) {
    case Statement::entry:
      return recorder.entry;
    case Statement::exit:
      return recorder.exit;
    case Statement::simple:
      return recorder.simple;
    case Statement::loop_update:
      return recorder.loop_update;
    case Statement::condition:
      return recorder.condition;
    case Statement::items:
    case Statement::operand:
      return recorder.result;
    case Statement::result: {
      const bool converts = !recorder.typed_result.empty() && !type.empty() &&
                            (recorder.only_types.empty() || is_listed(type, recorder.only_types));
      return converts ? recorder.typed_result : recorder.result;
    }
    case Statement::unseen_result:
      return recorder.unseen_result;
    case Statement::structure:
      return recorder.structure;
    default:
      return recorder.note;
  }
}

// What goes before the statement's code, and what goes after it.
std::pair<std::string, std::string> wrapping_of(const Site& site, Fillings fillings,
                                                const Recorder& recorder) {
  const auto each = [&](const ValuePaths& values, bool is_field) {
    std::string text;
    for (const ValuePath& value : values) {
      fillings["name"] = value.name;
      fillings["root"] = value.root;
      text += filled(is_field                ? recorder.field
                     : value.follows_pointer ? recorder.value_through_pointer
                                             : recorder.value,
                     fillings);
    }
    return text;
  };
  fillings["fields"] = each(site.after, true);
  fillings["values"] = each(site.before, false);
  fillings["begin"] = filled(recorder.begin, fillings);
  fillings["values"] = each(site.after, false);
  fillings["end"] = filled(recorder.end, fillings);

  const std::vector<std::string_view> halves =
      split(form_for(site, fillings["type"], recorder), '@');
  return {(site.needs_braces ? "{ " : "") + filled(halves[0], fillings),
          filled(halves[1], fillings) + (site.needs_braces ? " }" : "")};
}

Outline outline_of(const Tokens& tokens, const Grammar& grammar) {
  if (tokens.has_unmatched_bracket()) return {};
  if (grammar.blocks == Grammar::by_indentation) return outline_by_indentation(tokens, grammar);
  if (grammar.blocks == Grammar::of_go) return outline_of_go(tokens, grammar);
  if (grammar.blocks == Grammar::of_rust) return outline_of_rust(tokens, grammar);
  return outline_by_braces(tokens, grammar);
}

bool goes_outside(const Statement& a, const Statement& b) {
  return std::tuple(a.wrapped.begin, b.wrapped.end, a.kind) <
         std::tuple(b.wrapped.begin, a.wrapped.end, b.kind);
}

}  // namespace

Result<Recording, std::string> Recording::of(const Build& build) {
  const Language& language = *build.listing.language;
  if (language.recorder == nullptr)
    return failed(fmt::format("none is recorded in {}", language.name));
  if (!build.listing.entry) return failed(std::string(no_run_of_a_program));

  Recording recording(build);
  const Tokens t(recording.original_, *language.syntax);
  Outline outline = outline_of(t, language.recorder->grammar);
  std::sort(outline.statements.begin(), outline.statements.end(), goes_outside);
  const auto line_of = [&](std::size_t token) { return t[token].line - build.adapted.lines_above; };
  const std::size_t users_lines = count_of(build.listing.source, '\n') + 1;
  for (const Statement& statement : outline.statements) {
    const auto [begin, end] = statement.wrapped;
    const std::size_t line = line_of(statement.shown.begin);
    if (line < 1 || line > users_lines || begin > end || begin >= t.size()) continue;
    recording.sites_.push_back(
        {statement, line, code_of(t, statement.shown), {line_of(begin), line_of(end - 1)}});
  }
  if (recording.sites_.empty()) return failed(std::string("no statement could be recorded"));
  recording.functions_ = std::move(outline.functions);
  recording.write_copy();
  return recording;
}

void Recording::write_copy() {
  const Language& language = *copy_.listing.language;
  const Tokens t(original_, *language.syntax);
  std::map<const char*, std::string> insertions;
  std::string structures;
  for (std::size_t index = 0; index < sites_.size(); ++index) {
    const Site& site = sites_[index];
    if (site.is_dropped) continue;
    const bool is_structure = site.kind == Statement::structure;
    const std::string frame = fmt::format("mm3609_frame{}", site.function);
    const Fillings fillings{
        {"id", is_structure ? std::to_string(index) : fmt::format("{}, {}", index, frame)},
        {"frame", frame},
        {"break", site.line_break},
        {"type", is_structure ? site.type : function_of(site).type},
        {"structures", structures}};
    const auto [before, after] = wrapping_of(site, fillings, *language.recorder);
    if (is_structure) structures += filled(language.recorder->known_structure, fillings);

    // One statement may end just where the next begins.
    const char* const begin = t[site.wrapped.begin].text.data();
    insertions[begin] += before;
    if (site.wrapped.size() == 0) {
      insertions[begin] += after;
    } else {
      insertions[t[site.wrapped.end - 1].end()].insert(0, after);
    }
  }

  std::string& copy = copy_.adapted.source = "";
  copy_.adapted.lines_within.clear();
  std::size_t line = 1;
  const char* copied_to = original_.data();
  for (const auto& [place, text] : insertions) {
    const std::string_view users(std::exchange(copied_to, place), place);
    line += count_of(users, '\n');
    for (std::size_t added = count_of(text, '\n'); added > 0; --added)
      copy_.adapted.lines_within.push_back(++line);
    copy.append(users).append(text);
  }
  copy.append(original_, static_cast<std::size_t>(copied_to - original_.data()));
}

bool Recording::mend(const std::set<std::size_t>& lines_of_errors) {
  std::set<Site*> suspects;
  for (const std::size_t line : lines_of_errors) {
    std::vector<Site*> there;
    for (Site& site : sites_) {
      const auto [first, last] = site.lines_of_marks;
      if (!site.is_dropped && (first == line || last == line)) there.push_back(&site);
    }
    // A function's entry shares its line with its first statement, and all others need it.
    const auto is_entry = [](const Site* site) { return site->kind == Statement::entry; };
    if (!std::all_of(there.begin(), there.end(), is_entry)) std::erase_if(there, is_entry);
    suspects.insert(there.begin(), there.end());
  }
  for (Site* const site : suspects) {
    site->is_dropped =
        site->kind == Statement::structure || (site->before.empty() && site->after.empty());
    // The first is mostly what the statement sets. Rust may have moved the others away.
    site->after.resize(site->kind == Statement::simple && site->after.size() > 1 ? 1 : 0);
    site->before.clear();
    if (site->kind != Statement::entry || !site->is_dropped) continue;
    for (Site& other : sites_)
      other.is_dropped = other.is_dropped || other.function == site->function;
  }
  write_copy();
  return !suspects.empty() && ++mendings_ <= most_mendings;
}

}  // namespace minmoves
