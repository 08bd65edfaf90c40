// The precompiled header of C++.
#include "support/shell.hpp"

namespace minmoves {
namespace {

// A compiler that logs its calls, and whose precompiled file is a word, so that this test is quick.
// The real ones make theirs in every other test of C++.
constexpr std::string_view compiler = R"sh(#!/bin/bash
case "$*" in
  --version) cat "$WORK/version" ;;
  -E*) ;;
  *c++-header*) echo make >>"$WORK/log"; echo "header: $WORK/vector" >"${*: -1}.d"; echo good >"${*: -1}" ;;
  *minmoves/cpp/*) echo with >>"$WORK/log"
    grep -q good "$HEADER.gch" || { echo "<command-line>: fatal error: cannot read PCH file" >&2; exit 1; }
    ! grep -q typo judged.cpp || { echo "judged.cpp:1:1: error: typo" >&2; exit 1; }
    cp "$WORK/built" judged ;;
  *) echo without >>"$WORK/log"; ! grep -q typo judged.cpp && cp "$WORK/built" judged ;;
esac
)sh";

struct HeaderCache : Shell {
  void SetUp() override {
    put("cxx", compiler);
    put("built", "#!/bin/sh\nprintf '\\n\\036\\037ready\\n\\036\\037=2\\n' >&4\n");
    put("version", "1");
    put("s.cpp", "int minMoves(int a, int b, int x, int y) { return 2; }");
    sh("chmod +x cxx built");
  }

  // The verdict, the count of notes, and the calls of the compiler.
  std::string checked(const std::string& before = "") const {
    return sh("export WORK=$PWD CXX=$PWD/cxx XDG_CACHE_HOME=$PWD/cache; : >log; " + before +
              " minmoves check --no-sandbox --tests - s.cpp <<<'1 2 5 4' 2>notes | sed -n "
              "'s/^s.cpp: //p' >verdict; "
              "echo $(<verdict) $(grep -c preparing notes) $(<log)")
        .out;
  }
};

TEST_F(HeaderCache, IsMadeOnceAndKeptOnlyForTheCurrentVersion) {
  EXPECT_EQ(checked(), "accepted 1 make with\n");
  EXPECT_EQ(checked(), "accepted 0 with\n");
  put("version", "2");
  EXPECT_EQ(checked(), "accepted 1 make with\n");
  put("vector", "upgraded");
  EXPECT_EQ(checked(), "accepted 1 make with\n");
  expect("find cache -name '*.gch' | wc -l", "1\n");
}

TEST_F(HeaderCache, CostsOnlyTimeWhenItIsBrokenOrBusyOrAbsent) {
  checked();
  EXPECT_EQ(checked("echo junk >$(find cache -name '*.gch');"), "accepted 0 with without\n");
  EXPECT_EQ(checked("flock cache/minmoves/cpp/*"), "accepted 0 without\n");
  EXPECT_EQ(checked(), "accepted 1 make with\n");
  EXPECT_EQ(checked(": >$(find cache -name '*.gch');"), "accepted 1 make with\n");
  EXPECT_EQ(checked("echo >$(find cache -name driver.hpp);"), "accepted 1 make with\n");
  EXPECT_EQ(checked("XDG_CACHE_HOME= HOME="), "accepted 0 without\n");
}

TEST_F(HeaderCache, IsNotDoubtedForAnErrorOnTheUsersLine) {
  put("s.cpp", "int minMoves(int a, int b, int x, int y) { return typo; }");
  const std::string bare_and_alone = " without without\n";
  EXPECT_EQ(checked(), "compile-error 1 make with" + bare_and_alone);
}

}  // namespace
}  // namespace minmoves
