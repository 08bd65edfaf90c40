#include "check/recording/rewriter.hpp"

#include <fmt/format.h>

#include <map>

namespace minmoves {
namespace {

// How a copy calls the recorder of its driver. @ stands for the user's code, SITE for the index of
// the statement, VALUES for a `value` of each NAME, and {begin} and {end} for the two marks.
struct Calls {
  std::string_view value;
  std::string_view begin;
  std::string_view end;
  std::string_view condition;
  std::string_view result;
  std::string_view plain_return;
  std::string_view assignment;
};

constexpr Calls python_calls{
    .value = "'NAME',",
    .begin = "mm3609_begin(SITE, [VALUES])",
    .end = "mm3609_end(SITE, [VALUES])",
    .condition = " mm3609_test({begin}, (@))",
    .result = " mm3609_result({begin}, (@))",
    .plain_return = "{begin}; {end}; @",
    .assignment = "{begin}; @; {end}",
};

constexpr Calls script_calls{
    .value = "'NAME',",
    .begin = "mm3609_begin(SITE, [VALUES], (mm3609_name) => eval(mm3609_name))",
    .end = "mm3609_end(SITE, [VALUES], (mm3609_name) => eval(mm3609_name))",
    .condition = "mm3609_test({begin}, (@))",
    .result = " mm3609_result({begin}, (@))",
    .plain_return = "{begin}; {end}; @",
    .assignment = "{begin}; @; {end};",
};

constexpr Calls java_calls{
    .value = "NAME,",
    .begin = "mm3609.Recorder.begin(SITE, new Object[] {VALUES})",
    .end = "mm3609.Recorder.end(SITE, new Object[] {VALUES})",
    .condition = "mm3609.Recorder.test({begin}, @)",
    .result = " mm3609.Recorder.result({begin}, @)",
    .plain_return = "{begin}; {end}; @",
    .assignment = "{begin}; @ {end};",
};

// These two evaluate a call's arguments in any order, so the order comes from commas.
constexpr Calls c_calls{
    .value = "MM3609_VALUE(NAME),",
    .begin = "(mm3609_open('<', SITE), VALUES mm3609_close())",
    .end = "(mm3609_open('>', SITE), VALUES mm3609_close())",
    .condition = "({begin}, mm3609_test(SITE, (@) ? 1 : 0))",
    .result =
        " ({{ {begin}; __auto_type mm3609_it = (@); MM3609_RESULT(SITE, mm3609_it); mm3609_it; }})",
    .plain_return = "{begin}; {end}; @",
    .assignment = "{begin}; @ {end};",
};

constexpr Calls cpp_calls = [] {
  Calls calls = c_calls;
  calls.result = " ({begin}, (::mm3609::Leaving(SITE), (@)))";
  calls.plain_return = "{begin}; ::mm3609::Leaving mm3609_leaving(SITE); @";
  return calls;
}();

const Calls* calls_for(const Language& language) {
  if (&language == &language::python) return &python_calls;
  if (&language == &language::javascript || &language == &language::typescript)
    return &script_calls;
  if (&language == &language::java) return &java_calls;
  if (&language == &language::c) return &c_calls;
  return &language == &language::cpp ? &cpp_calls : nullptr;
}

std::string_view form_for(Statement::Kind kind, const Calls& calls) {
  switch (kind) {
    case Statement::condition:
      return calls.condition;
    case Statement::items:
    case Statement::result:
      return calls.result;
    case Statement::plain_return:
      return calls.plain_return;
    case Statement::loop_step:
      return "{begin}, @, {end}";
    default:
      return calls.assignment;
  }
}

// What goes before the statement's code, and what goes after it.
std::pair<std::string, std::string> wrapping_of(const Statement& statement, std::size_t site,
                                                const Calls& calls) {
  const auto numbered = [&](std::string_view form) {
    return replaced(form, "SITE", std::to_string(site));
  };
  const auto mark = [&](std::string_view form, const Names& names) {
    std::string values;
    for (const std::string& name : names) values += replaced(calls.value, "NAME", name);
    return replaced(numbered(form), "VALUES", values);
  };
  const auto filled = [&](std::string_view half) {
    return fmt::format(fmt::runtime(numbered(half)),
                       fmt::arg("begin", mark(calls.begin, statement.before)),
                       fmt::arg("end", mark(calls.end, statement.after)));
  };
  const std::vector<std::string_view> halves = split(form_for(statement.kind, calls), '@');
  if (statement.needs_braces) return {"{ " + filled(halves[0]), filled(halves[1]) + " }"};
  return {filled(halves[0]), filled(halves[1])};
}

// On one line, and without its comments.
std::string code_of(const Tokens& t, Range code) {
  std::string text;
  for (std::size_t at = code.begin; at < code.end; ++at)
    text.append(at == code.begin || t.is_attached(at) ? "" : " ")
        .append(replaced(t[at].text, "\n", " "));
  return text;
}

}  // namespace

std::optional<Recording> recording_of(const Build& build, const FailedQuery& failure) {
  const Calls* const calls = calls_for(*build.listing.language);
  if (calls == nullptr || !build.listing.entry || !failure.fails_alone) return std::nullopt;
  const std::string& source = build.adapted.source;
  const Syntax& syntax = *build.listing.language->syntax;
  const Tokens t(source, syntax);
  const std::size_t users_lines = count_of(build.listing.source, '\n') + 1;

  Recording recording{build, {}};
  std::map<const char*, std::string> insertions;
  for (const Statement& statement : &syntax == &syntax::python ? statements_by_indentation(t)
                                                               : statements_by_braces(t, syntax)) {
    const std::size_t line = t[statement.shown.begin].line - build.adapted.lines_above;
    const std::string_view code = t.text_of(statement.wrapped);
    if (line < 1 || line > users_lines || code.empty()) continue;
    const auto [before, after] = wrapping_of(statement, recording.sites.size(), *calls);
    // One statement may end just where the next begins.
    insertions[code.data()] += before;
    insertions[code.data() + code.size()].insert(0, after);
    recording.sites.push_back(
        {statement.kind, line, code_of(t, statement.shown), statement.before, statement.after});
  }
  if (recording.sites.empty()) return std::nullopt;

  std::string& copy = recording.copy.adapted.source = "";
  const char* copied_to = source.data();
  for (const auto& [place, text] : insertions)
    copy.append(std::exchange(copied_to, place), place).append(text);
  copy.append(copied_to, source.data() + source.size());
  return recording;
}

}  // namespace minmoves
