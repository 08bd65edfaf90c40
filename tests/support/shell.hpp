// Running the command as a user does.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include <fstream>
#include <sstream>

#include "files/temporary.hpp"
#include "process/spawn.hpp"
#include "text/strings.hpp"

namespace minmoves {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

struct Ran {
  std::string out;
  std::string err;
  int code;
};

inline std::string text_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

// Each test has an empty folder to work in, and another as TMPDIR that it must leave empty.
class Shell : public testing::Test {
 protected:
  void put(const std::string& name, std::string_view text) const {
    write_file(work_.path() / name, text);
  }

  // In bash, with minmoves on the PATH, the checkout in $ROOT and the build in $BUILD.
  Ran sh(const std::string& script) const {
    write_file(own_.path() / "script", script);
    const std::string command =
        "cd " + shell_word(work_.path().string()) + " && ROOT=" + shell_word(SOURCE_DIR) +
        " BUILD=" + shell_word(BUILD_DIR) + " PATH=" + shell_word(BUILD_DIR) +
        ":$PATH TMPDIR=" + shell_word(temporary_.path().string()) + " bash -o pipefail " +
        replaced("@/script >@/out 2>@/err </dev/null", "@", shell_word(own_.path().string()));
    const int status = std::system(command.c_str());
    return {text_of(own_.path() / "out"), text_of(own_.path() / "err"), WEXITSTATUS(status)};
  }

  void expect(const std::string& script, std::string_view out, int code = 0,
              const std::string& in_err = "") const {
    const Ran ran = sh(script);
    EXPECT_EQ(ran.out, out) << script << '\n' << ran.err;
    EXPECT_EQ(ran.code, code) << script << '\n' << ran.err;
    EXPECT_THAT(ran.err, HasSubstr(in_err)) << script;
  }

  void TearDown() override { EXPECT_TRUE(std::filesystem::is_empty(temporary_.path())); }

 private:
  TemporaryFolder work_, own_, temporary_;
};

#define SKIP_WITHOUT(program) \
  if (!is_on_path(program)) GTEST_SKIP() << (program) << " is not installed"

}  // namespace minmoves
