#include "check/languages/c_family.hpp"

namespace minmoves {
namespace {

bool looks_like_c(const Tokens& t) { return t.has("# include") || t.has("int minMoves ("); }

void adapt_c(Editor& editor) {
  c_family::add_main(
      editor, "extern",
      fmt::format("MM3609_SERVE({});", editor.listing.entry.value_or(Definition()).name));
}

constexpr ExcusableError c_excusable_errors[] = {
    c_family::missing_header,
    {"UT_hash_handle", {"uthash, which LeetCode provides", "Debian's package is uthash-dev"}},
};

#define SHOWN_RESULT                                                                              \
  "mm3609_open('>', $id); MM3609_VALUE(mm3609_it, $structures); mm3609_put(\"\\n\"); mm3609_it; " \
  "})"

constexpr Recorder c_recorder = [] {
  Recorder recorder = c_family::common_recorder;
  recorder.result = " ({ $begin; __auto_type mm3609_it = (@); " SHOWN_RESULT;
  recorder.typed_result = " ({ $begin; $type mm3609_it = (@); " SHOWN_RESULT;
  recorder.structure =
      "@ static void mm3609_structure$id(signed mm3609_unused, $type mm3609_it) { "
      "const char* mm3609_gap = \"{\"; $fields mm3609_put(\"}\"); }";
  recorder.field = "MM3609_FIELD(mm3609_it.$name);";
  recorder.known_structure = "$type: mm3609_structure$id,";
  return recorder;
}();

}  // namespace

// Newer compilers take these for errors.
#define COMPILE_C                                                          \
  "${CC:-gcc} -std=gnu11 -include mm3609/driver.h judged.c" C_FAMILY_FLAGS \
  " -lm -Wno-error=implicit-function-declaration -Wno-error=implicit-int " \
  "-Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type"

constexpr Language language::c{
    .name = "C",
    .extension = "c",
    .syntax = &syntax::c,
    .looks_like = looks_like_c,
    .adapt = adapt_c,
    .has_solution_class = false,
    .toolchain = "Debian's package is gcc, and CC names another compiler",
    .programs = "$CC gcc as ld",
    .drivers = "driver.h recorder.h",
    .compile = COMPILE_C,
    .compile_bare = COMPILE_C " -DMM3609_BARE",
    .compile_alone = "${CC:-gcc} -std=gnu11 -fsyntax-only -iquote \"$SOURCE_FOLDER\" $ALONE",
    .run = c_family::run,
    .helper_folder = "",
    .imports = c_family::included_files,
    .syntax_errors = c_family::syntax_errors,
    .unknown_names = "undefined reference to|undefined symbol",
    .excusable_errors = c_excusable_errors,
    .warnings_of_style = c_family::warnings_of_style,
    .report_starts = c_family::report_starts,
    .out_of_memory = c_family::out_of_memory,
    .recorder = &c_recorder,
};

}  // namespace minmoves
