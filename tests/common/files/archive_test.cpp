#include "common/files/archive.hpp"

#include <zlib.h>

#include "common/files/temporary.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

struct Packed {
  std::string name;
  std::string text = "x";
  unsigned flags = 0;
  unsigned method = 0;  // stored
  std::size_t declared_size = text.size();
  std::string extra_fields = {};
};

std::string little_endian(std::size_t value, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i, value >>= 8) text += static_cast<char>(value);
  return text;
}

std::string checksum_of(const std::string& text) {
  return little_endian(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()), 4);
}

// Written byte by byte, since no library would write a faulty one.
std::string zip_of(const std::vector<Packed>& entries) {
  std::string files;
  std::string list;
  for (const Packed& entry : entries) {
    const std::string header =
        little_endian(20, 2) + little_endian(entry.flags, 2) + little_endian(entry.method, 2) +
        little_endian(0, 4) + checksum_of(entry.text) + little_endian(entry.text.size(), 4) +
        little_endian(entry.declared_size, 4) + little_endian(entry.name.size(), 2) +
        little_endian(entry.extra_fields.size(), 2);
    list += "PK\1\2" + little_endian(20, 2) + header + little_endian(0, 10) +
            little_endian(files.size(), 4) + entry.name + entry.extra_fields;
    files += "PK\3\4" + header + entry.name + entry.extra_fields + entry.text;
  }
  const std::string count = little_endian(entries.size(), 2);
  return files + list + "PK\5\6" + little_endian(0, 4) + count + count +
         little_endian(list.size(), 4) + little_endian(files.size(), 4) + little_endian(0, 2);
}

struct Zip : testing::Test {
  Archive holding(const std::vector<Packed>& entries) const {
    write_file(folder.path() / "a.zip", zip_of(entries));
    return Archive::open(folder.path() / "a.zip").value();
  }

  std::string trouble_with(const Archive& zip, const std::string& part) const {
    Unpacked so_far;
    const Result<> done = zip.unpack(part, folder.path() / "out" / part, so_far);
    return done ? "none" : done.error().cause;
  }

  TemporaryFolder folder;
};

TEST_F(Zip, ANameIsInCodePage437UnlessItHasAUnicodePath) {
  const std::string path = '\1' + checksum_of("?.py") + "李.py";
  const Archive zip =
      holding({{"M\x81ller.py"},
               {"M\x94ller.py"},
               {.name = "?.py",
                .extra_fields = little_endian(0x7075, 2) + little_endian(path.size(), 2) + path}});
  EXPECT_THAT(zip.children_of(""), testing::ElementsAre("Möller.py", "Müller.py", "李.py"));
}

TEST_F(Zip, ABadEntrySpoilsOnlyItsOwnFolder) {
  constexpr unsigned encrypted = 1;
  constexpr unsigned deflate64 = 9;
  for (const auto& [entry, words] :
       {std::pair{Packed{.name = "ann/a.py", .flags = encrypted}, "password"},
        {{.name = "ann/a.py", .method = deflate64}, "unknown way"},
        {{.name = "ann/a.py", .declared_size = 9}, "damaged"},
        {{.name = "ann/a.py", .declared_size = 600'000'000}, "500 MB"},
        {{"ann/../../a.py"}, "leads out"},
        {{"ann/" + std::string(300, 'a')}, "too long"}}) {
    const Archive zip = holding({entry, {"bo/b.py", "mine"}});
    EXPECT_THAT(trouble_with(zip, "ann/"), HasSubstr(words));
    EXPECT_EQ(trouble_with(zip, "bo/"), "none");
    EXPECT_EQ(text_of(folder.path() / "out/bo/b.py"), "mine");
  }
}

TEST_F(Zip, WhatCannotMatterCountsAgainstNoLimit) {
  std::vector<Packed> entries{{"ann/a.py"},
                              {.name = "ann/essay.pdf", .declared_size = 600'000'000}};
  for (int i = 0; i <= 20'000; ++i) entries.push_back({"ann/.venv/" + std::to_string(i)});
  EXPECT_EQ(trouble_with(holding(entries), "ann/"), "none");
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "out/ann/.venv"));
}

}  // namespace
}  // namespace minmoves
