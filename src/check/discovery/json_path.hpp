// Paths into JSON, for the table of forms and for --field.
//
//   a.b           the member b of the member a. If a is a list, of each of its items
//   a[]  a.0      each item of the list a; its first item
//   a[type=text]  those items whose member `type` is "text"
//   *.b           the member b of any member
//   a|b           a, or else b if a is missing, null or empty
#pragma once

#include "data/formats/json_tree.hpp"

namespace minmoves {

using JsonNodes = std::vector<const JsonNode*>;

// What the path leads to. The empty path leads to `from` itself.
JsonNodes select(const JsonNode& from, std::string_view path);

inline bool has(const JsonNode& node, std::string_view path) { return !select(node, path).empty(); }

// The nodes, with each list among them replaced by its items, at any depth.
JsonNodes flattened(const JsonNodes& nodes);

// Null, "", [] or {}.
inline bool is_empty(const JsonNode& node) { return node.text.empty() && node.size == 0; }

// A text or a number as it stands, and anything else as JSON.
std::string text_of(const JsonNode& node);

}  // namespace minmoves
