// The statements of Python.
#include <optional>

#include "check/recording/statements.hpp"

namespace minmoves {
namespace {

std::size_t end_of_logical_line(const Tokens& t, std::size_t at) {
  do {
    at = t.after(at);
  } while (at < t.size() && (!t[at].starts_line || t[at - 1].is("\\")));
  return at;
}

// The condition of `if …:`, or the items of `for x in …:`.
std::optional<Statement> statement_of_heading(const Tokens& t, Range heading) {
  const Token& keyword = t[heading.begin];
  const std::size_t colon = heading.end - 1;
  if (keyword.is("for")) {
    const Range items{find_outermost(t, heading, "in") + 1, colon};
    return Statement{Statement::items, heading, items, names_in(t, items)};
  }
  if (!keyword.is_any("if elif while") || t.match(heading.begin, "while True :"))
    return std::nullopt;
  const Range condition{heading.begin + 1, colon};
  return Statement{Statement::condition, heading, condition, names_in(t, condition)};
}

std::optional<Statement> simple_statement(const Tokens& t, Range code) {
  if (t[code.begin].is("return")) {
    const Range value{code.begin + 1, code.end};
    if (value.size() == 0) return Statement{Statement::plain_return, code, code, {}};
    return Statement{Statement::result, code, value, names_in(t, value)};
  }
  if (!assigns(t, code)) return std::nullopt;
  return Statement{Statement::assignment, code, code, names_in(t, part_that_is_read(t, code)),
                   names_in(t, code)};
}

void read_logical_line(const Tokens& t, Range line, std::vector<Statement>& found) {
  const auto add = [&](const std::optional<Statement>& statement) {
    if (statement) found.push_back(*statement);
  };
  const std::size_t colon = find_outermost(t, line, ":");
  const bool has_heading =
      colon < line.end &&
      t[line.begin].is_any("if elif else while for try except finally with def class async case");
  if (has_heading) {
    add(statement_of_heading(t, {line.begin, colon + 1}));
    line.begin = colon + 1;
  }
  while (line.begin < line.end) {
    const std::size_t end = find_outermost(t, line, ";");
    add(simple_statement(t, {line.begin, end}));
    line.begin = end + 1;
  }
}

}  // namespace

std::vector<Statement> statements_by_indentation(const Tokens& t) {
  std::vector<Statement> found;
  std::size_t margin_of_def = npos;  // of the outermost function that is open
  for (std::size_t at = 0; at < t.size(); at = end_of_logical_line(t, at)) {
    if (t[at].indentation <= margin_of_def)
      margin_of_def = t[at].is("def") ? t[at].indentation : npos;
    if (margin_of_def != npos) read_logical_line(t, {at, end_of_logical_line(t, at)}, found);
  }
  return found;
}

}  // namespace minmoves
