#include "io/bulk.hpp"

#include <fcntl.h>
#include <rapidcheck.h>

#include "io/reader.hpp"
#include "text/strings.hpp"
#include "truth.hpp"

namespace minmoves {
namespace {

std::string random_table(Random& random) {
  const auto pick = [&](const std::vector<std::string>& choices) {
    return choices[random.next() % choices.size()];
  };
  const std::string separator = pick({" ", ",", ";", "\t"});
  const std::string header =
      pick({"", "", "200\n", "sx,sy,tx,ty\n", "ty,sx,tx,sy\n", "sx,sy,tx,ty,note\n"});
  const std::string extra =
      header.ends_with("note\n") || random.between(0, 4) == 0 ? pick({",-1", ",12"}) : "";
  std::string text = header;
  for (int row = 0; row < 200; ++row) {
    const Point<std::int64_t> start{random.between(2, 9), random.between(0, 9)};
    const auto target =
        replay(start, random_route<std::int64_t>(start, 1LL << random.between(4, 33), random));
    std::string line = std::to_string(start.x) + ',' + std::to_string(start.y) + ',' +
                       std::to_string(target.x) + ',' + std::to_string(target.y) + extra;
    if (random.between(0, 9) == 0) {
      line = pick({"", "# 1,2,5,4", "1,2,5", "1,2,5,4,2,2", "1,2,1e9,4", " 1,2,5,4", "1,2,-5,4",
                   "1,2,5,4,-", "1,2,5,4,\"\n1,2,5,4,2\n1,2,5,4\n\"", "1,,5,4", "001,2,5,4",
                   "1,2,5,4," + std::string(70, '1')});
    }
    text += line + pick({"\n", "\n", "\r\n"});
  }
  return replaced(text, ",", separator) + pick({"", "1 2 5 4"});
}

// A pipe in packet mode keeps the writes apart, which puts the borders of blocks where we choose.
std::string answers_to(std::string_view text, Format format, unsigned threads, Random& random) {
  int ends[2];
  checked(pipe2(ends, O_DIRECT), "pipe");
  const Descriptor from(ends[0]);
  checked(fcntl(ends[1], F_SETPIPE_SZ, 1 << 20), "pipe");
  for (const Descriptor to(ends[1]); !text.empty();) {
    const std::string_view packet = text.substr(0, random.between(1, 600));
    write_all(to.get(), packet, "pipe");
    text.remove_prefix(packet.size());
  }
  std::string result;
  const Rows rows{Want::queries, [&](const Row& row) {
                    result += row.query ? answer_line(format, *row.query)
                                        : located("", row.line, row.query.cause());
                  }};
  const Bulk bulk{format, threads, [&](std::string_view lines, std::size_t) { result += lines; },
                  [] {}};
  try {
    Input input("/dev/fd/" + std::to_string(from.get()));
    read_rows(input, "", rows, threads == 0 ? ReadPlainRows() : bulk);
  } catch (const FileError& error) {
    result += located("", error.line, error.what());
  }
  return result;
}

TEST(Bulk, EqualsTheGeneralReaderAcrossBlocksAndThreads) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const std::string text = random_table(random);
    const auto format = static_cast<Format>(random.between(0, 2));
    const std::string expected = answers_to(text, format, 0, random);
    for (const unsigned threads : {1, 2, 5}) {
      RC_ASSERT(answers_to(text, format, threads, random) == expected);
    }
  }));
}

}  // namespace
}  // namespace minmoves
