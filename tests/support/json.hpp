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

struct Reports : Shell {
  const JsonNode& report_of(const std::string& arguments) {
    return *parser.parse(trimmed(sh("minmoves check --json " + arguments).out), 1).value();
  }

  JsonParser parser;
};

}  // namespace minmoves
