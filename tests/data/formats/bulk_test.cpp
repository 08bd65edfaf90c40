#include "data/formats/bulk.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>

#include "common/query/number.hpp"
#include "common/text/quoting.hpp"
#include "data/formats/table.hpp"
#include "support/samples.hpp"
#include "support/truth.hpp"

namespace minmoves {
namespace {

struct FileForm {
  std::string_view head;
  std::string_view row;  // {0} to {3} are the query, {4} is its answer, and {5} counts the rows
  bool is_parallel = true;
};

constexpr FileForm forms[] = {
    {"", "{0} {1} {2} {3}"},
    {"200\n", "{0}\t{1}\t{2}\t{3}\t{4}"},
    {"ty,sx,tx,sy,note\n", "{3},{0},{2},{1},{4}"},
    {",sx,sy,tx,ty\n", "{5},{0},{1},{2},{3}"},
    {"name;sx;sy;tx;ty\n", "case {5};\"{0}\";{1}.0;{2};{3}"},
    {"note,start,target\n", "\"a,\nb\",\"({0}, {1})\",\"({2}, {3})\"", false},
    {"", "{0}, {1}, {2}, {3}"},
    {"", "tx = {2}, ty = {3}, sx = {0}, sy = {1}"},
    {"", "{0}\n{1}\n{2}\n{3}", false},
    {"", "[{0},{1},{2},{3}]"},
    {"", "[[{0},{1}],[{2},{3}]]"},
    {"[\"tx\",\"ty\",\"sx\",\"sy\"]\n", "[{2},{3},{0},{1}]"},
    {"", R"({{"name":"n{5}","sx":{0},"sy":{1},"tx":{2},"ty":{3},"moves":{4},"route":null}})"},
};

struct File {
  std::string text;
  std::string answers;  // from the routes that made the queries
};

File random_file(const FileForm& form, bool spoilt, Random& random) {
  const auto pick = [&](const std::vector<std::string>& choices) {
    return choices[random.next() % choices.size()];
  };
  File file{std::string(form.head), ""};
  for (int row = 0; row < 200; ++row) {
    const Point<std::int64_t> start{random.between(2, 9), random.between(0, 9)};
    const Route moves =
        random_route<std::int64_t>(start, std::int64_t{1} << random.between(4, 34), random);
    const auto target = replay(start, moves);
    std::string line = fmt::format(fmt::runtime(form.row), start.x, start.y, target.x, target.y,
                                   moves.size(), row);
    if (spoilt && random.between(0, 15) == 0) {
      line.insert(random.next() % line.size(), pick({"\"", "0", "-", ",", " ", "x", "to", "#", "\n",
                                                     ".5", "99999999999999999999", "]"}));
    } else if (spoilt && random.between(0, 30) == 0) {
      line = pick({"", "# 1,2,5,4", "1,2,5", "1,2,1e9,4", "tx,ty,sx,sy", R"(["sx","sy","tx","ty"])",
                   "1 1 2^70 1"});
    }
    file.text += line + (spoilt ? pick({"\n", "\n", "\n", "\r\n"}) : "\n");
    file.answers += std::to_string(moves.size()) + '\n';
  }
  return file;
}

// A pipe in packet mode keeps the writes apart, which puts the borders of blocks where we choose.
std::string answers_in_blocks(std::string_view text, Format format, unsigned threads,
                              Random& random, Bulk::Work* work = nullptr) {
  int ends[2];
  checked(pipe2(ends, O_DIRECT), "pipe");
  const Descriptor from(ends[0]);
  checked(fcntl(ends[1], F_SETPIPE_SZ, 1 << 20), "pipe");
  for (const Descriptor to(ends[1]); !text.empty();) {
    const std::string_view packet = text.substr(0, random.between(20, 900));
    write_all(to.get(), packet, "pipe");
    text.remove_prefix(packet.size());
  }
  std::string result;
  const auto reject = [&](const Error& error) {
    result += located("", error.line, error.cause) + '\n';
    return true;
  };
  Input input("/dev/fd/" + std::to_string(from.get()));
  const auto done =
      Bulk{format, threads, [&](std::string_view lines) { result += lines; }, reject}.answer(input,
                                                                                             "");
  if (!done) reject(done.error());
  if (done && work != nullptr) *work = *done;
  return result;
}

// Without a line break after it, a row is read by neither the vector code nor a shape.
std::string answers_line_by_line(const std::string& text, Format format) {
  EntryList list(Purpose::queries);
  TableReader reader;
  Result<> done;
  for (std::string_view rest = text; done && !rest.empty();) {
    const std::string_view line = eat_line(rest);
    const std::string padded =
        (line.empty() ? "\r" : std::string(line)) + std::string(Input::margin, ' ');
    done = reader.read(std::string_view(padded).substr(0, padded.size() - Input::margin), list);
  }
  if (done = done.and_then([&] { return reader.finish(list); }); !done) list.reject(done.error());
  std::string result;
  for (const Result<Entry>& entry : list.entries) {
    AnswerLines line(format);
    if (entry) line.add(*entry);
    result += entry ? std::string(line.text())
                    : located("", entry.error().line, entry.error().cause) + '\n';
  }
  return result;
}

TEST(Bulk, AnswersEveryFormInParallel) {
  Random random(1);
  for (const FileForm& form : forms) {
    const File file = random_file(form, false, random);
    Bulk::Work work;
    EXPECT_EQ(answers_in_blocks(file.text, Format::plain, 2, random, &work), file.answers)
        << form.row;
    if (form.is_parallel) {
      EXPECT_GT(work.in_parallel, 0U) << form.row;
    }
  }
}

TEST(Bulk, EqualsTheGeneralReaderAcrossBlocksAndThreads) {
  for (std::uint64_t seed = 0; seed < 10 * std::size(forms); ++seed) {
    Random random(seed);
    const std::string text = random_file(forms[seed % std::size(forms)], true, random).text;
    const auto format = static_cast<Format>(random.between(0, 2));
    const std::string expected = answers_line_by_line(text, format);
    for (const unsigned threads : {1, 2, 5})
      ASSERT_EQ(answers_in_blocks(text, format, threads, random), expected) << "seed " << seed;
  }
}

TEST(Bulk, PlainRowsGoToTheVectorCode) {
  struct Counter : EntryList {
    using EntryList::EntryList;
    void take_plain(std::span<const Query<std::uint32_t>> queries, std::size_t) override {
      plain += queries.size();
    }
    std::size_t plain = 0;
  } counter(Purpose::queries);
  std::string text(Input::margin, ' ');
  for (int row = 0; row < 100; ++row) text += "1,2,5,4\n";
  text.append(Input::margin, ' ');
  ASSERT_TRUE(TableReader().read(std::string_view(text).substr(Input::margin, 800), counter));
  EXPECT_EQ(counter.plain + counter.entries.size(), 100U);
  if (std::string_view(kernels().front()->name) != "SCALAR") {
    EXPECT_GT(counter.plain, 90U);
  }
}

// Each claim of the text, and how many of them a shape gave.
std::pair<std::vector<std::string>, std::size_t> claims_of(const std::vector<std::string>& blocks) {
  EntryList list(Purpose::claims);
  TableReader reader;
  const std::string margin(Input::margin, ' ');
  for (const std::string& block : blocks) {
    const std::string padded = margin + block + margin;
    EXPECT_TRUE(reader.read(std::string_view(padded).substr(margin.size(), block.size()), list));
  }
  EXPECT_TRUE(reader.finish(list));
  std::vector<std::string> claims;
  for (const Result<Entry>& entry : list.entries) {
    claims.push_back(entry ? to_text(entry->wide_query()) : entry.error().cause);
    if (entry && entry->claim) claims.back() += '=' + decimal(entry->wide_claim());
  }
  return {claims, reader.rows_by_shape()};
}

TEST(RowShape, IsUsedAndAgreesWithTheGeneralReaderWhateverTheKeysAndLabels) {
  // {0} to {4} are numbers, and {5} and {6} are words.
  constexpr std::string_view rows[] = {
      R"({{"sx":{0},"sy":{1},"tx":{2},"ty":{3},"{5} {6}":{4}}})",
      R"({{"{5}":"{6}","sx":{0},"sy":{1},"tx":{2},"ty":{3},"moves":{4}}})",
      R"({{"{5}":["{6}","sx","sy","tx","ty"],"data":[[{4},{0},{1},{2},{3}]]}})",
      R"(["{0}","{1}","{2}","{3},{4}"])",
      "sx={0} sy={1} tx={2} ty={3} {5}={4} {6}=7",
      "{0} {1} {5} {2} {3} {4}"};
  const std::vector<std::string> words = {"expected", "output", "time",  "min", "moves", "columns",
                                          "columls",  "to",     "input", "tx",  "name"};
  Random random(1);
  for (const std::string_view row : rows) {
    std::size_t by_shape = 0;
    for (int file = 0; file < 20; ++file) {
      std::vector<std::string> lines;
      std::array<std::string, 2> chosen = {"name", "name"};
      for (int line = 0; line < 100; ++line) {
        if (random.between(0, 5) == 0)
          chosen[random.next() % 2] = words[random.next() % words.size()];
        const auto number = [&] { return random.between(7, 1200); };
        lines.push_back(fmt::format(fmt::runtime(row), number(), number(), number(), number(),
                                    number(), chosen[0], chosen[1]));
      }
      const auto [claims, count] = claims_of({fmt::format("{}\n", fmt::join(lines, "\n"))});
      ASSERT_EQ(claims, claims_of(lines).first) << row;
      by_shape += count;
    }
    if (row == rows[0] || row == rows[1]) {
      EXPECT_GT(by_shape, 500U) << row;
    }
  }
}

TEST(RowShape, IsLearnedFromTheReaderAndMatchesOnlyItsLike) {
  const auto read = [](std::string_view line) -> std::optional<Entry> {
    const auto entry = read_fields(split_fields(line), Purpose::claims, 1);
    return entry ? std::optional(*entry) : std::nullopt;
  };
  const std::string_view row = "name=a id=7 tx=1 ty=1 sx=1 sy=1 moves=-1\n";
  const auto shape = RowShape::learn(row, std::array{row.substr(5, 1)}, read);
  ASSERT_TRUE(shape);
  Entry entry;
  const auto matches = [&](const std::string& line) {
    const std::string padded = line + "        ";
    return shape->match(std::string_view(padded).substr(0, line.size()), entry) == line.size();
  };
  ASSERT_TRUE(matches("name=bob id=88 tx=5 ty=40 sx=0 sy=2 moves=-3\n"));
  EXPECT_EQ(to_text(entry.wide_query()) + ' ' + decimal(entry.wide_claim()), "0 2 5 40 -3");
  EXPECT_FALSE(matches("name=a id=7 ty=1 tx=1 sx=1 sy=1 moves=-1\n"));
  EXPECT_FALSE(matches("name=a id=7 tx=1.5 ty=1 sx=1 sy=1 moves=-1\n"));
  EXPECT_FALSE(RowShape::learn("1 2 5e1 4\n", {}, read));
}

}  // namespace
}  // namespace minmoves
