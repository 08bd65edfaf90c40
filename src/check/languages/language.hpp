// The languages that are judged. Each has a file of its own beside this one.
#pragma once

#include <span>

#include "check/languages/listing.hpp"
#include "check/languages/recorder.hpp"

namespace minmoves {

using Version = std::pair<int, int>;

// Something that a solution needs.
struct Missing {
  std::string_view what;
  std::string_view advice = {};  // how to get it
  bool may_be_file = false;      // of the solution's own project
};

// A compile error which shows that this machine lacks something. Alternatives stand between `|`.
struct ExcusableError {
  std::string_view error;
  Missing missing;
  std::string_view names = {};        // if there are any, the error must mention one
  std::string_view on_line = {};      // the line of the error must have all these tokens
  std::optional<Version> since = {};  // the toolchain lacks it only before this version
  // A further condition, on the solution and on the name that ends the error.
  bool (*applies)(const Tokens& source, const std::string& name) = nullptr;
};

// A file of a project may use the others of its package without importing them.
inline constexpr Missing rest_of_package{"another file of its own package",
                                         "put that beside the solution", true};

inline constexpr Missing imported_package{
    "a package that it imports",
    "check runs the standard library and the files beside the solution", true};

struct Language {
  std::string_view name;
  std::string_view extension;  // of solutions/solution.EXT, and of the file that is compiled
  const Syntax* syntax;
  bool (*looks_like)(const Tokens&);  // for code with no label
  // On the page: whether code that looks like that language is just as well in this one.
  bool (*also_takes)(const Language& by_look, const Tokens&) = nullptr;
  void (*adapt)(Editor&);          // ties the solution to the driver
  bool is_script = false;          // it has no main, and a later definition replaces an earlier
  bool has_solution_class = true;  // LeetCode's template has one
  std::string_view solver_name = "minMoves";  // in that template
  bool does_empty_template_parse = true;
  // Whether a file with no `main` is a whole program all the same.
  bool (*reads_input_at_top_level)(const Tokens&) = nullptr;

  // An older dialect that LeetCode offers, in which a solution that fails is tried again.
  bool (*may_be_older_dialect)(const Tokens&) = nullptr;
  std::string_view older_dialect_note = {};

  std::string_view toolchain;  // how to get it
  std::string_view programs;   // of the toolchain, between spaces; $CXX stands for that variable
  std::string_view drivers;    // files of drivers/, between spaces

  // Commands for the shell. The code is in judged.EXT, and these variables are set: MODE (`call` or
  // `program`), OWNER, ENTRY, RUNS_ITSELF, OLDER_DIALECT, NOTEBOOK, MEMORY_MB, SOURCE_FILE,
  // SOURCE_FOLDER, HELPERS, CACHE_FOLDER and BUILD_FOLDER. All but `run` start in that last folder.
  std::string_view compile;
  std::string_view compile_bare = {};  // without the names that LeetCode provides unasked
  // Compiles $ALONE, which is the solution as it stands, with nothing of ours.
  std::string_view compile_alone = {};
  // Compiles $HEADER, the first of the drivers, into $PRECOMPILED. `compile` then gets $HEADER too.
  // The first line of print_version must tell the compilers of a machine apart, and the rest must
  // show where each finds its headers.
  std::string_view precompile = {};
  std::string_view run;

  // Where helper files from beside the solution go, if they are compiled with it.
  std::optional<std::string_view> helper_folder = {};

  // The paths that the imports of a file may stand for, and where packages are installed.
  std::vector<std::string> (*imports)(const Tokens&) = nullptr;
  std::string_view package_folder = {};

  std::string_view print_version = {};  // a command

  // What the compiler says of bad syntax, with `|` between alternatives. Empty, if it checks no
  // more.
  std::string_view syntax_errors = {};
  std::string_view unknown_names = {};  // what it says of a name that is declared nowhere
  std::span<const ExcusableError> excusable_errors = {};
  std::string_view warnings_of_style = {};  // those that its options cannot tell from the others
  // For what the runtime prints as a solution dies; alternatives stand between `|`.
  std::string_view report_starts = {};
  std::string_view out_of_memory = {};
  bool lists_innermost_frame_last = false;

  const Recorder* recorder = nullptr;  // without one, its reports show no run

  std::string judged_file() const { return "judged." + std::string(extension); }
};

namespace language {

extern const Language c, cpp, csharp, go, java, javascript, kotlin, python, rust, typescript;

// language_by_look takes the first that fits, so the more particular ones come first.
inline constexpr const Language* all[] = {&rust,       &kotlin,     &go,  &python, &csharp,
                                          &typescript, &javascript, &cpp, &java,   &c};

}  // namespace language

// Those of any language become spaces, since one language's comment may be another's code.
std::string without_comments_and_strings(std::string_view source);

// Null, if there is none.
const Language* language_with(const Syntax* syntax);
const Language* language_by_look(std::string_view source);

}  // namespace minmoves
