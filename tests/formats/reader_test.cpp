#include "io/reader.hpp"

#include "files/temporary.hpp"
#include "io/json.hpp"
#include "text/strings.hpp"
#include "truth.hpp"

namespace minmoves {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using Texts = std::vector<std::string>;

// The rows, as "1 2 5 4=2;" or "LINE: cause;".
std::string rows_of(const std::string& text, Want want, const std::string& name = "data.txt") {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  std::string result;
  const auto take = [&](const Row& row) {
    result += row.query ? to_text(*row.query) : std::to_string(row.line) + ": " + row.query.cause();
    result += row.claimed ? '=' + decimal(*row.claimed) + ';' : ";";
  };
  try {
    Input input(folder.path() / name);
    read_rows(input, name, {want, take});
  } catch (const FileError& error) {
    take({error.line, Refusal{error.what()}, {}});
  }
  return result;
}

std::string in_utf16(const std::string& text, bool big) {
  std::string bytes = big ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : text) bytes += big ? "\0"s + c : c + "\0"s;
  return bytes;
}

TEST(Reader, ReadsQueriesInEveryForm) {
  for (const std::string& text :
       Texts{"1 2 5 4\n0 1 2 3",
             "\xEF\xBB\xBF"
             "1\t2\t5\t4\r\n\r\n0\t1\t2\t3\r\n",
             "1,2,5,4\r0,1,2,3\r",
             "# columns: sx sy tx ty\n# answer for sx sy tx ty\n2\n1 2 5 4 # easy\n  0  1  2  3\n",
             "1;2;5;4;2\n;;;;\n0;1;2;3;3\n",
             "\"1\",\"2\",\"5\",\"4\"\n0, 1, 2, 3,\n",
             "Cases (sx, sy, tx, ty)\n\nName;TX;TY;SX;SY\n\"a;\n\"\"b\";5;4;1;2\nc;2;3;0;1\n",
             "sep=,\n#,sx,sy,tx,ty,note\n1,1,2,5,4,\"x,y\"\n2,0,1,2,3\n",
             "sx sy tx ty\n1 2 5 4\nsx sy tx ty\n0 1 2 3\n",
             "# tx ty sx sy\n5 4 1 2\n2 3 0 1\n",
             "| sx | sy | tx | ty |\n|---|---|---|---|\n| 1 | 2 | 5 | 4 |\n| 0 | 1 | 2 | 3 |\n",
             "start,target\n\"(1, 2)\",\"(5, 4)\"\n\"(0, 1)\",\"(2, 3)\"\n",
             "1\n2\n5\n4\n0\n1\n2\n3\n",
             "1\n2\n5\n4\n2\n\n0\n1\n2\n3\n3\n",
             "sx =\n1\nsy =\n2\ntx =\n5\nty =\n4\n\nsx = 0\nsy = 1\ntx = 2\nty = 3\n",
             "sx = 1, sy = 2, tx = 5, ty = 4\n(0, 1) -> (2, 3)\n",
             "[1,2,5,4]\n[0,1,2,3]\n",
             "[[1,2,5,4],[0,1,2,3]]",
             "[\n [[1,2],[5,4]],\n [0,1,\"2\",3.0]\n]\n",
             "{\"sx\":1,\"sy\":2,\"tx\":5,\"ty\":4,\"route\":null}\n{\"TY\":3,\"tx\":2,\"sy\":1,"
             "\"sx\":0}\n",
             "[1,2,5,4]\n{\"start\":[0,1],\"target\":{\"x\":2,\"y\":3}}",
             "{\n\"name\":\"n\",\"tags\":[\"a\"],\"tests\":[{\"input\":\"1\\n2\\n5\\n4\"},{"
             "\"output\":3,\"input\":[0,1,2,3]}]}",
             "input:\n1\n2\n5\n4\noutput:\n2\n\ninput:\n0\n1\n2\n3\noutput:\n",
             in_utf16("sx\tsy\ttx\tty\r\n1\t2\t5\t4\r\n0\t1\t2\t3\r\n", false),
             in_utf16("1 2 5 4\n0 1 2 3", true)}) {
    EXPECT_EQ(rows_of(text, Want::queries), "1 2 5 4;0 1 2 3;") << text;
  }
}

TEST(Reader, KeepsTheOrderAndThePlacesOfLongListsInJson) {
  const std::string six = "[1,2,5,4],[1,2,5,4],[1,2,5,4],[1,2,5,4],[1,2,5,4],[1,2,5,4]";
  EXPECT_EQ(rows_of(R"({"by":[{"name":"a"}],"a":[[0,1,2,3]],"b":[)" + six + R"(,{},"1 1 2 2"]})",
                    Want::queries),
            "0 1 2 3;1 2 5 4;1 2 5 4;1 2 5 4;1 2 5 4;1 2 5 4;1 2 5 4;1: this element holds no "
            "query;1 1 2 2;");
}

