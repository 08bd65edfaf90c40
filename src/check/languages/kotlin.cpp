#include <fmt/format.h>

#include "check/languages/jvm.hpp"
#include "check/languages/language.hpp"

namespace minmoves {
namespace {

bool looks_like_kotlin(const Tokens& t) { return t.has("fun minMoves") || t.has("fun main"); }

void adapt_kotlin(Editor& editor) {
  const Tokens& t = editor.tokens;
  editor.drop_package();
  if (t.match(0, "@ file")) editor.blank(t.statement(0));
  // Importing all of java.util would hide Kotlin's own ArrayDeque.
  std::string imports = "import kotlin.math.*; import java.math.*";
  const std::vector<std::string_view> declared = top_level_names(t);
  for (const std::string_view name :
       split("Arrays BitSet Collections Deque LinkedList Objects PriorityQueue Queue Scanner Stack "
             "StringTokenizer TreeMap TreeSet",
             ' ')) {
    const bool is_declared = std::find(declared.begin(), declared.end(), name) != declared.end();
    if (t.has(name) && !is_declared && !t.has(fmt::format(". {}", name)))
      imports += fmt::format("; import java.util.{}", name);
  }
  editor.add_above(imports);
  const auto& called = editor.listing.entry ? editor.listing.entry : editor.listing.main;
  editor.adapted.owner = called && called->is_method ? called->owner("$") : "JudgedKt";
}

constexpr ExcusableError kotlin_excusable_errors[] = {
    {"nresolved reference", imported_package, "", "import"},
};

}  // namespace

#define KOTLINC                                                              \
  "kotlinc -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData " \
  "-J-Djava.io.tmpdir=\"$TMPDIR\" -nowarn"

constexpr Language language::kotlin{
    .name = "Kotlin",
    .extension = "kt",
    .syntax = &syntax::kotlin,
    .looks_like = looks_like_kotlin,
    .adapt = adapt_kotlin,
    .toolchain =
        "install kotlinc and a JDK, such as conda-forge's kotlin, and put both on the PATH",
    .programs = "java javac kotlinc",
    .drivers = "Driver.java",
    .compile =
        KOTLINC " -include-runtime -no-reflect -d judged.jar judged.kt $HELPERS && " COMPILE_JAVA,
    .compile_alone = KOTLINC " -d alone $ALONE",
    .run = RUN_JVM,
    .helper_folder = "",
    .syntax_errors = "yntax error|xpecting ",
    .unknown_names = "nresolved reference",
    .excusable_errors = kotlin_excusable_errors,
};

}  // namespace minmoves
