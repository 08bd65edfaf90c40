// JSON as a tree that keeps the text of its numbers and the line of each value.
#pragma once

#include <memory>
#include <vector>

#include "common/query/label.hpp"
#include "common/text/result.hpp"

namespace minmoves {

inline constexpr std::size_t max_json_depth = 64;
inline constexpr std::size_t max_document_bytes = 1 << 30;

// Nodes lie in one array, each followed by its descendants.
struct JsonNode {
  enum Kind : std::uint8_t { scalar, string, array, object };

  Kind kind;
  Label label;  // from its key
  std::uint32_t line;
  std::uint32_t size;    // the count of its children
  std::uint32_t extent;  // the count of its descendants, and itself
  std::string_view key;
  std::string_view text;  // of a scalar or a string; empty for null

  bool is_container() const { return kind == array || kind == object; }

  struct Iterator {
    const JsonNode* node;
    const JsonNode& operator*() const { return *node; }
    void operator++() { node += node->extent; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {this + 1}; }
  Iterator end() const { return {this + extent}; }

  // For a container that is not empty.
  const JsonNode& front() const { return this[1]; }

  template <class Test>
  bool any_child(Test test) const {
    for (const JsonNode& child : *this) {
      if (test(child)) return true;
    }
    return false;
  }
};

// Keeps its memory from one text to the next.
class JsonParser {
 public:
  JsonParser();
  ~JsonParser();

  // `text` is an array or an object that starts on `line`. The result lasts until the next call.
  Result<const JsonNode*> parse(std::string_view text, std::size_t line);

 private:
  class Builder;
  std::unique_ptr<Builder> builder_;
};

}  // namespace minmoves
