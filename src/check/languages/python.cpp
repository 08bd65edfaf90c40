#include "check/languages/language.hpp"

namespace minmoves {
namespace {

// Ruby and Scala have `def` too, but end no line with a colon.
bool looks_like_python(const Tokens& t) {
  const std::size_t def = t.find("def");
  if (def == npos) return t.has("input ( ) . split") || t.has("sys . stdin");
  std::size_t at = def;
  while (at < t.size() && !t[at].is(":") && (at == def || !t[at].starts_line)) at = t.after(at);
  return t[def + 1].is_word() && t[at].is(":") && !t[at + 1].is("Int");
}

bool reads_input(const Tokens& t) {
  return t.has("input (") || t.has("open ( 0") || t.has_any("stdin fileinput raw_input");
}

bool has_python2_template(const Tokens& t) {
  const auto is_typed_docstring = [](const Token& token) {
    return token.kind == Token::string && contains_any(token.text, {":type ", ":rtype:"});
  };
  // These run otherwise in Python 2, as the driver gives it.
  const bool depends_on_dialect =
      t.has_any("/ /= print xrange long cmp map filter zip raw_input maxint Queue");
  return depends_on_dialect && !t.has(") ->") &&
         (t.has("class Solution ( object )") ||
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
  editor.adapted.runs_itself =
      editor.tokens.has_any("input raw_input stdin") || editor.tokens.has("open ( 0");
  if (editor.listing.in_older_dialect) rewrite_print_statements(editor);
}

// `from a.b import c, d` may read a.py, a/b.py, a/b/c.py and a/b/d.py, or the packages of those
// names.
std::vector<std::string> imported_modules(const Tokens& t) {
  std::vector<std::string> files;
  for (std::size_t at = 0; (at = t.find("import", at)) != npos; ++at) {
    std::size_t from = at;
    while (!t[from].is("from") && !t[from].starts_line && !t[from - 1].is(";")) --from;
    std::string package;
    std::string path;
    const std::size_t end = t.statement(at).end;
    for (std::size_t i = t[from].is("from") ? from + 1 : at; i < end; ++i) {
      if (i == at) package = path;
      if (t[i].is(",")) path = package;
      if (t[i].is(".") && t[i - 1].is(".")) path += "../";
      if (i == at || !t[i].is_word() || t[i].is("as") || t[i - 1].is("as")) continue;
      path += t[i].text;
      files.insert(files.end(), {path + ".py", path + "/__init__.py"});
      path += '/';
    }
  }
  return files;
}

// As in f"{d["key"]}", where the lexer ends the string at the second quote.
bool reuses_quote_in_f_string(const Tokens& t, std::size_t at) {
  if (!t[at].is_any("f F rf fr") || !t.is_attached(at + 1)) return false;
  const std::string_view line = t.text_of({at, t.statement(at).end});
  return count_of(t[at + 1].text, '{') > count_of(t[at + 1].text, '}') &&
         count_of(line, '{') == count_of(line, '}');
}

bool has_syntax_of_312(const Tokens& t, const std::string&) {
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool is_generic = t[at].is_any("def class") && t[at + 2].is("[");
    const bool is_alias = t[at].is("type") && t[at].starts_line && t[at + 1].is_word();
    if (is_generic || is_alias || reuses_quote_in_f_string(t, at)) return true;
  }
  return false;
}

constexpr Missing newer_python{"a newer Python, as on LeetCode", "conda-forge's package is python"};
constexpr ExcusableError python_excusable_errors[] = {
    {"File ", newer_python, "", "match :", Version{3, 10}},
    {"SyntaxError", newer_python, "", "", Version{3, 12}, has_syntax_of_312},
    {"f-string expression part cannot include", newer_python},
    {"multiple exception types must be parenthesized", newer_python, "", "", Version{3, 14}},
};

constexpr Recorder python_recorder{
    .grammar = {.blocks = Grammar::by_indentation, .is_dynamic = true},
    .begin = "mm3609_mark('<', $id, [$values])",
    .end = "mm3609_mark('>', $id, [$values])",
    .value = "'$name',",
    .entry = "$frame = mm3609_call(); $end; $break@",
    .exit = "@; $break$end",
    .simple = "$begin; @; $end",
    .condition = " mm3609_test($id, $begin, (@))",
    .result = " mm3609_result($id, $begin, (@))",
};

}  // namespace

constexpr Language language::python{
    .name = "Python",
    .extension = "py",
    .syntax = &syntax::python,
    .looks_like = looks_like_python,
    .adapt = adapt_python,
    .is_script = true,
    .does_empty_template_parse = false,
    .reads_input_at_top_level = reads_input,
    .may_be_older_dialect = has_python2_template,
    .older_dialect_note =
        "it is in LeetCode's Python 2 template and fails as Python 3, so it was run with integer / "
        "and xrange",
    .toolchain = "Debian's package is python3",
    .programs = "python3",
    .drivers = "driver.py environment.py load_solver.py own_tests.py recorder.py ruling.py",
    .compile = "exec python3 mm3609/driver.py compile",
    .run = R"(exec python3 "$BUILD_FOLDER/mm3609/driver.py")",
    .imports = imported_modules,
    .print_version = "python3 --version",
    .excusable_errors = python_excusable_errors,
    .lists_innermost_frame_last = true,
    .recorder = &python_recorder,
};

}  // namespace minmoves
