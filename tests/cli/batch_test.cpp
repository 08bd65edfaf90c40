#include "support/shell.hpp"

namespace minmoves {
namespace {

using BatchCommand = Shell;

TEST_F(BatchCommand, StopsAtABadRowOrKeepsItsPlace) {
  put("a.txt", "1 2 5 4\n0 1 2\n1 1 2 2\n");
  expect("minmoves batch a.txt", "2\n", 2, "a.txt:2: ");
  expect("minmoves batch --keep-going a.txt missing . - <<<'0 1 2 3'", "2\nerror\n-1\n3\n", 2,
         "missing: cannot be read: No such file or directory\n.: this is a folder");
  expect("minmoves batch --keep-going --format csv a.txt",
         "sx,sy,tx,ty,moves\n1,2,5,4,2\n,,,,error\n1,1,2,2,-1\n", 2, "a.txt:2: ");
}

TEST_F(BatchCommand, ReplacesItsOutputOnlyAfterTheWholeInput) {
  put("bad", "1 2 5 4\nx\n");
  put("out", "old\n");
  expect("minmoves batch bad -o out", "", 2, "out was not written");
  expect("minmoves batch bad --keep-going --format csv -o ./bad", "", 2, "bad was not written");
  expect("ulimit -f 1; minmoves batch -o out < <(yes 1 2 5 4)", "", 2,
         "cannot write out: File too large");
  expect("timeout -s INT 0.5 minmoves batch -o out < <(echo 1 2 5 4; sleep 1)", "", 124,
         "interrupted");
  expect("cat bad out && ls -A", "1 2 5 4\nx\nold\nbad\nout\n");
  expect("chmod 600 out && minmoves batch bad --keep-going -o out", "", 2, "bad:2: ");
  expect("cat out && stat -c %a out", "2\nerror\n600\n");
  expect("echo 1 2 5 4 >same; minmoves batch same -o same || cat same", "1 2 5 4\n", 0,
         "its queries would be lost");
}

TEST_F(BatchCommand, WritesToADescriptorAndNeverReplacesItsFile) {
  expect(
      "echo old >log; ln -s /dev/fd/1 link; for o in /dev/stdout /dev/fd/1 /proc/self/fd/3 link; "
      "do "
      "minmoves batch -o $o <<<'1 2 5 4' >>log 3>>log; done; cat log",
      "old\n2\n2\n2\n2\n");
}

TEST_F(BatchCommand, LosesNothingOfAnInputThatIsAlsoItsOutput) {
  for (const char* text : {"name,sx,sy,tx,ty\na,1,2,5,4\n", ",sx,sy,tx,ty\n0,1,2,5,4\n",
                           "sx,sy,tx,ty,output,expected\n1,2,5,4,3,2\n", "1 2 5 4 # 7\n",
                           "Week one\nsx,sy,tx,ty\n1,2,5,4\n", "1 2 5 4 97\n",
                           "sx,sy,tx,ty,moves\n1,2,5,4,?\n", "sx,sy,tx,ty,route\n1,2,5,4,UR\n",
                           "[1,2,5,4]\n{\"id\":7,\"sx\":1,\"sy\":2,\"tx\":5,\"ty\":4}\n"}) {
    put("f", text);
    expect("minmoves batch f --format csv -o f || cat f", text, 0, "would be lost");
  }
  put("f", "sx,sy,tx,ty,moves\n1,2,5,4,\n1,1,2,2,-1\n");
  expect(
      "for format in csv jsonl jsonl; do minmoves batch f --format $format -o f; done; minmoves "
      "batch f",
      "2\n-1\n");
  expect("echo 1 2 5 4 >a; minmoves batch a >>a || cat a", "1 2 5 4\n", 0,
         "both the input and the output");
}

TEST_F(BatchCommand, RefusesAnIndexColumnFromAPipeThatPausesToo) {
  for (const std::string command : {"batch", "audit"}) {
    expect("for i in 1 2 3 4 5 6; do echo $i 1 2 5 4; sleep 0.1; done | minmoves " + command +
               " >/dev/null",
           "", 2, "-:1: ");
  }
}

TEST_F(BatchCommand, AnswersEachQueryOfADialogueAtOnce) {
  for (const char* query :
       {"1 2 5 4", "1 2 5 4 2", "[1,2,5,4]", R"({"sx":1,"sy":2,"tx":5,"ty":4})", R"(1\n2\n5\n4)"}) {
    expect(std::string("coproc minmoves batch; for i in 1 2 3; do printf '") + query +
               R"(\n' >&${COPROC[1]}; read -t 20 -u ${COPROC[0]} a; echo $a; done)",
           "2\n2\n2\n");
  }
  expect(
      "timeout 20 minmoves batch --threads 3 < <(printf '1 2 5 4\\n1 2 5 4\\nx\\n'; exec sleep 25 "
      "2>&-); code=$?; kill $!; exit $code",
      "2\n2\n", 2, "-:3: ");
}

TEST_F(BatchCommand, TakesAnyFileName) {
  put("[a,b]", "1 2 5 4\n");
  put("-e\x1b", "x\n");
  expect("minmoves batch -- '[a,b]' -e*", "2\n", 2, "-e\\x1b:1: ");
}

}  // namespace
}  // namespace minmoves
