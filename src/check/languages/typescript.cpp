#include "check/languages/javascript.hpp"

namespace minmoves {
namespace {

bool looks_like_typescript(const Tokens& t) { return t.has(": number"); }

constexpr ExcusableError typescript_excusable_errors[] = {
    {"no way to strip types",
     {"TypeScript's compiler", "Debian's package is node-typescript, and npm's is typescript@6"}},
    {"error TS",
     {"a newer TypeScript", "npm's package is typescript@6"},
     "",
     "satisfies",
     Version{4, 9}},
};

}  // namespace

constexpr Language language::typescript{
    .name = "TypeScript",
    .extension = "ts",
    .syntax = &syntax::typescript,
    .looks_like = looks_like_typescript,
    .also_takes = [](const Language& by_look,
                     const Tokens&) { return &by_look == &language::javascript; },
    .adapt = node::adapt,
    .is_script = true,
    .has_solution_class = false,
    .reads_input_at_top_level = node::reads_input,
    .toolchain = "Debian's packages are nodejs and node-typescript",
    .programs = "node tsc",
    .drivers = "driver.js load_solver.js recorder.js strip_types.js",
    .compile = "exec node mm3609/strip_types.js",
    .run = node::run,
    .imports = node::required_files,
    .package_folder = "node_modules",
    .print_version = "node mm3609/strip_types.js version",
    .excusable_errors = typescript_excusable_errors,
    .report_starts = node::report_starts,
    .out_of_memory = node::out_of_memory,
    .recorder = &node::recorder,
};

}  // namespace minmoves
