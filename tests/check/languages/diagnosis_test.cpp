#include "check/languages/diagnosis.hpp"

#include "check/languages/entry_point.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

Ruling ruling_on(const Language& language, std::string_view source, std::string_view errors,
                 Version installed) {
  const Listing listing = helper_listing(language, source);
  return Diagnosis(listing, adapt(listing), "mine").of_compile_errors(errors, installed).ruling;
}

TEST(Diagnosis, BlamesTheToolchainOnlyForWhatItLacks) {
  const std::string errors =
      "judged.java:2: error: cannot find symbol\n  symbol:   method getLast()";
  EXPECT_EQ(ruling_on(language::java, "a.getLast();", errors, {17, 0}).verdict,
            Verdict::not_judged);
  EXPECT_EQ(ruling_on(language::java, "a.getLast();", errors, {21, 0}).verdict,
            Verdict::compile_error);
  const Ruling typo = ruling_on(language::java, "Sytem.out.println();",
                                "judged.java:2: error: package Sytem does not exist", {17, 0});
  EXPECT_EQ(typo.verdict, Verdict::compile_error);
  EXPECT_EQ(typo.quoted, "mine:1: error: package Sytem does not exist");
  EXPECT_EQ(typo.line, 1U);
  EXPECT_THAT(ruling_on(language::cpp, "f",
                        "judged.cpp:1:2: error: expected identifier before 'this'", {17, 0})
                  .advice,
              HasSubstr("CXX=clang++-19"));
  EXPECT_EQ(ruling_on(language::cpp, "f", "ld: cannot find libasan", {17, 0}).verdict,
            Verdict::not_judged);
}

TEST(Diagnosis, ComparesVersions) {
  EXPECT_EQ(version_in("go version go1.9.8 linux/amd64"), Version(1, 9));
  EXPECT_EQ(version_in("javac 25"), Version(25, 0));
}

TEST(Languages, AreToldApartByTheirLook) {
  for (const Language* language : language::all) {
    const std::string source =
        text_of(SOURCE_DIR "/solutions/solution." + std::string(language->extension));
    EXPECT_EQ(language_by_look(source)->name, language->name);
    const std::string mark = language->syntax->hash_comments ? "# " : "// ";
    for (const char* words : {"def f(): x", "fn main", "func main", "public: std::x", "x: number"})
      EXPECT_EQ(language_by_look(mark + words + '\n' + source), language) << words;
  }
  EXPECT_EQ(language_by_look("def min_moves(sx, sy, tx, ty)\n  0\nend\n"), nullptr);
}

TEST(Languages, TheSourceStaysAsItIsButForItsEncoding) {
  EXPECT_EQ(helper_listing(language::java, "int a; // \xB2\r\n/* b */ int c;").source,
            "int a; // \uFFFD\n/* b */ int c;");
}

}  // namespace
}  // namespace minmoves
