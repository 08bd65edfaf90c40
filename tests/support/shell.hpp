// Running the command as a user does.
#pragma once

#include <sys/wait.h>

#include <map>

#include "check/process/sandbox.hpp"
#include "common/files/temporary.hpp"
#include "common/text/quoting.hpp"
#include "support/samples.hpp"

namespace minmoves {

struct Ran {
  std::string out;
  std::string err;
  int code;
  std::string script;
};

inline std::string shipped(const std::string& name) {
  return text_of(SOURCE_DIR "/solutions/" + name);
}

// The program that shows the toolchain for a file to be installed.
inline std::string toolchain_of(std::string_view file) {
  static const std::map<std::string_view, std::string> programs{
      {"c", "gcc"},   {"cpp", "g++"},    {"cs", "dotnet"}, {"go", "go"}, {"java", "javac"},
      {"js", "node"}, {"kt", "kotlinc"}, {"rs", "rustc"},  {"ts", "tsc"}};
  const auto program = programs.find(extension_of(file));
  return program == programs.end() ? "python3" : program->second;
}

// Each test has an empty folder to work in, and another as TMPDIR that it must leave empty.
class Shell : public testing::Test {
 protected:
  void put(const std::string& name, std::string_view text) const {
    write_file(work_.path() / name, text);
  }

  // In bash, with minmoves on the PATH, the checkout in $ROOT and the build in $BUILD.
  Ran sh(const std::string& script) const {
    if (needs_sandbox(script) && !landlock_abi()) end_as_skipped();
    write_file(own_.path() / "script", script);
    const std::string command =
        "cd " + shell_word(work_.path().string()) + " && ROOT=" + shell_word(SOURCE_DIR) +
        " BUILD=" + shell_word(BUILD_DIR) + " PATH=" + shell_word(BUILD_DIR) +
        ":$PATH TMPDIR=" + shell_word(temporary_.path().string()) + " bash -o pipefail " +
        replaced("@/script >@/out 2>@/err </dev/null", "@", shell_word(own_.path().string()));
    const int status = std::system(command.c_str());
    return {text_of(own_.path() / "out"), text_of(own_.path() / "err"), WEXITSTATUS(status),
            script};
  }

  // Without `in_err`, standard error must be empty, but for the note of a cold cache.
  void expect(const std::string& script, std::string_view out, int code = 0,
              const std::string& in_err = "") const {
    expect(sh(script), out, code, in_err);
  }

  static void expect(const Ran& ran, std::string_view out, int code = 0,
                     const std::string& in_err = "") {
    const std::string& script = ran.script;
    EXPECT_EQ(ran.out, out) << script << '\n' << ran.err;
    EXPECT_EQ(ran.code, code) << script << '\n' << ran.err;
    if (!in_err.empty()) {
      EXPECT_THAT(ran.err, HasSubstr(in_err)) << script;
    } else {
      EXPECT_THAT(ran.err, testing::MatchesRegex("(minmoves: preparing the standard[^\n]*\n)*"))
          << script;
    }
  }

  // The report's last line, run as it stands, must tell of the same query and the same ending.
  void expect_to_reproduce(const std::string& arguments) const {
    const std::string first =
        sh("minmoves check " + arguments + " >first; grep '^From ' first").out;
    EXPECT_THAT(first, StartsWith("From "));
    EXPECT_EQ(sh("eval \"$(tail -1 first)\" | grep '^From '").out, first) << sh("cat first").out;
  }

  void TearDown() override { EXPECT_TRUE(std::filesystem::is_empty(temporary_.path())); }

 private:
  static bool needs_sandbox(std::string_view script) {
    return contains(script, "minmoves check") &&
           !contains_any(script, {"--no-sandbox", "LANDLOCK_ABI=0"});
  }

  // GoogleTest ends a test quietly on this exception, so a helper can skip it.
  static void end_as_skipped() {
    [] { GTEST_SKIP() << landlock_abi().error().cause; }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
  }

  TemporaryFolder work_, own_, temporary_;
};

#define SKIP_WITHOUT(program)                                                           \
  if (std::system(("command -v " + std::string(program) + " >/dev/null").c_str()) != 0) \
  GTEST_SKIP() << (program) << " is not installed"

}  // namespace minmoves
