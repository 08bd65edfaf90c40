#include "languages/language.hpp"

namespace minmoves {
namespace {

// Ruby and Scala have `def` too, but end no line with a colon.
bool looks_like_python(const Tokens& t) {
  const std::size_t def = t.find("def");
  if (def == npos) return t.has("input ( ) . split") || t.has("sys . stdin");
  std::size_t at = def;
  while (at < t.size() && !t[at].is(":") && (at == def || !t[at].starts_line)) at = t.after(at);
  return t[at].is(":") && !t[at + 1].is("Int");
}

bool has_python2_template(const Tokens& t) {
  const auto is_typed_docstring = [](const Token& token) {
    return token.kind == Token::string && contains_any(token.text, {":type ", ":rtype:"});
  };
  return !t.has(") ->") && (t.has("class Solution ( object )") ||
                            std::any_of(t.begin(), t.end(), is_typed_docstring));
}

// The driver does the rest of Python 2: its division, and its built-in names.
void rewrite_print_statements(Editor& editor) {
  const Tokens& t = editor.tokens;
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool starts_statement = t[at].starts_line || t[at - 1].is_any(": ;");
    if (!t[at].is("print") || !starts_statement || t[at + 1].starts_line ||
        t[at + 1].is_any("( = ;"))
      continue;
    const Range arguments{at + 1, t.statement(at).end};
    editor.replace({at, at + 1}, "print(");
    editor.replace({arguments.end - 1, arguments.end},
                   std::string(t[arguments.end - 1].text) + ')');
  }
}

void adapt_python(Editor& editor) {
  editor.adapted.runs_itself = editor.tokens.has_any("input raw_input stdin");
  if (editor.draft.in_older_dialect) rewrite_print_statements(editor);
}

constexpr Gap python_gaps[] = {
    {"SyntaxError", "Python 3.11, as on LeetCode", "", "match", true},
};

}  // namespace

constexpr Language language::python{
    .name = "Python",
    .extension = "py",
    .syntax = &syntax::python,
    .looks_like = looks_like_python,
    .adapt = adapt_python,
    .is_script = true,
    .may_be_older_dialect = has_python2_template,
    .older_dialect_note =
        "it is in LeetCode's Python 2 template and fails as Python 3, so it was run with integer / "
        "and xrange",
    .toolchain = "Debian's package is python3",
    .drivers = "driver.py load_solver.py",
    .compile = "exec python3 driver.py compile",
    .run = "exec python3 driver.py",
    .print_version = "python3 --version",
    .leetcodes_version = {3, 11},
    .leetcodes_toolchain = "Python 3.11",
    .gaps = python_gaps,
};

}  // namespace minmoves
