#include "io/json.hpp"

#include <nlohmann/json.hpp>

#include "io/prose.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

// The library's own tree would round large integers and forget the lines.
struct Node {
  enum Kind { scalar, array, object } kind;
  std::size_t line;
  Role role;  // from its key
  std::string text;
  std::vector<Node> children;
  bool streamed = false;  // it is a list, or holds one, whose earlier elements have gone out

  bool is_one_value() const {
    return kind == scalar && !text.empty() && split_fields(text).size() < 2;
  }

  bool is_query() const {
    if (streamed || children.empty()) return false;
    const Node& first = children[0];
    if (kind == object) {
      return std::any_of(children.begin(), children.end(), [](const Node& child) {
        return child.role != Role::answer && child.role != Role::other;
      });
    }
    // Under a name of its own, an array may as well be tags or the like.
    if (role == Role::other && first.kind == scalar) {
      return children.size() >= 4 && children.size() <= 5 && parse_number(first.text);
    }
    const bool pairs = children.size() <= 3 && first.kind == array && first.children.size() == 2 &&
                       first.children[0].kind == scalar;
    return pairs || first.is_one_value() || (children.size() == 2 && children[1].is_one_value());
  }

  bool holds_query() const {
    if (kind == scalar) return role == Role::unlabelled && read_fields(fields());
    return streamed || is_query() ||
           std::any_of(children.begin(), children.end(), std::mem_fn(&Node::holds_query));
  }

  std::vector<Field> fields() const {
    if (kind == scalar) {
      const bool one = role <= Role::answer || split_fields(text).size() < 2 || parse_number(text);
      return one ? std::vector<Field>{{Role::unlabelled, text}} : split_fields(text);
    }
    std::vector<Field> all;
    for (const Node& child : children) {
      const bool axis = role == Role::start || role == Role::target;  // {"x": 1, "y": 2}
      if (child.role != Role::other || axis) append_fields(all, child.role, child.fields());
    }
    return all;
  }
};

// Returns whether the node gave any row. In a list of queries, every element must.
bool read_node(const Node& node, const Rows& rows, bool in_list = false) {
  if (node.is_query() || (in_list && node.kind == Node::scalar)) {
    rows.add(node.line, node.fields());
    return true;
  }
  bool found = node.streamed;
  if (node.kind == Node::scalar && rows.want == Want::claims) {
    // Data sets keep whole test programs in strings.
    const auto take = [&](Row row) {
      found = true;
      row.line = node.line;
      rows.take(std::move(row));
    };
    read_prose(node.text, {rows.want, take});
  }
  const bool is_list = node.kind == Node::array && node.holds_query();
  for (const Node& child : node.children) found = read_node(child, rows, is_list) || found;
  if (in_list && !found) rows.refuse(node.line, "this element holds no query");
  return found || in_list;
}

class Builder final : public nlohmann::json::json_sax_t {
 public:
  Builder(const std::size_t& line, const Rows& rows) : line_(line), rows_(rows) {}

  bool null() override { return value(""); }
  bool boolean(bool truth) override { return value(truth ? "true" : "false"); }
  bool number_integer(number_integer_t number) override { return value(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return value(std::to_string(number)); }
  bool number_float(number_float_t, const string_t& raw) override { return value(raw); }
  bool string(string_t& text) override { return value(std::move(text)); }
  bool binary(binary_t&) override { return false; }
  bool start_object(std::size_t) override { return open(Node::object); }
  bool start_array(std::size_t) override { return open(Node::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& name) override {
    role_ = role_of(name);
    return true;
  }

  bool parse_error(std::size_t, const std::string&,
                   const nlohmann::json::exception& error) override {
    if (error.id == 406) {
      throw FileError(line_, "a JSON number beyond 10^308 must be written in quotes");
    }
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (contains(cause, " - ")) cause.remove_prefix(cause.find(" - ") + 3);
    throw FileError(line_, "broken JSON: " + printable(cause));
  }

  // Gives out what is left of the value that was parsed.
  void finish() const {
    if (!root_ || (root_->kind == Node::array && root_->children.empty())) return;
    if (!read_node(*root_, rows_)) {
      rows_.refuse(root_->line,
                   "this JSON holds no query: it needs sx, sy, tx and ty, or an input");
    }
  }

 private:
  bool open(Node::Kind kind) {
    if (kind != Node::scalar && open_.size() >= max_json_depth) {
      throw FileError(line_, "the JSON is nested deeper than the limit of 64 levels");
    }
    open_.push_back({kind, line_, std::exchange(role_, Role::unlabelled), {}, {}});
    return true;
  }

  bool value(std::string text) {
    open(Node::scalar);
    open_.back().text = std::move(text);
    return close();
  }

  bool close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    if (open_.empty()) {
      root_ = std::move(node);
      return true;
    }
    Node& parent = open_.back();
    parent.children.push_back(std::move(node));
    if (parent.kind != Node::array || (!parent.streamed && parent.children.size() <= 5)) {
      return true;
    }
    if (std::any_of(open_.begin(), open_.end(), std::mem_fn(&Node::is_query))) {
      if (parent.children.size() <= max_fields || open_.size() > 1) return true;
      throw FileError(parent.line, "this is too long to be a query, which has 4 numbers");
    }
    // A long list of queries goes out as it comes, after all that stands before it.
    if (!parent.streamed && !parent.children.back().holds_query()) return true;
    for (Node& holder : open_) {
      holder.streamed = true;
      read_node(holder, rows_);
      holder.children.clear();
    }
    return true;
  }

  const std::size_t& line_;
  const Rows& rows_;
  Role role_ = Role::unlabelled;
  std::vector<Node> open_;
  std::optional<Node> root_;
};

// The bytes of an Input, as the parser wants them. It never reads ahead.
struct Bytes {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  Input* input;
  std::size_t* line;

  char operator*() const { return input->peek(1).front(); }
  bool operator!=(const Bytes&) const { return !input->peek(1).empty(); }
  Bytes& operator++() {
    if (input->byte() == '\n') ++*line;
    return *this;
  }
};

}  // namespace

bool is_json_line(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  const std::string_view rest = trimmed(line.substr(1));
  return contains(line, "\"") || rest.starts_with('[') || rest.starts_with('{') || rest.empty() ||
         rest == "}" || rest == "]";
}

bool opens_json_document(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  const auto count = [&](char c) { return std::count(line.begin(), line.end(), c); };
  const bool unclosed = count('[') + count('{') > count(']') + count('}');
  if (line.starts_with('{')) {
    return unclosed &&
           (contains("[{,", line.substr(line.size() - 1)) || line.size() > max_line_bytes);
  }
  return unclosed ? is_json_line(line) || line.ends_with(',')
                  : is_json_line(line) && line.size() > 1000;
}

void read_json_line(std::string_view line, std::size_t number, const Rows& rows) {
  Builder builder(number, rows);
  try {
    nlohmann::json::sax_parse(line, &builder);
  } catch (const FileError& error) {
    return rows.refuse(number, error.what());
  }
  builder.finish();
}

void read_json_document(Input& input, const Rows& rows) {
  std::size_t line = 1;
  Bytes bytes{&input, &line};
  for (;;) {
    while (!input.peek(1).empty() && is_space(*bytes)) ++bytes;
    if (input.peek(1).empty()) return;
    Builder builder(line, rows);
    nlohmann::json::sax_parse(bytes, bytes, &builder, nlohmann::json::input_format_t::json, false);
    builder.finish();
  }
}

}  // namespace minmoves
