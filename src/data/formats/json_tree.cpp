#include "data/formats/json_tree.hpp"

#include <simdjson.h>

#include "common/query/case_values.hpp"
#include "common/text/strings.hpp"

namespace minmoves {

namespace json = simdjson::ondemand;

namespace {

// A reply that was cut off may end in half of a surrogate pair, for which the library refuses the
// whole text. Each such half becomes U+FFFD. Returns whether there was any.
bool replace_lone_surrogates(std::vector<char>& json) {
  const auto is_half = [&](std::size_t at, std::string_view second_digits) {
    const std::string_view escape(&json[at], std::min<std::size_t>(6, json.size() - at));
    return escape.size() == 6 && escape.starts_with("\\u") && (escape[2] | ' ') == 'd' &&
           second_digits.find(static_cast<char>(escape[3] | ' ')) != npos;
  };
  bool has_any = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (json[at] != '\\') continue;
    if (is_half(at, "89ab") && is_half(at + 6, "cdef")) {
      at += 6;
    } else if (is_half(at, "89abcdef")) {
      std::copy_n("fffd", 4, &json[at + 2]);
      has_any = true;
    }
    ++at;
  }
  return has_any;
}

}  // namespace

class JsonParser::Builder {
 public:
  Result<const JsonNode*> parse(std::string_view text, std::size_t line) {
    // Where a bracket is left open, the library reads on into the padding, so that must be blank.
    padded_.assign(text.begin(), text.end());
    padded_.resize(text.size() + simdjson::SIMDJSON_PADDING);
    nodes_.clear();
    line_ = line;
    counted_to_ = text.find('\n') == npos ? nullptr : padded_.data();

    json::document document;
    json::value root;
    auto failure = parser_.iterate(padded_.data(), text.size(), padded_.size()).get(document);
    if (!failure) failure = document.get_value().get(root);
    if (!failure) failure = add(root, {}, Label::none, 1);
    const char* rest = nullptr;
    if (!failure && !document.current_location().get(rest)) failure = simdjson::TAPE_ERROR;
    if (!failure) return nodes_.data();
    if (failure == simdjson::STRING_ERROR && replace_lone_surrogates(padded_))
      return parse(std::string(padded_.data(), text.size()), line);
    if (failure == simdjson::DEPTH_ERROR) {
      return error("the JSON is nested deeper than the limit of 64 levels", line_);
    }
    return error(std::string("broken JSON: ") + simdjson::error_message(failure), line_);
  }

 private:
  simdjson::error_code add(json::value value, std::string_view key, Label label,
                           std::size_t depth) {
    std::string_view token = value.raw_json_token();
    if (counted_to_ != nullptr) {
      line_ += count_of({counted_to_, token.data()}, '\n');
      counted_to_ = token.data();
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back({JsonNode::scalar, label, static_cast<std::uint32_t>(line_), 0, 1, key, {}});
    // Python writes these, though JSON has no such values.
    if (token.starts_with("NaN") || token.starts_with("Infinity")) return add_scalar(token);
    json::json_type type{};
    if (const auto failure = value.type().get(type)) return failure;
    if (type == json::json_type::array || type == json::json_type::object) {
      if (depth > max_json_depth) return simdjson::DEPTH_ERROR;
      const auto failure = type == json::json_type::array ? add_elements(value, index, depth)
                                                          : add_members(value, index, depth);
      nodes_[index].extent = static_cast<std::uint32_t>(nodes_.size() - index);
      return failure;
    }
    if (type == json::json_type::string) {
      nodes_[index].kind = JsonNode::string;
      return value.get_string().get(nodes_[index].text);
    }
    return add_scalar(token);
  }

  // The library would round a large number, so its text is kept.
  simdjson::error_code add_scalar(std::string_view token) {
    chop_while(token, is_space);
    nodes_.back().text = token == "null" ? "" : token;
    return simdjson::SUCCESS;
  }

  simdjson::error_code add_elements(json::value value, std::size_t index, std::size_t depth) {
    nodes_[index].kind = JsonNode::array;
    json::array array;
    if (const auto failure = value.get_array().get(array)) return failure;
    for (auto element : array) {
      if (element.error()) return element.error();
      if (const auto failure = add(element.value_unsafe(), {}, Label::none, depth + 1))
        return failure;
      ++nodes_[index].size;
    }
    return simdjson::SUCCESS;
  }

  simdjson::error_code add_members(json::value value, std::size_t index, std::size_t depth) {
    nodes_[index].kind = JsonNode::object;
    json::object object;
    if (const auto failure = value.get_object().get(object)) return failure;
    for (auto member : object) {
      if (member.error()) return member.error();
      std::string_view key;
      // On the field itself, this call needs an argument in some versions of the library.
      if (const auto failure = member.unescaped_key().get(key)) return failure;
      const Label label = label_within(nodes_[index].label, key);
      if (const auto failure = add(member.value_unsafe().value(), key, label, depth + 1))
        return failure;
      ++nodes_[index].size;
    }
    return simdjson::SUCCESS;
  }

  json::parser parser_;
  std::vector<char> padded_;
  std::vector<JsonNode> nodes_;
  std::size_t line_ = 0;
  const char* counted_to_ = nullptr;  // null if the text is one line
};

JsonParser::JsonParser() : builder_(std::make_unique<Builder>()) {}
JsonParser::~JsonParser() = default;

Result<const JsonNode*> JsonParser::parse(std::string_view text, std::size_t line) {
  return builder_->parse(text, line);
}

}  // namespace minmoves
