#include "check/discovery/sheet.hpp"

#include "support/samples.hpp"

namespace minmoves {
namespace {

using namespace std::string_literals;

// Each row's first cell, and a mark if it cannot be judged.
std::string rows_in(std::string_view text) {
  const Sheet sheet = sheet_in(text).value();
  std::string rows;
  for (const Sheet::Row& row : sheet.rows)
    rows += row.cells[0] + (row.trouble.empty() ? " " : "? ");
  return rows;
}

TEST(Sheet, IsReadWithAnyEndOfRow) {
  for (const char* end : {"\n", "\r\n", "\r"})
    EXPECT_EQ(rows_in(replaced("name,code\nann,\"x\ny\"\nbo,z\n", "\n", end)), "ann bo ");
}

TEST(Sheet, ABadRowCostsNoOther) {
  EXPECT_EQ(rows_in("name,code\nann,x,extra\nbo,z\n"), "ann? bo ");
  EXPECT_THAT(rows_in("name,code\nann,x\0y\nbo,z\n"s), testing::EndsWith(" bo "));
}

}  // namespace
}  // namespace minmoves
