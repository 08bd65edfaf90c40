#include "common/query/number.hpp"

#include "support/samples.hpp"

namespace minmoves {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

std::string number_or_cause(const std::string& text) {
  const auto number = parse_integer(text);
  return number ? decimal(*number) : number.error().cause;
}

TEST(Numbers, AreReadExactly) {
  for (const auto& [text, value] : Pairs{{"0", "0"},
                                         {"010", "10"},
                                         {"+5", "5"},
                                         {"-3", "-3"},
                                         {"1.23e+08", "123000000"},
                                         {"1.234567e+06", "1234567"},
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
  for (const auto& [text, cause] : Pairs{{"1.5", "fraction"},
                                         {"1e-1", "fraction"},
                                         {"2^-1", "fraction"},
                                         {"1.000", "ambiguous"},
                                         {"1.23457E+11", "rounded"},
                                         {"1,23457E+11", "rounded"},
                                         {"1.23457e+11", "rounded"},
                                         {"1.3422e+08", "rounded"},
                                         {"1.342e+08", "rounded"},
                                         {"1.2E+11", "rounded"},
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
    EXPECT_TRUE(parse_integer(text));
  }
  for (const std::string& text :
       {std::string(1'000'001, '1'), std::string("1e1000000"), std::string("2^3321929")}) {
    EXPECT_FALSE(parse_integer(text));
  }
}

TEST(Numbers, AreShortenedWithTheirTrueLength) {
  EXPECT_EQ(shortened(*parse_integer("1e50")), "10000000…00000000 (51 digits)");
  EXPECT_EQ(shortened(*parse_integer(std::string(50, '9'))), "99999999…99999999 (50 digits)");
}

}  // namespace
}  // namespace minmoves
