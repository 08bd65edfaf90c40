#include "check/languages/jvm.hpp"
#include "check/languages/language.hpp"

namespace minmoves {
namespace {

bool looks_like_java(const Tokens& t) {
  return t.has("import java") || t.has("public int") || t.has("public static") ||
         t.has("public long") || t.has("public class") ||
         (t.has("class") && t.has("int minMoves (") && t.has(";"));
}

// LeetCode has the unnamed `_` on, as a preview. A name of its own does the same in any Java. In a
// pattern, as in Point(int x, _), it may stand for a type too, and stays.
void name_the_unnamed(Editor& editor) {
  const Tokens& t = editor.tokens;
  for (std::size_t at = 0; at < t.size(); ++at) {
    const bool is_in_brackets = t[t[at].parent].is("(") && t[t[at].parent - 1].is_word() &&
                                !t[t[at].parent - 1].is("return");
    const bool is_whole_pattern =
        is_in_brackets && t[at - 1].is_any("( ,") && t[at + 1].is_any(") ,");
    if (t[at].is("_") && !is_whole_pattern)
      editor.replace({at, at + 1}, "mm3609_" + std::to_string(at));
  }
}

void adapt_java(Editor& editor) {
  const Tokens& t = editor.tokens;
  name_the_unnamed(editor);
  editor.drop_package();
  editor.add_above(
      "import java.io.*; import java.math.*; import java.text.*; import java.util.*; "
      "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
      "import java.util.function.*; import java.util.regex.*; import java.util.stream.*; "
      "import javafx.util.*;");
  if (const auto& called = editor.listing.entry ? editor.listing.entry : editor.listing.main) {
    editor.adapted.owner = called->owner("$");
  }
  editor.wrap_bare_method();
  // A public type would have to be in a file of its own name.
  const bool has_types = t.has_any("class interface enum record");
  for (std::size_t at = 0; has_types && at < t.size(); at = t.after(at)) {
    if (t[at].is("public")) editor.blank({at, at + 1});
  }
}

bool may_be_class_of_package(const Tokens& t, const std::string& name) {
  return t[0].is("package") && name.size() > 1 && is_upper(name[0]) && !is_upper(name.back());
}

constexpr Missing newer_java{"Java 21, as on LeetCode", "conda-forge's package is openjdk"};
constexpr ExcusableError java_excusable_errors[] = {
    {"does not exist|cannot find symbol", imported_package, "", "import"},
    {"symbol:", newer_java,
     "getFirst getLast addFirst addLast removeFirst removeLast reversed clamp ceilDiv ceilMod "
     "divideExact repeat putFirst putLast firstEntry lastEntry pollFirstEntry pollLastEntry "
     "newHashMap newHashSet SequencedCollection SequencedSet SequencedMap",
     "", Version{21, 0}},
    {.error = "symbol:", .missing = rest_of_package, .applies = may_be_class_of_package},
    {"not supported in -source|'_' is a keyword", newer_java, "", "", Version{21, 0}},
    {"preview feature",
     {"a preview feature of Java 21, which LeetCode has on", "a later JDK may have it for good"}},
    // Patterns of records.
    {"expected", newer_java, "", "case (", Version{21, 0}},
    {"expected", newer_java, "", "instanceof (", Version{21, 0}},
};

constexpr Recorder java_recorder{
    .grammar = {.refuses_dead_code = true,
                .yield_pauses = false,
                .has_pattern_variables = true,
                .lambda_arrow = "->"},
    .begin = "mm3609.Recorder.mark('<', $id, new java.lang.String[] {$values})",
    .end = "mm3609.Recorder.mark('>', $id, new java.lang.String[] {$values})",
    .value = "mm3609.Recorder.at($root, \"$name\"),",
    .entry = "int $frame = mm3609.Recorder.call(); $end; @",
    .exit = "if (true) { @ } $end;",  // or else the mark might be code that cannot be reached
    .simple = "$begin; @ $end;",
    .condition = "mm3609.Recorder.test($id, $begin, @)",
    .result = " mm3609.Recorder.result($id, $begin, @)",
    .typed_result = " mm3609.Recorder.result($id, $begin, ($type) (@))",
    .only_types = "byte short char int long float double",
};

}  // namespace

constexpr Language language::java{
    .name = "Java",
    .extension = "java",
    .syntax = &syntax::java,
    .looks_like = looks_like_java,
    .adapt = adapt_java,
    .toolchain = "Debian's package is default-jdk-headless",
    .programs = "java javac",
    .drivers = "Driver.java Recorder.java javafx/util/Pair.java",
    .compile = COMPILE_JAVA " mm3609/javafx/util/Pair.java judged.java $HELPERS",
    .compile_alone = "exec javac -encoding UTF-8 -proc:none -cp alone -d alone $ALONE",
    .run = RUN_JVM,
    .helper_folder = "",
    .print_version = "javac -version",
    .syntax_errors = " expected|illegal start|reached end of file",
    .unknown_names = "cannot find symbol",
    .excusable_errors = java_excusable_errors,
    .recorder = &java_recorder,
};

}  // namespace minmoves
