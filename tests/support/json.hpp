// Reading what `check --json` writes.
#pragma once

#include "data/formats/json_tree.hpp"
#include "support/shell.hpp"

namespace minmoves {

inline const JsonNode& member(const JsonNode& object, std::string_view key) {
  for (const JsonNode& child : object) {
    if (child.key == key) return child;
  }
  throw std::out_of_range("there is no member " + std::string(key));
}

inline std::string text_in(const JsonNode& object, std::string_view key) {
  return std::string(member(object, key).text);
}

// Puts what `words` says of each line of JSON in its place.
template <class Words>
Ran in_words(Ran ran, Words words) {
  JsonParser parser;
  const std::string lines = std::exchange(ran.out, "");
  for (std::string_view rest = lines; !rest.empty();)
    ran.out += words(*parser.parse(eat_line(rest), 1).value()) + '\n';
  return ran;
}

inline std::string texts_in(const JsonNode& object, const std::vector<std::string_view>& keys) {
  std::vector<std::string> texts;
  texts.reserve(keys.size());
  for (const std::string_view key : keys) texts.push_back(text_in(object, key));
  return joined(texts, " ");
}

inline std::string query_in(const JsonNode& object) {
  return texts_in(object, {"sx", "sy", "tx", "ty"});
}

// Of each line of JSON, only these members are left.
inline Ran only(const std::vector<std::string_view>& keys, Ran ran) {
  return in_words(std::move(ran), [&](const JsonNode& row) { return texts_in(row, keys); });
}

// "VERDICT", or "VERDICT on SX SY TX TY" with the smallest query that fails.
inline Ran verdicts_in(Ran ran) {
  return in_words(std::move(ran), [](const JsonNode& row) {
    const JsonNode& smallest = member(row, "smallest");
    return text_in(row, "verdict") + (smallest.is_container() ? " on " + query_in(smallest) : "");
  });
}

inline std::string verdicts_on_a_line(Ran ran) {
  return replaced(trimmed(only({"verdict"}, std::move(ran)).out), "\n", " ") + '\n';
}

struct Reports : Shell {
  const JsonNode& report_of(const std::string& arguments) {
    return *parser.parse(trimmed(sh("minmoves check --json " + arguments).out), 1).value();
  }

  JsonParser parser;
};

}  // namespace minmoves
