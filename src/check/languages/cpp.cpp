#include "check/languages/c_family.hpp"

namespace minmoves {
namespace {

bool looks_like_cpp(const Tokens& t) {
  return t.has("public :") || t.has("std ::") || t.has("using namespace") ||
         t.has("< iostream >") || t.has("struct Solution") || t.has("< bits /") ||
         (t.has("swap (") && !t.has_any("void class"));
}

// A class whose `public:` was forgotten looks like Java.
bool may_be_cpp(const Language& by_look, const Tokens& t) {
  return &by_look == &language::c || (&by_look == &language::java && !t.has("public"));
}

// The standard headers are included first, as on LeetCode, so a macro such as _GLIBCXX_DEBUG comes
// too late for them. It would only make later headers disagree with those.
void drop_settings_of_the_library(Editor& editor) {
  const Tokens& t = editor.tokens;
  for (std::size_t at = 0; (at = t.find("# define", at)) != npos; ++at) {
    if (t[at + 2].text.starts_with("_GLIBCXX_")) editor.blank(t.statement(at));
  }
}

void adapt_cpp(Editor& editor) {
  drop_settings_of_the_library(editor);
  const Definition entry = editor.listing.entry.value_or(Definition());
  const std::string owner = entry.owner("::");
  const std::string callee =
      entry.is_method ? fmt::format("mm3609::fresh<{}>()->", owner) : owner + "::";
  // After this, a class that lacks its semicolon is reported on its own line.
  editor.add_below("namespace mm3609 {}");
  c_family::add_main(
      editor, "extern \"C\"",
      fmt::format("return mm3609::serve([](auto&... mm3609_n) {{ return {}{}(mm3609_n...); }});",
                  callee, entry.name));
}

bool switches_on_enum(const Tokens& t, const std::string&) {
  return t.has("enum") && t.has("switch");
}

constexpr ExcusableError cpp_excusable_errors[] = {
    {.error = "control reaches end of non-void function",
     .missing = {"LeetCode's Clang, to which a `switch` on all values of an enum cannot end "
                 "without a return",
                 "add a last return, or set CXX=clang++-19"},
     .applies = switches_on_enum},
    c_family::missing_header,
    {"undefined reference to|undefined symbol",
     {"the code of a function that it only declares",
      "check links the standard library and the files beside the solution", true}},
    {"expected identifier before 'this'|explicit object parameter|expected parameter declarator",
     {"a compiler with C++23's `this auto`",
      "install Debian's clang-19 and libclang-rt-19-dev, and set CXX=clang++-19"}},
    {"must be a non-static member function|'static' only valid in lambda",
     {"a compiler with C++23's static operators",
      "install Debian's clang-19 and libclang-rt-19-dev, and set CXX=clang++-19"}},
    {"is not a member of|was not declared|has not been declared|no member named|undeclared "
     "identifier|no template named|does not name a type",
     {"a part of C++23's library", "install g++ 14 or newer, and name it in CXX"},
     "format print println to fold_left fold_left_first fold_right zip zip_transform enumerate "
     "pairwise adjacent chunk chunk_by slide stride repeat cartesian_product join_with "
     "contains_subrange find_last generator flat_map flat_set mdspan"},
    {"'contains' is not a member of 'std::ranges'|'contains' in namespace 'std::ranges'|'iota' is "
     "not a member of 'std::ranges'",
     {"a part of C++23's library", "install g++ 14 or newer, and name it in CXX"}},
};

constexpr Recorder cpp_recorder = [] {
  Recorder recorder = c_family::common_recorder;
  recorder.grammar.has_references = true;
  recorder.grammar.has_constructor_brackets = true;
  recorder.grammar.has_captures = true;
  recorder.grammar.has_trailing_result_type = true;
  recorder.grammar.shown_structures = Grammar::all;
  // The marks hide from the compiler that a loop such as `while (2 > 1)` never ends.
  recorder.entry =
      "_Pragma(\"GCC diagnostic ignored \\\"-Wreturn-type\\\"\") "
      "const signed $frame = mm3609_call(); $end; $break@";
  recorder.result = " ($begin, (::mm3609::Leaving<>($id), (@)))";
  recorder.typed_result = " ($begin, (::mm3609::Leaving<$type>($id), (@)))";
  recorder.unseen_result = "$begin; ::mm3609::Leaving<> mm3609_leaving($id); @";
  recorder.structure = "public: void mm3609_show() const { ::mm3609::show_fields(0 $fields); } @";
  recorder.field = ", $name";
  return recorder;
}();

}  // namespace

// As on LeetCode, a function that can end without its `return` is an error.
#define CPP_COMPILER "${CXX:-g++} -std=gnu++2b -Werror=return-type -D_GLIBCXX_ASSERTIONS"
#define COMPILE_CPP \
  CPP_COMPILER " -include \"${HEADER:-mm3609/driver.hpp}\" judged.cpp" C_FAMILY_FLAGS

constexpr Language language::cpp{
    .name = "C++",
    .extension = "cpp",
    .syntax = &syntax::cpp,
    .looks_like = looks_like_cpp,
    .also_takes = may_be_cpp,
    .adapt = adapt_cpp,
    .toolchain = "Debian's package is g++, and CXX names another compiler",
    .programs = "$CXX g++ as ld",
    .drivers = "driver.hpp recorder.h",
    .compile = COMPILE_CPP,
    .compile_bare = COMPILE_CPP " -DMM3609_BARE",
    .compile_alone = CPP_COMPILER " -S -o /dev/null -iquote \"$SOURCE_FOLDER\" $ALONE",
    .precompile = CPP_COMPILER C_FAMILY_CODE_FLAGS
    " -MD -MF \"$PRECOMPILED.d\" -x c++-header \"$HEADER\" -o \"$PRECOMPILED\"",
    .run = c_family::run,
    .helper_folder = "",
    .imports = c_family::included_files,
    .print_version =
        "set -- ${CXX:-g++}; echo \"$(command -v \"$1\") $*\"; \"$@\" --version && "
        "\"$@\" -E -v -x c++ /dev/null 2>&1 | sed -n '/search starts here/,/End of search/p'",
    .syntax_errors = c_family::syntax_errors,
    .excusable_errors = cpp_excusable_errors,
    .warnings_of_style = c_family::warnings_of_style,
    .report_starts = c_family::report_starts,
    .out_of_memory = c_family::out_of_memory,
    .recorder = &cpp_recorder,
};

}  // namespace minmoves