TEST(Reader, KeepsLargeIntegersOfJsonExact) {
  EXPECT_EQ(rows_of(R"({"sx":1,"sy":9007199254740993,"tx":18446744073709551617,"ty":"1e20"})",
                    Want::queries),
            "1 9007199254740993 18446744073709551617 100000000000000000000;");
}

TEST(Reader, NamesTheLineAndTheCause) {
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {"1 2 5 4\n0 1 2\n", "2: expected the 4 numbers"},
           {"a,b,c,d\n1,2,5,4\n", "1: 'a,b,c,d' is not a query, nor a header"},
           {"1\n2\n5.5\n4\n", "3: tx: "},
           {"sx,sy,tx,ty\n#DIV/0!,2,5,4\n", "2: sx: '#DIV/0!'"},
           {"1;2;5;4\n#N/A;2;5;4\n", "2: sx: '#N/A'"},
           {"3\n1 2 5 4\n", "1: the count of queries is '3', but the file has 1"},
           {"1 1 2 5 4 2\n", "1: the row has 6 fields"},
           {"1,2,5,4\n1,2,1,000,4\n", "2: the row has 5 fields"},
           {"3\t2\t5\t4\t2\n1\t\t5\t4\t2\n", "2: the row has 4 fields"},
           {"1 1 2 5 4\n2 1 2 5 4\n3 1 2 5 4\n4 1 2 5 4\n5 1 2 5 4\n6 1 2 5 4\n",
            "1: the first of five columns counts up"},
           {"1\n2\n5\n4\n7\n", "5: 1 number is left over"},
           {"1\n2\n5\n\n1\n2\n5\n4\n", "1: a group between blank lines"},
           {"sx,sy,tx\n1,2,5\n", "1: the header has no column for ty"},
           {"sx,sy,tx,ty\n1,,5,4\n", "2: sy: a number is missing"},
           {"sx,sy,tx,ty\n1,2,1,000,4\n", "2: the row has 5 cells"},
           {"n,sx,sy,tx,ty\n\"a,1,2,5,4\n", "2: a quote opens here"},
           {"{\"sx\":1,\"sy\":2,\"tx\":5}\n", "1: ty is missing"},
           {"[1,2,5,4]\n{\"sx\":\n", "2: broken JSON"},
           {"[\n[1,2,5,4],\n{},\n[1,2,5,4]]", "3: this element holds no query"},
           {"[[1,2,5,1" + std::string(400, '0') + "]]", "1: a JSON number beyond 10^308"},
           {"PK\3\4\0\0"s, "1: this is a binary file"}}) {
    EXPECT_THAT(rows_of(text, Want::queries), HasSubstr(error)) << text;
  }
}

TEST(Reader, HoldsToItsLimits) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth - 1, '[') + R"({"sx":1,"sy":2,"tx":5,"ty":4})" +
           std::string(depth - 1, ']');
  };
  EXPECT_EQ(rows_of(nested(max_json_depth), Want::queries), "1 2 5 4;");
  EXPECT_THAT(rows_of(nested(max_json_depth + 1), Want::queries), HasSubstr("limit of 64 levels"));

  const auto wide = [](std::size_t cells) {
    return "sx,sy,tx,ty\n1,2,5,4" + std::string(cells - 4, ',');
  };
  EXPECT_EQ(rows_of(wide(max_fields), Want::queries), "1 2 5 4;");
  EXPECT_THAT(rows_of(wide(max_fields + 1), Want::queries), HasSubstr("limit of 4,096 cells"));

  const auto titled = [](std::size_t lines) {
    return "Title" + std::string(lines, '\n') + "sx,sy,tx,ty\n1,2,5,4";
  };
  EXPECT_EQ(rows_of(titled(20), Want::queries), "1 2 5 4;");
  EXPECT_THAT(rows_of(titled(21), Want::queries), HasSubstr("1: 'Title' is not a query"));

  EXPECT_THAT(rows_of("[[1,2,5,1" + std::string(308, '0') + "]]", Want::queries),
              HasSubstr("(309 digits)"));
  EXPECT_THAT(rows_of("[[1,2,5,1" + std::string(309, '0') + "]]", Want::queries),
              HasSubstr("in quotes"));
}

