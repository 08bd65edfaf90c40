#include "common/query/case_values.hpp"

#include "common/cases/random.hpp"
#include "common/query/digits.hpp"
#include "common/query/fields.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

std::string read_record(const std::vector<Field>& fields, Purpose purpose = Purpose::claims) {
  const auto entry = read_fields(fields, purpose, 1);
  if (!entry) return entry.error().cause;
  return to_text(entry->wide_query()) + (entry->claim ? '=' + decimal(entry->wide_claim()) : "");
}

TEST(CaseValues, LabelsDecideAndOtherValuesFillTheRest) {
  using enum Label;
  EXPECT_EQ(
      read_record(
          {{target, "5"}, {target, "4"}, {none, "1"}, {other, "x"}, {none, "2"}, {none, "-1"}}),
      "1 2 5 4=-1");
  EXPECT_EQ(read_record({{none, "2"}, {input, "1"}, {input, "2"}, {input, "5"}, {input, "4"}}),
            "1 2 5 4=2");
  EXPECT_EQ(read_record(split_fields("output=3 1 2 5 4 expected=2")), "1 2 5 4=2");
  EXPECT_EQ(read_record(split_fields("sx=1 sy=2 tx=5")), "ty is missing");
}

TEST(CaseValues, TwoValuesForARoleMustAgreeIfItIsUsed) {
  EXPECT_EQ(read_record(split_fields("sx=1 start=(1.0, 2) 5 4")), "1 2 5 4");
  EXPECT_THAT(read_record(split_fields("sx=0 start=(1, 2) 5 4")), HasSubstr("sx is given twice"));
  EXPECT_THAT(read_record(split_fields("1 2 5 4 moves=2 answer=3")), HasSubstr("given twice"));
  EXPECT_EQ(read_record(split_fields("1 2 5 4 moves=2 answer=3"), Purpose::queries), "1 2 5 4");
}

TEST(CaseValues, HoldsWordsUnlessANumberIsTooLarge) {
  const auto is_in_words = [](std::string_view text) {
    return std::holds_alternative<Entry::InWords>(
        read_fields(split_fields(text), Purpose::queries, 1)->query);
  };
  EXPECT_TRUE(is_in_words("0 1e9 2^63 18446744073709551615"));
  EXPECT_FALSE(is_in_words("0 1 2 18446744073709551616"));
}

TEST(Digits, AreReadAtEveryLengthAndRefusedWithAnyOtherByte) {
  Random random(1);
  for (int round = 0; round < 20'000; ++round) {
    const std::uint64_t value = random.next() >> round % 64;
    std::string text = std::to_string(value);
    std::uint64_t word = 0;
    ASSERT_TRUE(read_plain_word(text, word) && word == value) << text;
    const std::size_t at = random.next() % text.size();
    text[at] = static_cast<char>(':' + random.between(0, 245));
    ASSERT_EQ(digits_end(text, 0), at) << text;
    ASSERT_EQ(read_plain_word(text, word), text.size() > 2 && text.ends_with(".0")) << text;
  }
}

}  // namespace
}  // namespace minmoves
