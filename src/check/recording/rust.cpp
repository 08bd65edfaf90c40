// The statements of Rust, where a block may have a value, and may stand within another statement.
#include "check/recording/reader.hpp"

namespace minmoves {
namespace {

constexpr std::string_view opening_blocks = "if match while for loop unsafe {";
constexpr std::string_view opening_items = "fn pub struct enum impl trait mod macro_rules";

class RustReader : StatementReader {
 public:
  using StatementReader::StatementReader;

  Outline take() {
    read_items({0, t_.size()});
    return std::move(outline_);
  }

 private:
  // What becomes of the value of an expression.
  enum class Use { dropped, passed_on, returned };

  // ---- Where things end

  // Other braces in a heading belong to a pattern, as in `if let Cell { x, y } = c {`.
  std::size_t body_of_heading(Range rest) const {
    std::size_t at = find_outermost(t_, rest, "{");
    while (at < rest.end && t_[t_.after(at)].is_any("= in"))
      at = find_outermost(t_, {t_.after(at), rest.end}, "{");
    return at;
  }

  // With all its `else`.
  std::size_t end_of_control(Range rest) const {
    do {
      rest.begin = t_.after(body_of_heading(rest));
    } while (rest.begin < rest.end && t_[rest.begin].is("else"));
    return std::min(rest.begin, rest.end);
  }

  // A statement ends with its block, or else at the `separator`.
  std::size_t end_of_expression(Range rest, std::string_view separator) const {
    const std::size_t end = find_outermost(t_, rest, separator);
    if (!t_[rest.begin].is_any(opening_blocks)) return end;
    const std::size_t after_block = end_of_control(rest);
    return t_[after_block].is_any(". ?") ? end : after_block;
  }

  // The variables that a pattern binds. Types and variants have capitals, or follow a colon.
  VariableList bound_by(Range pattern) const {
    VariableList variables;
    bool is_in_type = false;
    for (std::size_t at = pattern.begin; at < pattern.end; ++at) {
      const bool is_outermost = t_[at].parent == t_[pattern.begin].parent;
      if (is_outermost && t_[at].is_any(": ,")) is_in_type = t_[at].is(":");
      const bool is_key = !is_outermost && t_[at + 1].is(":");
      if (t_[at].is_word() && !is_in_type && !is_key && !is_upper(t_[at].text[0]) &&
          !t_[at].is_any("let mut ref true false") && !t_[at + 1].is_any(":: > <") &&
          !t_[at - 1].is("'"))
        variables.push_back({t_[at].text});
    }
    return variables;
  }

  // ---- Functions, and what stands around them

  void read_items(Range code) {
    for (std::size_t at = code.begin; at < code.end && !is_too_deep(); ++at) {
      if (!t_[at].is_any("fn struct macro_rules") || t_[at + 1].is("(")) continue;
      const std::size_t brace = find_outermost(t_, {at, code.end}, "{ ;");
      const std::size_t open = find_outermost(t_, {at, brace}, "(");
      if (t_[at].is("struct")) read_structure(at + 1, brace);
      // What the compiler evaluates can call no recorder.
      if (t_[at].is("fn") && t_[brace].is("{") && !t_[at - 1].is("const")) {
        const bool has_result = t_[t_.after(open)].is("->");
        read_function(t_[at + 1].text, {at, brace}, inside(t_, open),
                      has_result ? Use::returned : Use::dropped);
      }
      at = t_.after(brace) - 1;
    }
  }

  // As `struct Cell { x: i32, y: i32 }` or `struct Cell(i32, i32);`.
  void read_structure(std::size_t name, std::size_t last_part) {
    if (!t_[name + 1].is_any("{ (")) return;
    VariableList fields;
    for (const Range field : t_.items(name + 1)) {
      const std::size_t colon = find_outermost(t_, field, ":");
      constexpr std::string_view positions = "01234";
      if (t_[name + 1].is("(")) {
        fields.push_back({positions.substr(std::min<std::size_t>(fields.size(), 4), 1)});
      } else if (colon < field.end) {
        fields.push_back({t_[colon - 1].text});
      }
    }
    add_structure(std::string(t_[name].text), {t_.after(last_part) - 1, t_.after(last_part)},
                  fields);
  }

  void read_function(std::string_view name, Range heading, Range parameters, Use use) {
    const Nesting nesting(*this);
    const Range body = inside(t_, heading.end);
    if (body.size() == 0) return;
    enter({std::string(name)}, heading, body, bound_by(parameters));
    if (use == Use::dropped) add_exit({body.end, body.end + 1}, body);
    read_block(body, use);
  }

  // Returns where it ends. One with no braces is left alone: it runs outside its own statement.
  std::size_t read_closure(Range rest) {
    const std::size_t bar = rest.begin;
    const std::size_t close = t_[bar].is("||") ? bar : find_outermost(t_, {bar + 1, rest.end}, "|");
    const Range body{close + 1, rest.end};
    if (!t_[body.begin].is_any("{ ->")) return find_outermost(t_, body, ", ; ) ] }");
    const std::size_t brace = find_outermost(t_, body, "{");
    const bool is_named = t_[bar - 1].is("=");
    read_function(is_named ? t_[bar - 2].text : "", {is_named ? bar - 2 : bar, brace},
                  {bar + 1, close}, Use::returned);
    return t_.after(brace);
  }

