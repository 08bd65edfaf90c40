// Files of samples. `=== NAME | A | B` heads some samples, with `---` between them.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "common/text/strings.hpp"

namespace minmoves {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline std::string text_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

struct Sample {
  std::string name;
  std::vector<std::string> expected;
  std::string text;
};

// `file` is in tests/.
inline std::vector<Sample> samples_in(const std::string& file) {
  const std::string text = text_of(SOURCE_DIR "/tests/" + file);
  std::vector<Sample> samples;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = eat_line(rest);
    if (eat(line, "=== ")) {
      Sample& sample = samples.emplace_back();
      for (const std::string_view part : split(line, '|')) {
        (sample.name.empty() ? sample.name : sample.expected.emplace_back()) = trimmed(part);
      }
    } else if (line == "---") {
      samples.push_back({samples.back().name, samples.back().expected, ""});
    } else if (!samples.empty()) {
      samples.back().text.append(line) += '\n';
    }
  }
  return samples;
}

}  // namespace minmoves