TEST(Reader, FindsClaimsInEveryForm) {
  for (const std::string& text :
       Texts{"assert s.minMoves(1, 2, 5, 4) == 2",
             "assert 2 == Solution().minMoves(ty=4, tx=5, sx=1, sy=2), 'why'",
             "// EXPECT_EQ(s->minMoves(1LL, 2u, 5, 1 << 2), 2) << \"why\";",
             "assertEquals(2, new Solution().minMoves(1, 2, 5, 4), \"case 1\");",
             "assertThat(s.minMoves(1,\n 2, 5, 2**2), equalTo(2));",
             "expect(minMoves(1, 2, 5, 4)).toBe(2);",
             "assert_eq!(Solution::min_moves(1, 2, 2 * 3 - 1, 4), 2);",
             "assert candidate(sx = 1,sy = 2,tx = 5,ty = 4) == 2",
             "if got := minMoves(1, 2, 5, 4); got != 2 {",
             "result = s.minMoves(1, 2, 5, 4)\nassert result == 2",
             "print(s.minMoves(1, 2, 5, 4))  # Expected: 2",
             ">>> minMoves(1, 2, 5, 4)\n2",
             "assert.Equal(t, 2, minMoves(1, 2, 5, 4))",
             "cases = [\n  (1, 2, 5, 4, 2),\n]\nfor *q, want in cases: assert s.minMoves(q[0], "
             "q[1], q[2], q[3]) == want",
             "[((1, 2, 5, 4), 2, 'example 1')]",
             "{name: \"case 1\", args: args{sx: 1, sy: 2, tx: 5, ty: 4}, want: 2},",
             "{\"first\", 1, 2, 5, 4, 2},",
             "{(1, 2, 5, 4): 2}",
             "[TestCase(1, 2, 5, 4, ExpectedResult = 2)]",
             "{2, {1, 2, 5, 4}},",
             "assert all([n == 7, s.minMoves(1, 2, 5, 4) == 2])",
             "checkResult(minMoves(1, 2, 5, 4), 2);",
             "datetime(2025, 1, 2, 3, 4); max(1, 2, 3, 4, 5); t(1, 2, 5, 4, 2)",
             "first_case = (1, 2, 5, 4, 2)",
             "int dirs[] = {0, 1, 0, -1, 0};\nint minMoves(int sx, int sy, int tx, int "
             "ty);\ncheck(1, 2, 5, 4, 2);",
             "**Input:** sx = 1, sy = 2, tx = 5, ty = 4\n\n**Output:** 2\n",
             "<p><strong>Input:</strong> <span>sx = 1, sy = 2, tx = 5, ty = "
             "4</span></p>\n<p><strong>Output:</strong>&nbsp;<span>2</span></p>",
             " * 输入：sx = 1, sy = 2, tx = 5, ty = 4\n * 输出：2\n",
             "Input: four integers\n\nInput:\n```\n1 2 5 4\n```\nExpected output:\n```text\n2\n```",
             "Cases:\n\n| tx | ty | sx | sy | answer |\n|-|-|-|-|---|\n| 5 | 4 | 1 | 2 | 2 |\n"}) {
    EXPECT_EQ(rows_of(text, Want::claims, "test.md"), "1 2 5 4=2;") << text;
  }
  for (const std::string& text :
       Texts{"1 2 5 4 2", "1\n2\n5\n4\n2\n", "Expected,sx,sy,tx,ty\n2,1,2,5,4", "[[[1,2,5,4],2]]",
             "input:\n1\n2\n5\n4\noutput:\n2\n", "assert minMoves(1, 2, 5, 4) == 2",
             R"({"input": "sx = 1, sy = 2, tx = 5, ty = 4", "output": "2"})",
             R"({"test": "assert candidate(1, 2, 5, 4) == 2"})"}) {
    EXPECT_EQ(rows_of(text, Want::claims), "1 2 5 4=2;") << text;
  }
}

TEST(Reader, ReportsWhatLooksLikeAClaimAndCannotBeRead) {
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {"\nassert s.minMoves(7, 7,", "2: the call is cut off"},
           {"assert s.minMoves(1, 2, 5, 4) ==", "1: the expected answer: it is cut off"},
           {"assert s.minMoves(1, 1, 2^29, 1) == 29", "XOR"},
           {"assert s.minMoves(1, 1, 3, 5) == True", "Reaching Points"},
           {"assertTrue(s.minMoves(1, 1, 3, 5));", "Reaching Points"},
           {"assert s.minMoves(1, 1, BIG, 1) == 29", "'BIG' is not a number"},
           {"assert s.minMoves(1, 2, 5, 4) != 3", "not an equality"},
           {"EXPECT_NE(minMoves(1, 2, 5, 4), 3);", "not an equality"},
           {"assert minMoves(1, 2, 5) == 2", "3 arguments"},
           {"Input: sx = one, sy = 2, tx = 5, ty = 4\nOutput: 2", "sx: 'one'"},
           {"sx,sy,tx,ty\n1,sy,tx,ty\nassert minMoves(1, 2, 5, 4) == 2", "1 2 5 4=2;"},
           {"check(7, minMoves(1, 2, 5, 4), 2)", "on each side"},
           {"[(1, 2, 5, 4, 2),\n (0, 1, 2),\n]", "2: this row"},
           {"[(0, 1, 2),\n (1, 2, 5, 4, 2)]", "1: this row"},
           {"[(1, 1, 3, 5, False)]", "Reaching Points"},
           {"Input: sx = 1, sy = 2, tx = 5, ty = 4\n", "no output"},
           {"Input: sx = 1, sy = 2, tx = 5, ty = 4\nOutput: Error: timed out",
            "'Error: timed out' is not a number"}}) {
    EXPECT_THAT(rows_of(text, Want::claims, "test.py"), HasSubstr(error)) << text;
  }
}

}  // namespace
}  // namespace minmoves
