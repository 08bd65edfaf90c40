// The statements of Go.
#include "check/recording/reader.hpp"

namespace minmoves {
namespace {

class GoReader : StatementReader {
 public:
  using StatementReader::StatementReader;

  Outline take() {
    for (std::size_t at = 0; at < t_.size(); at = end_of_statement({at, t_.size()})) {
      if (t_[at].is("var")) scope_.declare(declared({at, end_of_statement({at, t_.size()})}));
    }
    read_functions({0, t_.size()});
    return std::move(outline_);
  }

 private:
  // ---- Where things end

  bool follows_semicolon(std::size_t at) const {
    return t_[at - 1].is(";") || (t_[at].starts_line && ends_operand(t_[at - 1]));
  }

  std::size_t end_of_statement(Range rest) const {
    std::size_t at = t_.after(rest.begin);
    while (at < rest.end && !follows_semicolon(at)) at = t_.after(at);
    return std::min(at, rest.end);
  }

  // Other braces in a heading, as in `range []int{1, 2} {`, have more of it after them.
  std::size_t body_of_heading(Range rest) const {
    for (std::size_t at = rest.begin; at < rest.end; at = t_.after(at)) {
      const Token& next = t_[t_.after(at)];
      const bool ends_type = t_[at - 1].is_word() && t_[at - 2].is("]");
      if (t_[at].is("{") && (next.starts_line || (next.is_any("else } ;") && !ends_type)))
        return at;
    }
    return rest.end;
  }

  // ---- Declarations

  // As in `a, b int` or `a, b := 1, 2`.
  VariableList names_at(std::size_t at) const {
    VariableList names{{t_[at].text}};
    for (; t_[at + 1].is(","); at += 2) names.push_back({t_[at + 2].text});
    return names;
  }

  VariableList declared(Range code) const {
    if (has_outermost(t_, code, ":=")) return names_at(code.begin);
    if (!t_[code.begin].is("var")) return {};
    if (!t_[code.begin + 1].is("(")) return names_at(code.begin + 1);
    VariableList all;
    for (Range rest = inside(t_, code.begin + 1); rest.begin < rest.end;
         rest.begin = end_of_statement(rest)) {
      for (const Variable& name : names_at(rest.begin)) all.push_back(name);
    }
    return all;
  }

  // In a list of parameters or results, either all have names or none has.
  VariableList names_in_list(std::size_t open) const {
    VariableList names;
    bool has_names = false;
    for (const Range item : t_.items(open)) {
      names.push_back({t_[item.begin].text});
      has_names = has_names || (item.size() > 1 && t_[item.begin].is_word() &&
                                !t_[item.begin].is_any("map func") && !t_[item.begin + 1].is("."));
    }
    return has_names ? names : VariableList();
  }

  // Of `(x, y int, ok bool)`, this gives `int, int, bool`.
  std::string types_in(Range results) const {
    if (!t_[results.begin].is("(")) return code_of(t_, results);
    const std::size_t name_size = names_in_list(results.begin).empty() ? 0 : 1;
    const std::vector<Range> items = t_.items(results.begin);
    std::vector<std::string> types(items.size() + 1);
    for (std::size_t i = items.size(); i-- > 0;) {
      const Range type{items[i].begin + name_size, items[i].end};
      types[i] = type.size() > 0 ? code_of(t_, type) : types[i + 1];
    }
    return joined(types, ", ");
  }

  // ---- Functions

  // Returns whether the code has any.
  bool read_functions(Range code) {
    const std::size_t known = outline_.functions.size();
    for (std::size_t at = code.begin; at < code.end && !is_too_deep(); ++at) {
      if (t_[at].is("func")) at = read_function({at, end_of_statement({at, code.end})});
    }
    return outline_.functions.size() > known;
  }

