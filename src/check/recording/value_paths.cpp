#include "check/recording/value_paths.hpp"

#include <set>

#include "check/recording/statements.hpp"

namespace minmoves {
namespace {

class ValueFinder {
 public:
  ValueFinder(const Tokens& tokens, Range code, const Grammar& grammar)
      : t_(tokens), code_(code), grammar_(grammar) {}

  ValuePaths take() {
    for (std::size_t at = code_.begin; at < code_.end; ++at) {
      const Range bound = bound_at(at);
      for (std::size_t name = bound.begin; name < bound.end; ++name) bound_.insert(t_[name].text);
    }
    for (std::size_t at = code_.begin; at < code_.end; ++at) {
      may_be_skipped_ = may_be_skipped_ || is(at, "&& || ? and or sizeof");
      if (may_be_variable(at)) add_values_from(at);
    }
    return std::move(found_);
  }

 private:
  // What stands outside the code says nothing about it.
  bool is(std::size_t at, std::string_view list) const {
    return code_.contains(at) && t_[at].is_any(list);
  }

  // The tokens in which `for x in`, `lambda x:` or `(x) =>` binds its names.
  Range bound_at(std::size_t at) const {
    if (is(at, "for") && at > code_.begin) return {at, find_outermost(t_, {at, code_.end}, "in")};
    if (is(at, "lambda")) return {at, find_outermost(t_, {at, code_.end}, ":")};
    if (grammar_.has_pointers || !is(at, "=> ->")) return {};
    return {t_[at - 1].has_partner() ? t_[at - 1].partner : at - 1, at};
  }

  bool may_be_variable(std::size_t at) const {
    const bool is_member = (is(at - 1, ". :: $ #") && !is(at - 2, ".")) || is(at - 1, "->");
    const bool is_key = (is(at - 1, "( ,") && is(at + 1, "=") && code_.contains(t_[at].parent)) ||
                        (is(at - 1, "{ ,") && is(at + 1, ":") && is(t_[at].parent, "{"));
    const bool is_keyword = is(at, "_ and or not if else let const var new in of case for");
    return t_[at].is_word() && !is_member && !is_key && !is_keyword && !is(at + 1, "::") &&
           !bound_.contains(t_[at].text);
  }

  bool is_dereference(std::size_t star) const {
    return grammar_.has_pointers && is(star, "*") &&
           (star == code_.begin || !ends_operand(t_[star - 1]));
  }

  // Of `a.b.c(…)`, this takes `a.b`.
  void add_values_from(std::size_t root) {
    std::size_t end = root + 1;
    const auto is_field = [&](std::size_t at) {
      return t_[at].kind != Token::symbol && code_.contains(at) && !is(at + 1, "( ::");
    };
    const bool has_arrow = grammar_.has_pointer_arithmetic && is(end, "->") && is_field(end + 1);
    if (has_arrow) end += 2;
    while (is(end, ".") && is_field(end + 1)) end += 2;

    const bool is_alone = end == root + 1;
    if (is_alone && is_dereference(root - 1) && !is(end, "( [ . -> ++ --"))
      return add({root - 1, end}, root, true);
    add({root, end}, root, has_arrow);
    // A pointer does not know how many there are.
    if (grammar_.has_pointer_arithmetic && is_alone && is(end, "[") &&
        t_[end + 1].kind == Token::number && is(end + 2, "]"))
      add({root, end + 3}, root, true);
  }

  void add(Range path, std::size_t root, bool follows_pointer) {
    const bool may_be_output =
        is(path.begin - 1, "&") ||
        (!follows_pointer && is(path.begin - 1, "( ,") && is(path.end, ") ,"));
    ValuePath value{"", std::string(t_[root].text), follows_pointer,
                    !may_be_skipped_ && !may_be_output && !is(path.end, "[ . ->")};
    for (std::size_t at = path.begin; at < path.end; ++at) value.name += t_[at].text;
    // A call is no value, but `Cell c(1, 2)` declares one.
    const bool is_call =
        is(path.end, "(") && !(grammar_.has_constructor_brackets && root > code_.begin &&
                               (t_[root - 1].is_word() || is(root - 1, ">")));
    if (!is_call && names_.insert(value.name).second) found_.push_back(std::move(value));
  }

  const Tokens& t_;
  Range code_;
  const Grammar& grammar_;
  bool may_be_skipped_ = false;  // what comes now may not be evaluated
  std::set<std::string_view> bound_;
  std::set<std::string> names_;
  ValuePaths found_;
};

}  // namespace

ValuePaths value_paths_in(const Tokens& tokens, Range code, const Grammar& grammar) {
  return ValueFinder(tokens, code, grammar).take();
}

}  // namespace minmoves
