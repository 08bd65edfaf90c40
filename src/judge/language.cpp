#include "judge/language.hpp"

#include <fmt/core.h>

#include "text/strings.hpp"

namespace minmoves {
namespace {

// `text` is no longer than what it overwrites.
void overwrite(Draft& draft, std::size_t begin, std::size_t end, std::string_view text = "") {
  for (std::string* copy : {&draft.source, &draft.code}) {
    std::replace_if(
        &(*copy)[begin], &(*copy)[end], [](char c) { return c != '\n'; }, ' ');
    copy->replace(begin, text.size(), text);
  }
}

// Blanks a `package` line.
void drop_package(Draft& draft) {
  const std::size_t at = find_word(draft.code, "package");
  if (at != npos) {
    overwrite(draft, at, std::min(draft.code.find_first_of(";\n", at), draft.code.size() - 1) + 1);
  }
}

// The linker's --wrap=main starts the program here, whether or not the file has a main of its own.
void add_c_main(Draft& draft, std::string_view linkage, std::string_view body) {
  draft.source += fmt::format(
      "\n#line 1 \"the call of the solution\"\n{0} signed __real_main(signed, char**);\n"
      "{0} signed __wrap_main(signed argc, char** argv) {{ {1} }}\n",
      linkage, draft.entry ? body : "return __real_main(argc, argv);");
}

void adapt_c(Draft& draft) {
  add_c_main(draft, "extern",
             fmt::format("JUDGE_SERVE({});", draft.entry.value_or(Function{}).name));
}

void adapt_cpp(Draft& draft) {
  const Function entry = draft.entry.value_or(Function{});
  std::string callee = "::" + entry.qualifier("::");
  if (entry.is_method) {
    callee = fmt::format("judge::fresh<{}>()->", callee.substr(2, callee.size() - 4));
  }
  add_c_main(
      draft, "extern \"C\"",
      fmt::format("return judge::serve([](auto&... judge_n) {{ return {}{}(judge_n...); }});",
                  callee, entry.name));
}

void adapt_go(Draft& draft) {
  drop_package(draft);
  if (draft.entry && draft.main) overwrite(draft, draft.main->offset, draft.main->offset + 4, "_");
  // LeetCode imports packages as needed. Naming a member keeps an import legal if it was not.
  std::string imports = "package main; ";
  for (const std::string_view member :
       {"fmt.Sprint", "math.Abs", "math/big.NewInt", "math/bits.Len", "sort.Ints", "strconv.Itoa",
        "strings.Join", "container/heap.Init", "container/list.New"}) {
    const std::string path(member.substr(0, member.find('.')));
    const std::string name = path.substr(path.find('/') + 1);
    const std::size_t use = find_word(draft.code, name);
    if (use == npos || !draft.code.substr(use + name.size(), 1).starts_with('.') ||
        contains(draft.source, '"' + path + '"')) {
      continue;
    }
    imports += fmt::format("import \"{}\"; ", path);
    draft.source += fmt::format("\nvar _ = {}", member.substr(member.find('/') + 1));
  }
  draft.source.insert(0, imports);
  // Go has these built in from 1.21 on.
  for (const std::string_view name : {"min", "max"}) {
    if (contains_any(draft.code, {fmt::format("func {}(", name), fmt::format("func {}[", name),
                                  fmt::format("func {} ", name), fmt::format("\nvar {} ", name)})) {
      continue;
    }
    if (!contains(draft.code, fmt::format("{}(", name))) continue;
    draft.source += fmt::format(
        "\nfunc {0}[T judgeOrdered](a T, rest ...T) T {{ return judgeExtreme({1}, a, rest) }}",
        name, name == "max");
  }
  if (!draft.entry) return;
  const std::string owner =
      draft.entry->is_method ? fmt::format("new({}).", draft.entry->scopes.back()) : "";
  draft.source += fmt::format("\nfunc main() {{ judgeServe(func() any {{ return {}{} }}) }}\n",
                              owner, draft.entry->name);
}

void adapt_java(Draft& draft) {
  drop_package(draft);
  // A public type would have to be in a file of its own name.
  int depth = 0;
  std::size_t counted_to = 0;
  for (std::size_t at = 0; (at = find_word(draft.code, "public", at)) != npos; ++at) {
    for (; counted_to < at; ++counted_to) {
      depth += draft.code[counted_to] == '{' ? 1 : draft.code[counted_to] == '}' ? -1 : 0;
    }
    if (depth == 0) overwrite(draft, at, at + 6);
  }
  if (draft.entry && draft.entry->scopes.empty() && find_word(draft.code, "class") == npos) {
    draft.source = "class Solution { " + draft.source + '}';
  }
  draft.source.insert(
      0,
      "import java.util.*; import java.util.function.*; import java.util.stream.*; "
      "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.math.*; ");
}

void adapt_javascript(Draft& draft) {
  if (!draft.entry) return;
  // The solution is run as a script, in which `export` is not allowed.
  for (std::size_t at = 0; (at = find_word(draft.code, "export", at)) != npos;) {
    overwrite(draft, at, at + (draft.code.compare(at, 15, "export default ") == 0 ? 15 : 6));
  }
}

void adapt_rust(Draft& draft) {
  std::string body = "main();";
  if (const auto& entry = draft.entry) {
    std::string callee = entry->qualifier("::");
    if (entry->takes_self) callee = callee.substr(0, callee.size() - 2) + " {}.";
    body = fmt::format("crate::judge_serve(|[a, b, c, d]| {}{}(a as _, b as _, c as _, d as _));",
                       callee, entry->name);
  }
  // What the file declares itself hides what these bring in.
  draft.source += fmt::format("\nuse crate::implicit::*;\npub fn judge_main() {{ {} }}\n", body);
}

// As on LeetCode, C and C++ run under the sanitizers. -no-pie keeps AddressSanitizer working on
// kernels that randomise more address bits than it expects.
#define SANITIZED                                                                                 \
  " -O2 -g1 -w -no-pie -fno-finite-loops -fsanitize=address,undefined -fno-sanitize-recover=all " \
  "-Wl,--wrap=main -o solution"

// language_of takes the first row whose marks fit.
constexpr Language table[] = {
    {"Rust", "rs", "rust", "fn min_moves|fn main(|impl Solution", Syntax::braces, "rustc",
     "driver.rs", "rustc --edition 2021 -O --cap-lints allow -o solution driver.rs", "./solution",
     "", adapt_rust},
    {"Go", "go", "golang", "func minMoves|func MinMoves|func main(", Syntax::braces, "golang-go",
     "driver.go", "go build -o solution driver.go solution.go", "./solution", "", adapt_go},
    {"Python", "py", "python python3 py3 pypy pypy3",
     "def minMoves|def min_moves|bin/env python|input().split|sys.stdin", Syntax::python, "python3",
     "driver.py", "python3 -m py_compile solution.py", "python3 driver.py {mode}", "",
     [](Draft&) {}},
    {"Java", "java", "",
     "public int minMoves|public static |public long minMoves|import java.|public class ",
     Syntax::braces, "default-jdk-headless", "Driver.java",
     "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . Driver.java "
     "solution.java",
     "java -XX:+UseSerialGC -XX:-UsePerfData -Xmn16m -Xmx{memory}m -cp . judge.Driver {mode} "
     "{owner}",
     "", adapt_java},
    {"JavaScript", "js", "javascript node nodejs cjs mjs",
     "minMoves =|function minMoves|require(|module.exports", Syntax::javascript, "nodejs",
     "driver.js", "node --check solution.js",
     "node --stack-size=50000 --max-old-space-size={memory} driver.js {mode} {owner}", "",
     adapt_javascript},
    {"C++", "cpp", "c++ cc cxx hpp h", "public:|std::|using namespace|<iostream>|struct Solution",
     Syntax::braces, "g++", "driver.hpp",
     "g++ -std=gnu++2b -D_GLIBCXX_ASSERTIONS -include driver.hpp solution.cpp" SANITIZED,
     "./solution", "-DJUDGE_BARE", adapt_cpp},
    {"C", "c", "", "\nint minMoves(|#include", Syntax::braces, "gcc", "driver.h",
     "gcc -include driver.h solution.c -lm" SANITIZED, "./solution", "-DJUDGE_BARE", adapt_c},
};

}  // namespace

std::span<const Language> languages() { return table; }

const Language* language_named(std::string_view label) {
  std::string lower(label);
  for (char& c : lower) c = is_letter(c) ? static_cast<char>(c | ' ') : c;
  for (const Language& language : table) {
    if (!lower.empty() &&
        contains(fmt::format(" {} {} ", language.extension, language.labels), ' ' + lower + ' ')) {
      return &language;
    }
  }
  return nullptr;
}

const Language* language_of(std::string_view source) {
  // Swift, C# and TypeScript would pass for Go, Java and JavaScript.
  if (contains_any(source,
                   {") -> Int", "int MinMoves", "using System", ": number", "<?php", "\nend\n"})) {
    return nullptr;
  }
  const std::string text = '\n' + std::string(source);
  for (const Language& language : table) {
    for (const std::string_view mark : split(language.marks, '|')) {
      if (contains(text, mark)) return &language;
    }
  }
  return contains(text, "int minMoves(") && contains(text, "class ") ? language_named("java")
                                                                     : nullptr;
}

}  // namespace minmoves
