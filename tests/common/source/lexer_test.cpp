#include "common/source/lexer.hpp"

#include "common/source/definitions.hpp"
#include "data/claims/expression.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

// Strings as S and regular expressions as R, and then the count of comments.
std::string outline(std::string_view text, const Syntax& syntax) {
  const Tokens tokens(text, syntax);
  std::string result;
  for (const Token& token : tokens) {
    result.append(token.kind == Token::string  ? "S"
                  : token.kind == Token::regex ? "R"
                                               : token.text) += ' ';
  }
  return result + std::to_string(tokens.comments().size());
}

TEST(Lexer, TellsCodeFromCommentsStringsAndRegularExpressions) {
  EXPECT_EQ(outline("a // 2 # it's\nb = '#' + '''\n#'''", syntax::python), "a / / 2 b = S + S 1");
  EXPECT_EQ(outline("1'000 '\"' R\"x(\")\")x\" /* ' */ 1e+9 // \"", syntax::cpp),
            "1'000 S S 1e+9 2");
  EXPECT_EQ(outline("a = /[/]\\/*/; b / c / `${`}`}//` // d", syntax::javascript),
            "a = R ; b / c / S 1");
  EXPECT_EQ(outline("&'a /* /* */ */ r#\"\"//\"# '\\''", syntax::rust), "& ' a S S 1");
  EXPECT_EQ(outline(R"(@"\""" x)", syntax::csharp), "S x 0");
  EXPECT_EQ(outline("It's 输入：1", syntax::any), "It ' s 输入 ： 1 0");
}

TEST(Lexer, KnowsLinesAndMatchingBrackets) {
  const Tokens t("f(a, [1,\n  2], \")\" ) ] (", syntax::c);
  EXPECT_EQ(t[1].partner, 11U);
  EXPECT_EQ(t[7].parent, 4U);
  EXPECT_EQ(std::tuple(t[7].line, t[7].starts_line, t[7].indentation), std::tuple(2U, true, 2));
  EXPECT_EQ(t.text_of(t.items(1).at(1)), "[1,\n  2]");
  EXPECT_FALSE(t[12].has_partner() || t[13].has_partner());
  EXPECT_EQ(t[npos].kind, Token::nothing);
}

TEST(Expression, IsReadOnlyWhereLanguagesAgree) {
  for (const char* text : {"512", "2**3**2", "1 << 9", "(1 << 8) * 2", "2 * 1 << 8", "1e3 - 488",
                           "0x200", "512LL", "(int) 512.0"}) {
    EXPECT_EQ(evaluate(text).value_or(0), 512) << text;
  }
  for (const char* text : {"2^9", "1 << 8 + 1", "1 << 3 * 3", "1024 / 2", "0512", "512 moves", ""})
    EXPECT_FALSE(evaluate(text)) << text;
}

TEST(Definitions, AreToldFromCallsAndDeclarations) {
  const auto described = [](std::string_view text, const Syntax& syntax) {
    std::string result;
    for (const Definition& d : solver_definitions(Tokens(text, syntax))) {
      result += d.owner(".") + (d.is_stub ? ":stub;" : d.takes_four_numbers ? ":four;" : ":other;");
    }
    return result;
  };
  EXPECT_EQ(
      described(
          "int minMoves(int, int, int, int); int f() { if (minMoves(a, b, c, d)) { return 1; } }",
          syntax::cpp),
      "");
  EXPECT_EQ(described("namespace n { class A : B { int minMoves(int a, int b, int c, int d) const "
                      "{ return 1; } }; }",
                      syntax::cpp),
            "n.A:four;");
  EXPECT_EQ(described("int minMoves(map<int, int>& a, int b, int c) { return 1; }", syntax::cpp),
            ":other;");
  EXPECT_EQ(described("class A(object):\n  def minMoves(self, a, b, c, d):\n    pass\nclass B:\n  "
                      "def minMoves(self, a, b, c, d):\n    pass\n    return 1",
                      syntax::python),
            "A:stub;B:four;");
  EXPECT_EQ(described("func (s *S) minMoves(a, b, c, d int) (n int) { return }", syntax::go),
            "S:four;");
  EXPECT_EQ(
      described("minMoves(a, b, c, d)\nconst minMoves = (a, b, c, d) => 1", syntax::javascript),
      ":four;");
}

}  // namespace
}  // namespace minmoves
