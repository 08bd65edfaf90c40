#include <fmt/format.h>

#include "languages/language.hpp"

namespace minmoves {
namespace {

bool looks_like_rust(const Tokens& t) {
  return t.has("fn min_moves") || t.has("fn main") || t.has("impl Solution");
}

void adapt_rust(Editor& editor) {
  const Tokens& t = editor.tokens;
  const auto& entry = editor.draft.entry;
  if (!entry && !editor.draft.main) return;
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
    body = fmt::format("crate::judge_serve(|[a, b, c, d]| {}{}(a as _, b as _, c as _, d as _));",
                       callee, entry->name);
  }
  // What the file declares itself hides what the first of these brings in.
  editor.add_below("use crate::implicit::*;");
  editor.add_below(fmt::format("pub fn judge_main() {{ {} }}", body));
}

constexpr Gap rust_gaps[] = {
    {"unresolved import|can't find crate|file not found for module",
     "a crate or a module that it uses; check runs the standard library and the modules beside the "
     "solution"},
    {"undeclared crate or module|unresolved module or unlinked crate",
     "a crate that it uses; check runs the standard library alone", "rand itertools num"},
    {"E0658", "a newer Rust than this one; conda-forge's package is rust"},
};

}  // namespace

constexpr Language language::rust{
    .name = "Rust",
    .extension = "rs",
    .syntax = &syntax::rust,
    .looks_like = looks_like_rust,
    .adapt = adapt_rust,
    .toolchain = "Debian's package is rustc",
    .drivers = "driver.rs",
    .compile = "exec rustc --edition 2021 -O --cap-lints allow -o solution driver.rs",
    .run = "RUST_BACKTRACE=0 exec ./solution",
    .helper_folder = "judged/",
    .gaps = rust_gaps,
    .report_starts = "thread '|memory allocation of",
    .out_of_memory = "memory allocation of",
};

}  // namespace minmoves
