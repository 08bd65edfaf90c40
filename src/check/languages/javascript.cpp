#include "check/languages/javascript.hpp"

#include <fmt/format.h>

namespace minmoves {
namespace {

// PHP has `function` too, but writes $ before its variables.
bool looks_like_javascript(const Tokens& t) {
  const bool has_method = t.has("{ minMoves (") && !t.has("int");
  return !t.has("( $") &&
         (t.has("minMoves = function") || t.has("minMoves = (") || t.has("function minMoves") ||
          t.has("require (") || t.has("module . exports") || has_method);
}

// `import a, {b as c} from "m"` becomes `const a = …, {b: c} = require("m")`.
void rewrite_import(Editor& editor, std::size_t at) {
  const Tokens& t = editor.tokens;
  std::size_t source = at + 1;
  while (source < t.size() && t[source].kind != Token::string && !t[source].is_any("; ="))
    source = t.after(source);
  if (t[source].is("="))
    return editor.replace({at, at + 1}, "const");  // TypeScript's import a = require(…)
  if (t[source].kind != Token::string) return;
  if (t[at + 1].is("type")) return editor.blank({at, source + 1});

  const std::string module = fmt::format("require({})", t[source].text);
  std::string script = module + ';';
  for (std::size_t i = at + 1; i + 1 < source; i = t.after(i)) {
    if (t[i].is("{")) {
      for (const Range name : t.items(i)) {
        if (t[name.begin].is("type") && name.size() > 1) continue;
        script +=
            fmt::format(" const {} = {}.{};", t[name.end - 1].text, module, t[name.begin].text);
      }
    } else if (t[i].is_word() && !t[i].is("as")) {
      const std::string value =
          t[i - 1].is("as") ? module : fmt::format("{0}.default ?? {0}", module);
      script += fmt::format(" const {} = {};", t[i].text, value);
    }
  }
  editor.replace({at, source + 1}, script);
}

void drop_export(Editor& editor, std::size_t at) {
  const Tokens& t = editor.tokens;
  const std::size_t next = t[at + 1].is("default") ? at + 2 : at + 1;
  const bool is_anonymous =
      t[next].is("(") || t.match(next, "function (") || t.match(next, "class {") || t[next].is("{");
  if (t[at + 1].is_any("{ * =")) {
    editor.blank(t.statement(at));
  } else {
    editor.replace({at, next}, next == at + 2 && is_anonymous ? "module.exports =" : "");
  }
}

}  // namespace

std::vector<std::string> node::required_files(const Tokens& t) {
  std::vector<std::string> files;
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool names_module = t[at - 1].is_any("from import") ||
                              (t[at - 1].is("(") && t[at - 2].is_any("require import"));
    if (t[at].kind != Token::string || !names_module) continue;
    std::string_view stem = t[at].contents();
    chop(stem, ".js");  // TypeScript names its own files so too
    for (const char* ending : {"", ".js", ".ts", "/index.js", "/index.ts"})
      files.push_back(std::string(stem) + ending);
  }
  return files;
}

void node::adapt(Editor& editor) {
  const Tokens& t = editor.tokens;
  if (t.match(0, "# !")) editor.blank(t.statement(0));
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool is_statement = t[at].parent == Token::no_index && !t[at - 1].is(".");
    if (t.match(at, "import . meta")) {
      editor.replace({at, at + 3}, "module.meta");
    } else if (t[at].is("import") && is_statement && !t[at + 1].is("(")) {
      rewrite_import(editor, at);
    } else if (t[at].is("export") && is_statement) {
      drop_export(editor, at);
    }
    const bool in_entry = editor.listing.entry && editor.listing.entry->whole.contains(at);
    const bool calls_solver = is_solver_name(t[at]) && t[at + 1].is("(");
    if (!in_entry &&
        (calls_solver ||
         t[at].is_any("stdin readFileSync readline prompt argv exit assert document window"))) {
      editor.adapted.runs_itself = true;
    }
  }
}

constexpr Language language::javascript{
    .name = "JavaScript",
    .extension = "js",
    .syntax = &syntax::javascript,
    .looks_like = looks_like_javascript,
    .adapt = node::adapt,
    .is_script = true,
    .has_solution_class = false,
    .reads_input_at_top_level = node::reads_input,
    .toolchain = "Debian's package is nodejs",
    .programs = "node",
    .drivers = "driver.js load_solver.js recorder.js",
    .compile = "exec node mm3609/driver.js compile",
    .compile_alone = "cp $ALONE alone/module.mjs && exec node --check alone/module.mjs",
    .run = node::run,
    .imports = node::required_files,
    .package_folder = "node_modules",
    .report_starts = node::report_starts,
    .out_of_memory = node::out_of_memory,
    .recorder = &node::recorder,
};

}  // namespace minmoves
