#include "check/discovery/json_path.hpp"

#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// Removes a step from the path, if that is its next one. A member's name may hold dots itself.
bool eat_step(std::string_view& path, std::string_view name) {
  std::string_view rest = path;
  if (!eat(rest, name) || !(rest.empty() || eat(rest, ".") || rest.starts_with('['))) return false;
  path = rest;
  return true;
}

// The condition is empty, or as in type=text.
bool meets(const JsonNode& node, std::string_view condition) {
  const std::size_t sign = condition.find('=');
  return condition.empty() || node.any_child([&](const JsonNode& member) {
    return member.key == condition.substr(0, sign) && member.text == condition.substr(sign + 1);
  });
}

void follow(const JsonNode& node, std::string_view path, JsonNodes& found) {
  if (path.empty()) return found.push_back(&node);
  const bool is_list = node.kind == JsonNode::array;
  if (std::string_view rest = path; eat(rest, "[")) {
    const std::string_view condition = eat_while(rest, [](char c) { return c != ']'; });
    eat(rest, "]");
    eat(rest, ".");
    if (!is_list && meets(node, condition)) follow(node, rest, found);
    for (const JsonNode& item : node) {
      if (is_list && meets(item, condition)) follow(item, rest, found);
    }
    return;
  }
  std::size_t index = 0;
  for (const JsonNode& child : node) {
    std::string_view rest = path;
    const bool leads_on = is_list ? !is_digit(path[0]) || eat_step(rest, std::to_string(index++))
                                  : eat_step(rest, child.key) || eat_step(rest, "*");
    if (leads_on) follow(child, rest, found);
  }
}

std::string in_json(const JsonNode& node) {
  if (node.kind == JsonNode::string) return json_string(node.text);
  if (!node.is_container()) return node.text.empty() ? "null" : std::string(node.text);
  const bool is_object = node.kind == JsonNode::object;
  std::vector<std::string> parts;
  for (const JsonNode& child : node)
    parts.push_back((is_object ? json_string(child.key) + ':' : "") + in_json(child));
  return (is_object ? '{' : '[') + joined(parts, ",") + (is_object ? '}' : ']');
}

}  // namespace

JsonNodes select(const JsonNode& from, std::string_view path) {
  JsonNodes first;
  follow(from, path, first);  // the | may be part of a name
  if (!first.empty() || !contains(path, "|")) return first;
  for (const std::string_view choice : split(path, '|')) {
    JsonNodes found;
    follow(from, choice, found);
    if (!std::all_of(found.begin(), found.end(), [](auto node) { return is_empty(*node); }))
      return found;
    if (first.empty()) first = found;
  }
  return first;
}

JsonNodes flattened(const JsonNodes& nodes) {
  JsonNodes flat;
  for (const JsonNode* const node : nodes) {
    const JsonNodes items =
        node->kind == JsonNode::array ? flattened(select(*node, "[]")) : JsonNodes{node};
    flat.insert(flat.end(), items.begin(), items.end());
  }
  return flat;
}

std::string text_of(const JsonNode& node) {
  return node.is_container() ? in_json(node) : std::string(node.text);
}

}  // namespace minmoves
