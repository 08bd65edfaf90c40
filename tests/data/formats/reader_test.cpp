#include "common/query/fields.hpp"
#include "data/formats/json_tree.hpp"
#include "support/entries.hpp"

namespace minmoves {
namespace {

using namespace std::string_literals;
using testing::Contains;
using testing::ElementsAre;

std::vector<std::string> queries_in(const std::string& text) {
  return entries_of(text, Purpose::queries);
}

std::string in_utf16(const std::string& text, bool big) {
  std::string bytes = big ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : text) bytes += big ? "\0"s + c : c + "\0"s;
  return bytes;
}

TEST(Reader, ReadsQueriesOrNamesTheLineAndTheCause) {
  expect_entries_of_samples("data/formats/queries.samples", Purpose::queries);
}

TEST(Reader, ReadsClaimsInData) {
  expect_entries_of_samples("data/formats/claims.samples", Purpose::claims);
}

TEST(Reader, ReadsTextHoweverItWasSaved) {
  for (const std::string& text : {"1 2 5 4\n0 1 2 3"s, "1,2,5,4\r0,1,2,3\r"s,
                                  in_utf16("sx\tsy\ttx\tty\r\n1\t2\t5\t4\r\n0\t1\t2\t3\r\n", false),
                                  in_utf16("1 2 5 4\n0 1 2 3", true)}) {
    EXPECT_THAT(queries_in(text), ElementsAre("1 2 5 4", "0 1 2 3")) << text;
  }
  EXPECT_THAT(queries_in("PK\3\4\0\0"s), ElementsAre(HasSubstr("1: this is a binary file")));
  EXPECT_THAT(queries_in("\x1F\x8B\x08\0"s),
              ElementsAre(HasSubstr("gzip file; read it through a pipe: zcat")));
  EXPECT_THAT(queries_in(in_utf16("1 2 5 4\n", true).substr(2)),
              ElementsAre(HasSubstr("UTF-16 with a byte order mark")));
  EXPECT_THAT(queries_in(in_utf16("1 2 5 4\n", true) + "1"), Contains(HasSubstr("cut off")));
}

TEST(Reader, HoldsToItsLimits) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth - 1, '[') + R"({"sx":1,"sy":2,"tx":5,"ty":4})" +
           std::string(depth - 1, ']');
  };
  EXPECT_THAT(queries_in(nested(max_json_depth)), ElementsAre("1 2 5 4"));
  EXPECT_THAT(queries_in(nested(max_json_depth + 1)), ElementsAre(HasSubstr("limit of 64 levels")));

  const auto wide = [](std::size_t cells) {
    return "sx,sy,tx,ty\n1,2,5,4" + std::string(cells - 4, ',');
  };
  EXPECT_THAT(queries_in(wide(max_fields)), ElementsAre("1 2 5 4"));
  EXPECT_THAT(queries_in(wide(max_fields + 1)), ElementsAre(HasSubstr("limit of 4,096 cells")));

  const auto titled = [](std::size_t lines) {
    return "Title" + std::string(lines, '\n') + "sx,sy,tx,ty\n1,2,5,4";
  };
  EXPECT_THAT(queries_in(titled(20)), ElementsAre("1 2 5 4"));
  EXPECT_THAT(queries_in(titled(21)), Contains(HasSubstr("1: 'Title' is not a query")));

  EXPECT_THAT(queries_in("[[1,2,5,1" + std::string(400, '0') + "]]"),
              ElementsAre(HasSubstr("(401 digits)")));
}

}  // namespace
}  // namespace minmoves
