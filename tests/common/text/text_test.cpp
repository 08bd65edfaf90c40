#include "common/text/quoting.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

TEST(Quoting, KeepsUsersTextHarmless) {
  EXPECT_EQ(json_string("a\"b\\\n\x1b\xff输"), R"("a\"b\\\n\u001b�输")");
  EXPECT_EQ(printable("\x1b[2J\xc2\x9b\xed\xa0\x80é"), R"(\x1b[2J\x9b�é)");
  const std::string turned = std::string("a\xE2\x80") + '\xAE';
  EXPECT_EQ(printable(turned) + csv_text(turned) + json_string(turned),
            R"(a\u202ea\u202e"a\u202e")");
  EXPECT_EQ(shell_word("it's $x"), R"('it'\''s $x')");
}

TEST(Strings, AFloodKeepsItsFirstAndLastLines) {
  EXPECT_EQ(first_and_last_lines("1\n2\n3\n4\n5", 2), "1\n2\n3\n4\n5");
  EXPECT_EQ(first_and_last_lines("1\n2\n3\n4\n5\n6", 2), "1\n2\n[…]\n5\n6");
  EXPECT_LT(first_and_last_lines(std::string(9999, 'x'), 2).size(), 300U);
}

}  // namespace
}  // namespace minmoves
