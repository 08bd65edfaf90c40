// What the readers make of a text.
#pragma once

#include "common/files/temporary.hpp"
#include "common/query/number.hpp"
#include "data/formats/reader.hpp"
#include "support/samples.hpp"

namespace minmoves {

// Each as "1 2 5 4", "1 2 5 4=2" or "LINE: cause".
inline std::vector<std::string> entries_of(std::string_view text, Purpose purpose,
                                           const std::string& name = "data.txt") {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  Input input(folder.path() / name);
  EntryList list(purpose);
  if (const auto done = read_entries(input, name, list); !done) list.reject(done.error());
  std::vector<std::string> described;
  for (const Result<Entry>& entry : list.entries) {
    if (!entry && entry.error().kind == Error::other_call) continue;
    described.push_back(entry ? to_text(entry->wide_query())
                              : std::to_string(entry.error().line) + ": " + entry.error().cause);
    if (entry && entry->claim) described.back() += '=' + decimal(entry->wide_claim());
  }
  return described;
}

// A heading lists entries, with semicolons between them. Of an error it has the line and some
// words.
inline void expect_entries_of_samples(const std::string& file, Purpose purpose) {
  const std::vector<Sample> samples = samples_in(file);
  ASSERT_GT(samples.size(), 20U);
  for (const auto& [name, expected, text] : samples) {
    std::vector<testing::Matcher<std::string>> matchers;
    for (std::string_view entry : split(expected.at(0), ';')) {
      entry = trimmed(entry);
      const std::size_t words = entry.find(": ") + 2;
      if (entry.empty()) continue;
      if (contains(entry, ": ")) {
        matchers.emplace_back(AllOf(StartsWith(std::string(entry.substr(0, words))),
                                    HasSubstr(std::string(entry.substr(words)))));
      } else {
        matchers.emplace_back(std::string(entry));
      }
    }
    for (const std::string& saved : {text, "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n")}) {
      EXPECT_THAT(entries_of(saved, purpose, name), testing::ElementsAreArray(matchers)) << saved;
    }
  }
}

}  // namespace minmoves
