#include "io/group.hpp"

#include "io/expression.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

class GroupReader {
 public:
  explicit GroupReader(std::string_view& text) : text_(text) {}

  Group read() {
    group_.closed = brackets(Role::unlabelled, 0);
    return std::move(group_);
  }

 private:
  static bool opens(std::string_view text) {
    return !text.empty() && contains("([{", text.substr(0, 1));
  }
  static bool ends_item(char c) { return contains(",()[]{}\n", {&c, 1}); }

  void skip_space_and_comments() {
    for (eat_while(text_, is_space); --budget_ > 0; eat_while(text_, is_space)) {
      const bool block = text_.starts_with("/*");
      if (!block && !text_.starts_with("//") && !text_.starts_with('#')) return;
      const std::size_t end = text_.substr(0, 300).find(block ? "*/" : "\n");
      if (end == npos) return;
      text_.remove_prefix(end + (block ? 2 : 1));
    }
  }

  // Removes a string, or a name such as Point, vec!, .sx or std::array<int>.
  std::string_view eat_name() {
    const char first = text_[0];
    if (first == '"' || first == '\'' || first == '`') {
      std::size_t end = 1;
      for (; end < std::min<std::size_t>(text_.size(), 500) && text_[end] != first; ++end) {
        end += text_[end] == '\\' ? 1 : 0;
      }
      const std::string_view name = text_.substr(0, end + 1);
      text_.remove_prefix(name.size());
      return name;
    }
    const char* const begin = text_.data();
    do {
      eat_while(text_, [](char c) { return is_word(c) || c == '.' || c == '!'; });
    } while (eat(text_, "::") || (text_.data() == begin + 3 && *begin == 'n' && eat(text_, " ")));
    return {begin, text_.data()};
  }

  void add(Role role, Result<Number> value, bool literal) {
    group_.items.push_back({role, std::move(value), literal, text_.data()});
  }

  // Reads one item, or a label, whose role it leaves in `role`.
  bool item(Role& role, int depth) {
    const std::string_view start = text_;
    const Role own = std::exchange(role, Role::unlabelled);
    if (auto value = eat_expression(text_)) {
      skip_space_and_comments();
      const bool trailing = !eat_while(text_, std::not_fn(ends_item)).empty();
      add(own, trailing && *value ? unreadable(start) : std::move(*value), true);
      return true;
    }
    const std::string_view name = eat_name();
    if (is_solver_name(name.substr(name.find_last_of(".:") + 1))) return false;
    if (opens(text_) &&
        (name.empty() || text_[0] != '[' || name.ends_with('!') || text_.starts_with("[]"))) {
      const std::size_t before = group_.items.size();
      const bool call =
          text_[0] == '(' && !name.empty() && name[0] >= 'a' && role_of(name) == Role::other;
      if (!brackets(own, depth + 1)) return false;
      group_.has_call = group_.has_call || (call && group_.items.size() > before + 1);
      if (depth == 0 && group_.items.size() > before) group_.wraps = before == 0;
      if (group_.items.size() == before) role = own;          // as after the [] of []int{…}
      return group_.items.size() == before || !opens(text_);  // values stand apart
    }
    eat_while(text_, is_gap);
    if (!name.empty() && !text_.starts_with("==") && (eat(text_, ":") || eat(text_, "="))) {
      role = role_of(name);
    } else if (is_one_of(folded(name), {"true", "false"}) && is_letter(name[0])) {
      add(own, parse_claim(name), true);
    } else if (name.empty() || is_word(name[0])) {
      eat_while(text_, std::not_fn(ends_item));
      if (eat(text_, "[")) eat_while(text_, std::not_fn(ends_item)), eat(text_, "]");
      add(own, unreadable(start), false);
    }
    return true;
  }

  Result<Number> unreadable(std::string_view start) const {
    return Refusal{excerpt(trimmed({start.data(), text_.data()})) + " is not a number"};
  }

  bool brackets(Role outer, int depth) {
    text_.remove_prefix(1);
    const std::size_t first = group_.items.size();
    for (Role role = Role::unlabelled;;) {
      skip_space_and_comments();
      if (text_.empty() || budget_ <= 0 || depth > 4) return false;
      if (eat_any(text_, {")", "]", "}"})) break;
      const std::size_t before = group_.items.size();
      const bool link = eat_any(text_, {",", ":", "=>", "->"});
      if (!link && !item(role, depth)) return false;
      if (depth == 0 && before > 0 && group_.items.size() > before) group_.wraps = false;
    }
    // Four values in brackets of their own are the query, wherever the answer stands.
    const std::size_t count = group_.items.size() - first;
    for (std::size_t i = 0; i < count && depth > 0; ++i) {
      Role& role = group_.items[first + i].role;
      if (count == 1 && outer <= Role::answer) role = outer;
      if (role == Role::unlabelled && count == 4) role = static_cast<Role>(i);
    }
    return true;
  }

  std::string_view& text_;
  Group group_;
  int budget_ = 100;  // of tokens: every bracket of a file is tried, so each try must be short
};

}  // namespace

bool is_solver_name(std::string_view name) {
  return name.size() < 20 && is_one_of(folded(name), {"minmoves", "candidate", "reachingpoints"}) &&
         is_letter(name[0]);
}

std::size_t Group::literals() const {
  return static_cast<std::size_t>(
      std::count_if(items.begin(), items.end(), [](const Item& item) { return item.literal; }));
}

void Group::add_to(const Rows& rows, std::size_t line, std::optional<Result<Number>> claim) const {
  std::array<const Item*, 5> places{};
  for (const Item& item : items) {
    if (item.role <= Role::answer) places[static_cast<std::size_t>(item.role)] = &item;
  }
  for (const Item& item : items) {
    auto* const free = std::find(places.begin(), places.end(), nullptr);
    if (item.role > Role::answer && free != places.end()) *free = &item;
  }
  if (places[4] != nullptr) claim = places[4]->value;
  for (std::size_t i = 0; i < 4; ++i) {
    const std::string name(coordinate_names[i]);
    if (places[i] == nullptr) return rows.refuse(line, name + " is missing");
    if (!places[i]->value) return rows.refuse(line, name + ": " + places[i]->value.cause());
    if (*places[i]->value < 0) return rows.refuse(line, name + " is negative");
  }
  rows.add(line, {{*places[0]->value, *places[1]->value}, {*places[2]->value, *places[3]->value}},
           claim);
}

Group eat_group(std::string_view& text) { return GroupReader(text).read(); }

}  // namespace minmoves
