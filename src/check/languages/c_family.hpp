// What C and C++ share.
#pragma once

#include <fmt/format.h>

#include "check/languages/language.hpp"

// As on LeetCode, they run under the sanitizers.
#define C_FAMILY_CODE_FLAGS                                                            \
  " -O2 -g1 -fno-finite-loops -fsanitize=address,undefined -fno-sanitize-recover=all " \
  "-DONLINE_JUDGE"

// Those that point at faults, and not at style.
#define C_FAMILY_WARNINGS                                                              \
  " -Wall -Wshadow -Wempty-body -Wimplicit-fallthrough -Wno-sign-compare -Wno-unused " \
  "-Wunused-value -Wno-comment -Wno-unknown-pragmas"

// -no-pie keeps AddressSanitizer working on kernels that randomise more address bits than it
// expects.
#define C_FAMILY_FLAGS                  \
  C_FAMILY_CODE_FLAGS C_FAMILY_WARNINGS \
      " -no-pie -iquote \"$SOURCE_FOLDER\" -Wl,--wrap=main -o judged $HELPERS"

namespace minmoves::c_family {

// A leak is no fault, and freed memory must not count against the limit for long. The check
// for a use after return would make an endless recursion so slow that it looked like a hang.
inline constexpr std::string_view run =
    "ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=8:malloc_context_size=4:handle_abort=1:"
    "print_legend=0:detect_stack_use_after_return=0 "
    "UBSAN_OPTIONS=print_stacktrace=0 exec \"$BUILD_FOLDER/judged\"";
inline constexpr std::string_view report_starts =
    "judged.c|/usr/include/|runtime error:|AddressSanitizer|=========|terminate called|Assertion";
inline constexpr std::string_view out_of_memory =
    "out-of-memory|out of memory|allocation-size-too-big|bad_alloc";
inline constexpr std::string_view syntax_errors = "error: expected|error: extraneous";
inline constexpr std::string_view warnings_of_style =
    "within '|shadows a member|shadows a field|-Wreorder|when initialized here|will be initialized "
    "after|-Wchar-subscripts";
inline constexpr ExcusableError missing_header{
    "No such file or directory|file not found|Permission denied",
    {"a header that it includes", "put that beside the solution, or install it", true},
    "",
    "# include"};

// A call's arguments are evaluated in any order, so the order comes from commas.
inline constexpr Recorder common_recorder{
    .grammar = {.has_preprocessor = true,
                .may_read_unset = true,
                .has_pointers = true,
                .has_pointer_arithmetic = true,
                .has_unnamed_parameters = true,
                .shown_structures = Grammar::outside_functions},
    .begin = "(mm3609_open('<', $id), $values mm3609_put(\"\\n\"))",
    .end = "(mm3609_open('>', $id), $values mm3609_put(\"\\n\"))",
    .value = "MM3609_VALUE($name, $structures),",
    .value_through_pointer =
        "(MM3609_POINTS($root) ? MM3609_VALUE($name, $structures) : mm3609_put(\"\\t\")),",
    .entry = "const signed $frame = mm3609_call(); $end; $break@",
    .condition = "($begin, mm3609_test($id, (@) ? 1 : 0))",
    .result = {},
};

inline std::vector<std::string> included_files(const Tokens& t) {
  std::vector<std::string> files;
  for (std::size_t at = 0; (at = t.find("# include", at)) != npos; at += 2)
    files.emplace_back(t[at + 2].contents());
  return files;
}

// The linker's --wrap=main starts the program here, whether or not the file has a main of its own.
inline void add_main(Editor& editor, std::string_view linkage, std::string_view serve) {
  if (!editor.listing.entry && !editor.listing.main) return;
  editor.add_below(fmt::format(
      "{0} signed __real_main(signed, char**); {0} signed __wrap_main(signed mm3609_argc, "
      "char** mm3609_argv) {{ {1} }}",
      linkage, editor.listing.entry ? serve : "return __real_main(mm3609_argc, mm3609_argv);"));
}

}  // namespace minmoves::c_family