  // ---- Statements

  void read_block(Range rest, Use use) {
    const Nesting nesting(*this);
    while (rest.begin < rest.end && !is_too_deep()) {
      const std::size_t at = rest.begin;
      if (t_[at].is_any("# ;")) {
        rest.begin = t_[at].is(";") ? at + 1 : t_.after(find_outermost(t_, rest, "["));
      } else if (t_[at].is("'")) {  // a label
        rest.begin += 3;
      } else if (t_[at].is_any(opening_items) || t_[at].is_any("const static")) {
        rest.begin = t_.after(find_outermost(t_, rest, "{ ;"));
        read_items({at, std::min(rest.begin, rest.end)});
      } else {
        const std::size_t end = end_of_expression(rest, ";");
        rest.begin = end < rest.end && t_[end].is(";") ? end + 1 : end;
        read_expression({at, rest.begin}, end == rest.end ? use : Use::dropped);
      }
    }
  }

  void read_expression(Range code, Use use) {
    const Range shown = without_semicolon(t_, code);
    const Token& first = t_[code.begin];
    if (first.is_any(opening_blocks) && end_of_control(shown) == shown.end)
      return read_control(shown, use);
    const std::size_t sign = find_outermost(t_, shown, "=");
    VariableList declared = first.is("let") ? bound_by({code.begin, sign}) : VariableList();
    for (Variable& variable : declared) variable.is_set = sign < shown.end;
    if (read_nested({first.is("let") ? sign : code.begin, shown.end}))
      return scope_.declare(declared);
    if (first.is("return")) return add_return(code, false);
    if (use == Use::dropped || assigns(t_, shown) || first.is_any("break continue")) {
      add_simple(code, declared, false);
      // What it has lent out cannot be read.
      if (first.is("let") && has_anywhere(t_, {sign, shown.end}, "mut") && has_last_wrapped(code))
        outline_.statements.back().after = readable_in({code.begin, sign});
    } else if (use == Use::returned) {
      add({Statement::result, shown, shown, "returned", readable_in(shown)});
    } else {
      add({Statement::operand, shown, shown, "gave", readable_in(shown)});
    }
  }

  bool has_last_wrapped(Range code) const {
    return !outline_.statements.empty() && outline_.statements.back().wrapped.begin == code.begin;
  }

  // The blocks within an expression. Returns whether one of them is a function's.
  bool read_nested(Range code) {
    const Nesting nesting(*this);
    const std::size_t known = outline_.functions.size();
    for (std::size_t at = code.begin; at < code.end && !is_too_deep();) {
      const bool starts_operand = t_[at - 1].is_any("( , = move");
      const bool is_literal = t_[at].is("{") && !t_[at - 1].is_any("= else");
      if (t_[at].is_any("| ||") && starts_operand) {
        at = read_closure({at, code.end});
      } else if (t_[at].is_any(opening_blocks) && !is_literal) {
        const Range control{at, end_of_control({at, code.end})};
        read_control(control, Use::passed_on);
        at = control.end;
      } else {
        const bool is_of_macro = t_[at - 1].is("!") && t_[at - 2].is_word();
        at = is_of_macro ? t_.after(at) : at + 1;
      }
    }
    return outline_.functions.size() > known;
  }

  void read_control(Range code, Use use) {
    const Nesting nesting(*this);
    const Token& keyword = t_[code.begin];
    const Range heading{code.begin, body_of_heading(code)};
    if (heading.end >= code.end || is_too_deep()) return;
    const Range operand{code.begin + 1, heading.end};
    const Range body{heading.end, t_.after(heading.end)};
    if (keyword.is("match")) return read_arms(inside(t_, body.begin), operand, use);
    {
      const Nesting of_body(*this);
      const bool binds = keyword.is("for") || has_outermost(t_, operand, "let");
      if (binds || keyword.is("loop")) {
        // What it takes its value from may be lent out by now.
        const Range pattern{operand.begin, find_outermost(t_, operand, "= in")};
        scope_.declare(bound_by(pattern));
        add_branch("entered", heading, body, readable_in(pattern));
      } else if (keyword.is_any("if while")) {
        add_condition(heading, operand);
      }
      read_block(inside(t_, body.begin), keyword.is_any("while for loop") ? Use::dropped : use);
    }
    if (body.end < code.end) read_control({body.end + 1, code.end}, use);
  }

  void read_arms(Range rest, Range subject, Use use) {
    while (rest.begin < rest.end) {
      const Nesting nesting(*this);
      const Range heading{rest.begin, find_outermost(t_, rest, "=>") + 1};
      if (heading.end >= rest.end) return;
      const Range body{heading.end, end_of_expression({heading.end, rest.end}, ",")};
      const Range pattern{heading.begin, find_outermost(t_, heading, "if =>")};
      const VariableList bound = bound_by(pattern);
      scope_.declare(bound);
      const ValuePaths own = readable_in(heading);
      add_branch("taken", heading, body, own.empty() ? readable_in(subject) : own);
      read_expression(body, use);
      rest.begin = t_[body.end].is(",") ? body.end + 1 : body.end;
    }
  }
};

}  // namespace

Outline outline_of_rust(const Tokens& tokens, const Grammar& grammar) {
  return RustReader(tokens, grammar).take();
}

}  // namespace minmoves
