#include "check/languages/language.hpp"

namespace minmoves {
namespace {

bool looks_like_csharp(const Tokens& t) { return t.has("using System") || t.has("int MinMoves ("); }

// Statements may stand between the `using` lines and the first type. They are the file's own run.
void drop_top_level_statements(Editor& editor) {
  const Tokens& t = editor.tokens;
  std::size_t begin = 0;
  while (t[begin].is_any("using global #")) {
    begin = t.statement(begin).end;
    if (t[begin].is(";")) ++begin;
  }
  std::size_t end = begin;
  while (end < t.size() && !t[end].is_any("class struct record interface enum namespace"))
    end = t.after(end);
  while (end > begin && !t[end - 1].is_any("; }")) --end;
  if (editor.listing.entry->is_method) editor.blank({begin, end});
}

void adapt_csharp(Editor& editor) {
  if (!editor.listing.entry) return;
  const std::vector<std::string>& scopes = editor.listing.entry->scopes;
  editor.adapted.owner = scopes.empty() ? "Solution" : scopes.back();
  drop_top_level_statements(editor);
  editor.wrap_bare_method();
}

bool is_in_namespace(const Tokens& t, const std::string&) { return t.has("namespace"); }

constexpr ExcusableError csharp_excusable_errors[] = {
    {"CS0246|CS0234",
     {"a package that it uses", "check runs the standard library alone"},
     "",
     "using"},
    {.error = "CS0246", .missing = rest_of_package, .applies = is_in_namespace},
    {"is not available in C#|currently in Preview|CS1061|CS0117",
     {"C# 13 with .NET 9", "install a newer SDK"},
     "",
     "",
     Version{9, 0}},
};

}  // namespace

constexpr Language language::csharp{
    .name = "C#",
    .extension = "cs",
    .syntax = &syntax::csharp,
    .looks_like = looks_like_csharp,
    .adapt = adapt_csharp,
    .solver_name = "MinMoves",
    .reads_input_at_top_level = [](const Tokens& t) { return t.has("Console . ReadLine"); },
    .toolchain =
        "install the .NET SDK, such as conda-forge's dotnet-sdk, and put dotnet on the PATH",
    .programs = "dotnet",
    .drivers = "Driver.cs compile-csharp.sh",
    .compile = "exec sh mm3609/compile-csharp.sh",
    .compile_alone = "MODE=alone exec sh mm3609/compile-csharp.sh",
    .run =
        "DOTNET_GCHeapHardLimit=$(printf %x $((MEMORY_MB << 20))) DOTNET_GCgen0size=1000000 exec "
        "dotnet \"$BUILD_FOLDER/judged.dll\"",
    .helper_folder = "",
    .print_version = "dotnet --list-sdks | tail -n 1",
    .syntax_errors = "expected|Invalid token|Invalid expression term",
    .unknown_names = "CS0103|CS0246",
    .excusable_errors = csharp_excusable_errors,
    .report_starts = "Stack overflow|Unhandled exception|Out of memory",
    .out_of_memory = "OutOfMemoryException|Out of memory",
};

}  // namespace minmoves
