#include "languages/diagnosis.hpp"

#include "languages/entry_point.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

Ruling ruling_on(const Language& language, std::string_view source, std::string_view errors,
                 bool is_older) {
  const Draft draft = helper_draft(language, source);
  return Diagnosis(draft, adapt(draft), "mine").of_compile_errors(errors, is_older);
}

TEST(Diagnosis, BlamesTheToolchainOnlyForWhatItLacks) {
  const std::string errors =
      "judged.java:2: error: cannot find symbol\n  symbol:   method getLast()";
  EXPECT_EQ(ruling_on(language::java, "a.getLast();", errors, true).verdict, Verdict::not_judged);
  EXPECT_EQ(ruling_on(language::java, "a.getLast();", errors, false).verdict,
            Verdict::compile_error);
  const Ruling typo = ruling_on(language::java, "Sytem.out.println();",
                                "judged.java:2: error: package Sytem does not exist", true);
  EXPECT_EQ(typo.verdict, Verdict::compile_error);
  EXPECT_EQ(typo.message,
            "mine:1: error: package Sytem does not exist\nLeetCode's toolchain is newer than this "
            "one: Java 21.");
  EXPECT_THAT(ruling_on(language::cpp, "f",
                        "judged.cpp:1:2: error: expected identifier before 'this'", true)
                  .message,
              HasSubstr("CXX=clang++-19"));
  EXPECT_EQ(ruling_on(language::cpp, "f", "ld: cannot find libasan", false).verdict,
            Verdict::not_judged);
}

TEST(Diagnosis, ComparesVersions) {
  EXPECT_TRUE(is_older_toolchain(language::go, "go version go1.9.8 linux/amd64"));
  EXPECT_FALSE(is_older_toolchain(language::go, "go version go1.23.0 linux/amd64"));
  EXPECT_FALSE(is_older_toolchain(language::java, "javac 25"));
}

TEST(Languages, AreToldApartByTheirLook) {
  for (const Language* language : languages()) {
    const std::string source =
        text_of(SOURCE_DIR "/solutions/solution." + std::string(language->extension));
    EXPECT_EQ(language_by_look(source)->name, language->name);
  }
  EXPECT_EQ(language_by_look("def min_moves(sx, sy, tx, ty)\n  0\nend\n"), nullptr);
}

TEST(Languages, ACommentInAnyEncodingIsBlanked) {
  EXPECT_EQ(helper_draft(language::java, "int a; // \xB2\xE2\\\r\n/* b */ int c;").source,
            "int a;\n        int c;");
}

}  // namespace
}  // namespace minmoves
