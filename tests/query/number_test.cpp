#include "explain/draw.hpp"
#include "explain/explain.hpp"
#include "query/query.hpp"
#include "text/strings.hpp"
#include "truth.hpp"

namespace minmoves {
namespace {

using testing::HasSubstr;
using Pairs = std::vector<std::pair<std::string, std::string>>;

std::string number_or_cause(const std::string& text) {
  const auto number = parse_number(text);
  return number ? decimal(*number) : number.cause();
}

TEST(Numbers, AreReadExactly) {
  for (const auto& [text, value] : Pairs{{"0", "0"},
                                         {"010", "10"},
                                         {"+5", "5"},
                                         {"5.0", "5"},
                                         {"1e9", "1000000000"},
                                         {"1.5e9", "1500000000"},
                                         {"1E+09", "1000000000"},
                                         {"10^9", "1000000000"},
                                         {"2^29", "536870912"},
                                         {"2**29", "536870912"},
                                         {"1_000", "1000"},
                                         {"1,000,000", "1000000"},
                                         {"120e-1", "12"},
                                         {"1000.000", "1000"},
                                         {"0e99999999999", "0"},
                                         {"1^99999999999", "1"},
                                         {"2^64", "18446744073709551616"},
                                         {"18446744073709551617", "18446744073709551617"}}) {
    EXPECT_EQ(number_or_cause(text), value) << text;
  }
}

TEST(Numbers, AreRefusedWithTheCause) {
  for (const auto& [text, cause] : Pairs{{"-3", "negative"},
                                         {"1.5", "fraction"},
                                         {"1e-1", "fraction"},
                                         {"2^-1", "fraction"},
                                         {"1.000", "ambiguous"},
                                         {"1.23457E+11", "rounded"},
                                         {"1,23457E+11", "rounded"},
                                         {"1.2e+11", "rounded"},
                                         {"abc", "not a number"},
                                         {"1,00", "not a number"},
                                         {"1 2", "not a number"},
                                         {"1_", "not a number"},
                                         {"0x10", "not a number"},
                                         {"1e", "not a number"},
                                         {"", "missing"},
                                         {"10^9999999999", "1,000,000 digits"},
                                         {"1e999999999", "1,000,000 digits"}}) {
    EXPECT_THAT(number_or_cause(text), HasSubstr(cause)) << text;
  }
}

TEST(Numbers, StopAtAMillionDigits) {
  for (const std::string& text :
       {std::string(1'000'000, '9'), std::string("9e999999"), std::string("2^3321928")}) {
    EXPECT_TRUE(parse_number(text));
  }
  for (const std::string& text :
       {std::string(1'000'001, '1'), std::string("1e1000000"), std::string("2^3321929")}) {
    EXPECT_FALSE(parse_number(text));
  }
}

TEST(Numbers, AreShortenedWithTheirTrueLength) {
  EXPECT_EQ(shortened(*parse_number("1e50")), "10000000…00000000 (51 digits)");
  EXPECT_EQ(shortened(*parse_number(std::string(50, '9'))), "99999999…99999999 (50 digits)");
}

TEST(Queries, AreReadAsPasted) {
  for (const char* text :
       {"1 2 5 4000", "1,2,5,4000", "1, 2, 5, 4,000", "(1,2) (5,4000)", "(1, 2) -> (5, 4,000)",
        "[1,2,5,4e3]", "1;2;5;4,000", "sx = 1, sy = 2, tx = 5, ty = 4000", "ty=4000,tx=5,SY=2,sx=1",
        "target = (5, 4000), start = (1, 2)", "1,2,5,\"4,000\""}) {
    const auto query = parse_query(text);
    EXPECT_EQ(query ? to_text(*query) : query.cause(), "1 2 5 4000") << text;
  }
  for (const char* text : {"1 2 5", "1,2,5,4,000", "1,,2,5,4", "sx=1 sx=2 tx=5 ty=4"}) {
    EXPECT_FALSE(parse_query(text)) << text;
  }
}

TEST(Explain, GivesTheExactReason) {
  for (const auto& [query, words] : Pairs{{"1 2 5 4", "(1, 2) -U-> (1, 4) -R-> (5, 4)"},
                                          {"0 1 2 2", "x was 0"},
                                          {"1 1 2 2", "only from an axis"},
                                          {"2 3 2 100", "25 is odd"},
                                          {"0 0 0 1", "origin"},
                                          {"5 5 1 1", "below the start's 5"},
                                          {"3 3 3 3", "Answer: 0"},
                                          {"1 1 2^300 1", "288 steps left out"},
                                          {"1 1 2^300 1", "300   (2, 1)"}}) {
    EXPECT_THAT(explain(trace(*parse_query(query))), HasSubstr(words));
  }
}

TEST(Draw, HasAnArrowForEachStepAndSaysWhatItLeavesOut) {
  const auto arrows = [](const std::string& svg) {
    return svg.size() - replaced(svg, "data-step", "data-ste").size();
  };
  EXPECT_EQ(arrows(draw(trace(*parse_query("1 0 433494437 701408733")))), 43U);
  EXPECT_THAT(draw(trace(*parse_query("2 3 2 100"))), HasSubstr("25 &gt; 2"));
  const std::string shortened_route = draw(trace(*parse_query("1 1 2^5000 1")));
  EXPECT_EQ(arrows(shortened_route), 12U);
  EXPECT_THAT(shortened_route, HasSubstr("4,988 steps"));
}

TEST(Quoting, KeepsUsersTextHarmless) {
  EXPECT_EQ(json_string("a\"b\\\n\x1b\xff输"), R"("a\"b\\\n\u001b\ufffd输")");
  EXPECT_EQ(printable("\x1b[2J\xc2\x9b\xed\xa0\x80é"), R"(\x1b[2J\x9b\xed\xa0\x80é)");
  EXPECT_EQ(shell_word("it's $x"), R"('it'\''s $x')");
}

}  // namespace
}  // namespace minmoves
