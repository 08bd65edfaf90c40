#include <fmt/format.h>

#include "check/languages/language.hpp"

namespace minmoves {
namespace {

bool looks_like_rust(const Tokens& t) {
  return t.has("fn min_moves") || t.has("fn main") || t.has("impl Solution");
}

void adapt_rust(Editor& editor) {
  const Tokens& t = editor.tokens;
  const auto& entry = editor.listing.entry;
  if (!entry && !editor.listing.main) return;
  // Wherever the author's crate declares Solution, the driver's takes its place.
  for (std::size_t at = 0; at < t.size(); at = t.after(at)) {
    if (!t.match(at, ":: Solution ;")) continue;
    const Range statement = t.statement(at);
    const bool is_from_own_crate =
        t.match(statement.begin, "use crate") || t.match(statement.begin, "use super");
    if (is_from_own_crate) editor.blank({statement.begin, statement.end + 1});
  }
  std::string body = "main();";
  if (entry) {
    const std::string owner = entry->owner("::");
    const std::string callee = entry->takes_self ? owner + " {}."
                               : owner.empty()   ? ""
                                                 : owner + "::";
    body = fmt::format(
        "crate::mm3609_serve(|mm3609_n| {}{}(mm3609_n[0] as _, mm3609_n[1] as _, mm3609_n[2] as _, "
        "mm3609_n[3] as _));",
        callee, entry->name);
  }
  // What the file declares itself hides what the first of these brings in.
  editor.add_below("use crate::mm3609_implicit::*;");
  editor.add_below(fmt::format("pub fn mm3609_main() {{ {} }}", body));
}

constexpr Missing newer_rust{"a newer Rust than this one", "conda-forge's package is rust"};
constexpr ExcusableError rust_excusable_errors[] = {
    {"unresolved import|can't find crate|file not found for module",
     {"a crate or a module that it uses",
      "check runs the standard library and the modules beside the solution", true}},
    {"undeclared crate or module|unresolved module or unlinked crate",
     {"a crate that it uses", "check runs the standard library alone"},
     "rand regex itertools num"},
    {"E0658|only allowed in Rust 2024|async closures are unstable", newer_rust},
    {"no method named", newer_rust,
     "ilog ilog2 ilog10 isqrt midpoint is_multiple_of is_some_and is_none_or", "", Version{1, 87}},
};

#define WITH_PROBES "use crate::mm3609::{Known as _, Unknown as _}; "
#define TEXT_OF(value) "(&crate::mm3609::Probe(&" value ")).mm3609_text()"

constexpr Recorder rust_recorder{
    .grammar = {.blocks = Grammar::of_rust, .has_pointers = true},
    .begin = "crate::mm3609::mark('<', $id, &[$values])",
    .end = "crate::mm3609::mark('>', $id, &[$values])",
    .value = TEXT_OF("$name") ",",
    .entry = WITH_PROBES "let $frame = crate::mm3609::call(); $end; @",
    .condition = " crate::mm3609::test($id, $begin, @)",
    // Unlike `let`, `match` keeps the expression's temporaries alive.
    .result =
        " { $begin; match (@) { mm3609_it => { "
        "crate::mm3609::mark('>', $id, &[" TEXT_OF("mm3609_it") "]); mm3609_it } } }",
    .structure = "@ impl crate::mm3609::Shown for $type { fn shown(&self) -> String { " WITH_PROBES
                 "crate::mm3609::structure(\"$type\", &[$fields]) } }",
    .field = "(\"$name\", " TEXT_OF("self.$name") "),",
};

}  // namespace

constexpr Language language::rust{
    .name = "Rust",
    .extension = "rs",
    .syntax = &syntax::rust,
    .looks_like = looks_like_rust,
    .adapt = adapt_rust,
    .solver_name = "min_moves",
    .toolchain = "Debian's package is rustc",
    .programs = "rustc cc ld",
    .drivers = "driver.rs recorder.rs compile-rust.sh",
    .compile = "exec sh mm3609/compile-rust.sh",
    .compile_alone = "exec rustc --edition 2021 --crate-type lib --emit obj $ALONE",
    .run = R"(RUST_BACKTRACE=0 exec "$BUILD_FOLDER/solution")",
    .helper_folder = "judged/",
    .print_version = "rustc --version",
    .syntax_errors = "error: expected|error: missing|delimiter",
    .excusable_errors = rust_excusable_errors,
    .report_starts = "thread '|memory allocation of",
    .out_of_memory = "memory allocation of",
    .recorder = &rust_recorder,
};

}  // namespace minmoves