  // Returns its last token. A mere type of function has no body.
  std::size_t read_function(Range code) {
    const Nesting nesting(*this);
    std::size_t name = code.begin + 1;
    const bool is_declared = t_[code.begin].starts_line && t_[code.begin].parent == Token::no_index;
    if (is_declared && t_[name].is("(")) {
      scope_.declare(names_in_list(name));
      name = t_.after(name);
    }
    const std::size_t open = find_outermost(t_, {name, code.end}, "(");
    const Range results{t_.after(open),
                        find_outermost(t_, {t_.after(open), code.end}, "{ = , ) ]")};
    if (results.end >= code.end || !t_[results.end].is("{") ||
        t_[results.end - 1].is_any("struct interface"))
      return code.begin;

    if (!is_declared) name = t_[code.begin - 1].is_any("= :=") ? code.begin - 2 : npos;
    const Range body = inside(t_, results.end);
    if (body.size() == 0) return body.end;
    enter({std::string(t_[name].text), types_in(results)},
          {std::min(name, code.begin), results.end}, body, names_in_list(open));
    if (t_[results.begin].is("(")) scope_.declare(names_in_list(results.begin));
    // Go allows no code at the end of a function that must return a value.
    if (results.size() == 0) add_exit({body.end, body.end + 1}, body);
    read_block(body, results, {});
    return body.end;
  }

  // ---- Statements. `results` are the function's, and `subject` is that of a `switch`.

  void read_block(Range rest, Range results, Range subject) {
    const Nesting nesting(*this);
    const std::size_t known = scope_.size();
    while (rest.begin < rest.end && !is_too_deep()) {
      const std::size_t at = rest.begin;
      if (t_[at].is_any("case default")) {
        scope_.forget_from(known);
        rest.begin = std::min(find_outermost(t_, rest, ":") + 1, rest.end);
        const Range named = subject.size() > 0 ? subject : Range{at + 1, rest.begin};
        add_branch("taken", {at, rest.begin}, rest, readable_in(named));
      } else if (t_[at].is_word() && t_[at + 1].is(":")) {
        rest.begin += 2;
      } else if (t_[at].is_any("if for switch select else {")) {
        rest.begin = read_control(rest, results);
      } else {
        rest.begin = end_of_statement(rest);
        read_simple(without_semicolon(t_, {at, rest.begin}), results);
      }
    }
  }

  // Returns where the block goes on.
  std::size_t read_control(Range rest, Range results) {
    const Nesting nesting(*this);
    const Range heading{rest.begin, body_of_heading(rest)};
    if (heading.end == rest.end || is_too_deep()) return rest.end;
    const Range body{heading.end, t_.after(heading.end)};
    const Range condition = heading.size() > 0 ? read_heading(heading, body) : Range();
    read_block(inside(t_, body.begin), results, condition);
    return t_[body.end].is("else") ? read_control({body.end + 1, rest.end}, results) : body.end;
  }

  // Returns its condition, or the subject of a `switch`.
  Range read_heading(Range heading, Range body) {
    const Range parts{heading.begin + 1, heading.end};
    scope_.declare(declared({parts.begin, find_outermost(t_, parts, ";")}));
    const Range condition = read_parts_of_heading(parts);

    if (!t_[heading.begin].is_any("if for")) return condition;
    if (condition.size() == 0 || has_outermost(t_, condition, "range")) {
      add_branch("entered", heading, body, readable_in(parts));
    } else {
      add_condition(heading, condition);
    }
    return condition;
  }

  void read_simple(Range code, Range results) {
    if (read_functions(code) || code.size() == 0 || t_[code.begin].is_any("defer go const"))
      return scope_.declare(declared(code));
    // Go must see that nothing follows it.
    if (t_[code.begin].is("panic"))
      return add({Statement::jump, code, code, "ran", {}, readable_in(code)});
    if (!t_[code.begin].is("return")) return add_simple(code, declared(code), false);
    if (code.size() > 1) return add_return(code, false);
    add({Statement::bare_return, code, code, "returned", {}, readable_in(results)});
  }
};

}  // namespace

Outline outline_of_go(const Tokens& tokens, const Grammar& grammar) {
  return GoReader(tokens, grammar).take();
}

}  // namespace minmoves
