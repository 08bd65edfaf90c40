// The docs, the packages, the page and the strength of the suite.
#include "support/shell.hpp"

namespace minmoves {
namespace {

// The bodies of the fenced blocks with this label, in the README and docs/.
std::vector<std::string> documented(const std::string& label) {
  std::string text = text_of(SOURCE_DIR "/README.md");
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/docs")) {
    text += text_of(entry.path());
  }
  std::vector<std::string> blocks;
  const std::string fence = "```" + label + '\n';
  for (std::size_t at = 0; (at = text.find(fence, at)) != npos;) {
    at += fence.size();
    blocks.push_back(text.substr(at, text.find("```", at) - at));
  }
  EXPECT_FALSE(blocks.empty());
  return blocks;
}

using SlowDocs = Shell;

// A line of "…" ends the part of an output that is compared.
TEST_F(SlowDocs, EveryCommandPrintsWhatIsShown) {
  SKIP_WITHOUT("python3");
  sh("mkdir scripts; ln -s $BUILD/minmoves scripts/run; ln -s $ROOT/solutions $ROOT/tests .");
  for (const std::string& block : documented("console")) {
    for (std::string_view rest = block; eat(rest, "$ ");) {
      const std::string_view example =
          rest.substr(0, std::min(rest.find("\n$ "), rest.size() - 1) + 1);
      rest.remove_prefix(example.size());
      const std::string command(example.substr(0, example.find('\n')));
      const std::string shown(example.substr(command.size() + 1));
      const std::string out = sh(command).out;
      const std::size_t cut = shown.ends_with("…\n") ? shown.rfind("…") : npos;
      EXPECT_EQ(out.substr(0, cut), shown.substr(0, cut)) << command;
    }
  }
}

using Docs = Shell;

TEST_F(SlowDocs, TheExampleInCppCompilesAsPasted) {
  for (const std::string& block : documented("cpp")) {
    put("pasted.cpp", block);
    expect("c++ -std=c++20 -I$ROOT/include pasted.cpp && ./a.out", "no route\n");
  }
}

TEST_F(Docs, ShowOnlyCMakeThatIsBuiltAndAPictureThatIsCurrent) {
  const std::string built = sh("sed 's/^ *//' $ROOT/tests/package/CMakeLists.txt").out;
  for (const std::string& block : documented("cmake")) {
    for (const std::string_view line : split(block, '\n'))
      EXPECT_THAT(built, HasSubstr(std::string(trimmed(line))));
  }
  expect("minmoves draw 1 2 10 14 | cmp - $ROOT/docs/route.svg", "");
}

TEST_F(Docs, NameEveryOption) {
  expect(
      R"(for c in '' explain draw batch audit check generate; do minmoves $c --help; done | grep -oe '--[a-z-]*' | sort -u |
            while read -r o; do grep -qe "$o" $ROOT/docs/commands.md || echo "$o"; done)",
      "");
}

struct SlowInstall : Shell {
  // Builds tests/package, with the given options for CMake.
  static std::string consumer(const std::string& options) {
    return "cp -r $ROOT/tests/package . && cmake -S package -B b " + options +
           " >log && cmake --build b -j 2 >log && ";
  }
};

TEST_F(SlowInstall, FindPackageWorksAfterThePrefixHasMoved) {
  expect("cmake --install $BUILD --prefix $PWD/old >log && mv old new && " +
             consumer("-DCMAKE_PREFIX_PATH=$PWD/new") +
             "b/app && b/everything && new/bin/minmoves 1 2 5 4 && ! grep -rl $ROOT new/lib*/cmake",
         "UR\nno route\n2 -1\n100\n2\n");
  expect(
      "c++ -std=c++20 $(PKG_CONFIG_PATH=$(echo new/share/pkgconfig) pkg-config --cflags minmoves) "
      "package/core.cpp && ./a.out",
      "UR\nno route\n");
}

TEST_F(SlowInstall, FetchContentBringsTheCoreHeaderAlone) {
  SKIP_WITHOUT("git");
  expect(
      "mkdir origin && cp -r $ROOT/{CMakeLists.txt,cmake,include,src,tests,bench} origin && (cd "
      "origin && git init -qb main && git add . && git -c user.name=t -c user.email=t@example.org "
      "commit -qm t) && " +
          consumer("-DMINMOVES_URL=file://$PWD/origin -DCMAKE_EXPORT_COMPILE_COMMANDS=ON") +
          "b/app && ! grep -E 'Wall|-O2|minmoves-src/(src|tests)' b/compile_commands.json && ! "
          "grep -iE '^(fmt|cli11|hwy|gtest|BUILD_TESTING)|gmp.*=/' b/CMakeCache.txt",
      "UR\nno route\n");
}

TEST_F(SlowInstall, TheDebianPackageHasItsDependenciesAndJudges) {
  SKIP_WITHOUT("dpkg-shlibdeps");
  expect(
      "cpack --config $BUILD/CPackConfig.cmake &>log && dpkg-deb -f *.deb Depends | grep -o "
      "libgmp10 "
      "&& dpkg-deb -x *.deb r && ls r/usr/share/{man/man1,bash-completion/completions} | grep "
      "minmoves && "
      "cp $ROOT/solutions/solution.c . && r/usr/bin/minmoves check solution.c | sed -n 1p && "
      "r/usr/bin/minmoves 1 2 5 4",
      "libgmp10\nminmoves\nminmoves.1.gz\nsolution.c: accepted\n2\n");
}

TEST_F(SlowInstall, ThePackageAndTheManPagePassTheirLinters) {
  SKIP_WITHOUT("lintian");
  SKIP_WITHOUT("mandoc");
  expect("mandoc -Tlint -Wwarning $BUILD/minmoves.1", "");
  expect(
      "cpack --config $BUILD/CPackConfig.cmake &>log && TMPDIR=$PWD lintian --allow-root "
      "--display-level '>=error' *.deb",
      "");
}

using SlowSuite = Shell;

TEST_F(SlowSuite, StopsEveryShortcut) {
  for (const char* program : {"python3", "node", "javac", "go"}) {
    SKIP_WITHOUT(program);
  }
  const Ran ran = sh("python3 -B $ROOT/tests/mutation/shortcuts.py");
  EXPECT_EQ(ran.code, 0) << ran.err;
  std::cout << ran.out;
}

TEST_F(SlowSuite, KillsEveryMutantThatCheckRejects) {
  SKIP_WITHOUT("python3");
  const Ran ran = sh("python3 -B $ROOT/tests/mutation/score.py");
  EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
}

TEST_F(SlowSuite, NoPathOfAMutantIsUntrue) {
  SKIP_WITHOUT("python3");
  const Ran ran = sh("python3 -B $ROOT/tests/mutation/paths.py 3609 32");
  EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
}

TEST_F(SlowSuite, TheKattisPackageHoldsTogether) {
  SKIP_WITHOUT("python3");
  const Ran ran =
      sh("minmoves generate --format kattis -o p && python3 -B $ROOT/tests/package/kattis.py p");
  EXPECT_EQ(ran.code, 0) << ran.out << ran.err;
}

}  // namespace
}  // namespace minmoves
