// The statements of C, C++, Java, JavaScript and TypeScript.
#include "check/recording/reader.hpp"
#include "check/recording/signature.hpp"

namespace minmoves {
namespace {

class BraceReader : StatementReader {
 public:
  using StatementReader::StatementReader;

  Outline take() {
    scope_.declare({{.name = "this", .is_field = true}});
    // Java's `instanceof Cell c` declares a variable for wherever the test must have held.
    for (std::size_t at = 0; (at = t_.find("instanceof", at)) != npos; ++at) {
      if (t_[at + 2].is_word()) scope_.declare({{t_[at + 2].text}});
    }
    read_members({0, t_.size()});
    return std::move(outline_);
  }

 private:
  VariableList declared(Range code) const {
    return grammar_.is_dynamic ? VariableList() : declared_in(t_, code);
  }

  // ---- Where things end

  std::size_t after_directive(std::size_t at) const {
    do {
      ++at;
    } while (at < t_.size() && (!t_[at].starts_line || t_[at - 1].is("\\")));
    return at;
  }

  // JavaScript ends a statement at a line break, if the next line cannot carry it on.
  bool has_implied_semicolon(std::size_t at) const {
    const Token& before = t_[at - 1];
    const bool is_complete = ends_operand(before) || before.is("!");
    const bool carries_on = t_[at].kind == Token::symbol ? !t_[at].is_any("++ -- ! {")
                                                         : t_[at].is_any("instanceof in as");
    return grammar_.has_implied_semicolons && t_[at].starts_line &&
           (before.is("return") || (is_complete && !carries_on));
  }

  // A statement ends after its semicolon, and a definition after its body.
  std::size_t end_of_statement(Range rest) const {
    bool has_value = false;
    for (std::size_t at = rest.begin; at < rest.end; at = t_.after(at)) {
      const bool opens_body_below = t_[at].is("{") && !has_value && at != rest.begin + 1;
      if (at > rest.begin && has_implied_semicolon(at) && !opens_body_below) return at;
      has_value = has_value || t_[at].is_any("= return typedef");
      const bool is_body = t_[at].is("{") && !has_value && !t_[at - 1].is_any(": |") &&
                           !t_[t_.after(at)].is_any(", ; . =");
      if (t_[at].is(";") || is_body) return t_.after(at);
    }
    return rest.end;
  }

  // ---- Functions, and what stands around them

  // Reads the bodies that stand within some code. Returns whether one of them is a function's.
  bool read_bodies(Range code) {
    // What the compiler evaluates can call no recorder.
    const std::size_t first_brace = find_outermost(t_, code, "{ =");
    if (t_[first_brace].is("{") && find_outermost(t_, code, "constexpr consteval") < first_brace)
      return true;
    bool has_function = false;
    for (std::size_t at = code.begin; at < code.end; ++at) {
      if (!t_[at].is("{")) continue;
      if (const auto signature = signature_before(t_, at, code.begin, grammar_)) {
        read_function(*signature, at);
        has_function = true;
      } else if (const VariableList fields = read_members(inside(t_, at)); at == first_brace) {
        read_structure(code, at, fields);
      }
      at = t_[at].partner;
    }
    return has_function;
  }

  // Of a file, a class or the like, where nothing is recorded. Returns the fields of an object.
  VariableList read_members(Range rest) {
    const Nesting nesting(*this);
    std::vector<Range> members;
    while (rest.begin < rest.end && !is_too_deep()) {
      if (t_[rest.begin].is("#") && grammar_.has_preprocessor) {
        rest.begin = after_directive(rest.begin);
      } else if (t_[rest.begin].is_any("public private protected") && t_[rest.begin + 1].is(":")) {
        rest.begin += 2;
      } else {
        rest.begin = members.emplace_back(Range{rest.begin, end_of_statement(rest)}).end;
      }
    }
    // A method may use a field that stands below it.
    VariableList fields;
    for (const Range member : members) {
      if (t_[find_outermost(t_, member, "( = ;")].is("(")) continue;
      for (const Variable& variable : declared(member)) {
        scope_.declare({{.name = variable.name, .is_field = true}});
        if (!has_outermost(t_, member, "static")) fields.push_back(variable);
      }
    }
    for (const Range member : members) read_bodies(member);
    return fields;
  }

  // As `struct Cell {…};` or `typedef struct {…} Cell;`. One with a base has further fields.
  void read_structure(Range definition, std::size_t brace, const VariableList& fields) {
    const Range head{definition.begin, brace};
    const bool is_outermost = t_[brace].parent == Token::no_index;
    const bool is_shown = grammar_.shown_structures == Grammar::all ||
                          (grammar_.shown_structures == Grammar::outside_functions && is_outermost);
    if (!is_shown || !has_outermost(t_, head, "struct class") ||
        has_outermost(t_, head, ": enum") || !t_[definition.end - 1].is(";"))
      return;
    const bool has_tag = t_[brace - 2].is_any("struct class");
    add_structure(has_tag ? code_of(t_, {brace - 2, brace}) : std::string(t_[t_.after(brace)].text),
                  {t_[brace].partner, definition.end}, fields);
  }

  void read_function(const Signature& signature, std::size_t brace) {
    const Nesting nesting(*this);
    Range body = inside(t_, brace);
    // Nothing may come before this call of another constructor.
    if (t_[body.begin].is_any("this super") && t_[body.begin + 1].is("("))
      body.begin = end_of_statement(body);
    if (body.size() == 0) return;
    enter(signature.function, signature.heading, body, signature.parameters);
    const std::string& type = signature.function.type;
    const bool returns_nothing = type == "void" || (type.empty() && !signature.is_lambda);
    if (returns_nothing || !grammar_.refuses_dead_code) add_exit({body.end, body.end + 1}, body);
    read_block(body);
  }

  // ---- Statements. Those that take the `rest` of a block return where it goes on.

  void read_block(Range rest) {
    const Nesting nesting(*this);
    const std::size_t known = scope_.size();
    while (rest.begin < rest.end) {
      // A jump to a label passes over what stands above it.
      if (t_[rest.begin].is_any("case default")) scope_.forget_from(known);
      rest.begin = read_statement(rest, false);
    }
  }

  std::size_t read_branch(Range rest) {
    const Nesting nesting(*this);
    return read_statement(rest, true);
  }

  std::size_t read_statement(Range rest, bool is_branch) {
    const std::size_t at = rest.begin;
    if (at >= rest.end || is_too_deep()) return rest.end;
    if (t_[at].is("#") && grammar_.has_preprocessor) return after_directive(at);
    if (t_[at].is("{")) {
      read_block(inside(t_, at));
      return t_.after(at);
    }
    if (t_[at].is_any("case default")) return read_case(rest);
    if (t_[at].is_word() && t_[at + 1].is(":"))
      return is_branch ? read_branch({at + 2, rest.end}) : at + 2;
    if (t_[at].is_any(control_words) && !t_[at].is("return")) return read_control(rest);
    const Range code{at, end_of_statement(rest)};
    read_simple(code, is_branch);
    return code.end;
  }

  // Its step shows the values of the `switch`.
  std::size_t read_case(Range rest) {
    const Range label{rest.begin, std::min(find_outermost(t_, rest, ": ->") + 1, rest.end)};
    const Token& after_subject = t_[t_[rest.begin].parent - 1];
    const ValuePaths values =
        after_subject.is(")") ? readable_in(inside(t_, after_subject.partner)) : ValuePaths();
    const bool has_arrow = t_[label.end - 1].is("->");
    const std::size_t end = has_arrow ? read_branch({label.end, rest.end}) : label.end;
    add_branch("taken", label, {label.end, has_arrow ? end : rest.end}, values);
    return end;
  }

  std::size_t read_control(Range rest) {
    const Nesting nesting(*this);
    const std::size_t at = rest.begin;
    const Token& keyword = t_[at];
    const std::size_t open = t_[at + 1].is("constexpr") ? at + 2 : at + 1;
    const bool has_brackets = t_[open].is("(") && !keyword.is_any("else do");
    const Range heading{at, has_brackets ? t_.after(open) : at + 1};
    const bool is_step = has_brackets && open == at + 1 && read_heading(heading);

    const Range body{heading.end, read_branch({heading.end, rest.end})};
    if (keyword.is("catch")) add_branch("caught", heading, body, {});
    if (keyword.is_any("if while for") && !is_step) {
      // Under `if (!(o instanceof Cell c))`, there is no `c`.
      const bool may_lack_names = t_[open + 1].is("!") && has_anywhere(t_, heading, "instanceof");
      add_branch("entered", heading, body,
                 may_lack_names ? ValuePaths() : readable_in(inside(t_, open)));
    }

    if (keyword.is("if") && t_[body.end].is("else")) return read_branch({body.end + 1, rest.end});
    if (!keyword.is("do") || !t_.match(body.end, "while (")) return body.end;
    const std::size_t end = t_.after(body.end + 1);
    read_heading({body.end, end});
    return t_[end].is(";") ? end + 1 : end;
  }

  // Returns whether it has a condition that could be wrapped.
  bool read_heading(Range heading) {
    const Token& keyword = t_[heading.begin];
    const Range parts = inside(t_, heading.begin + 1);
    const bool has_function = read_bodies(parts);
    const std::size_t first = find_outermost(t_, parts, ";");
    const bool has_start = first < parts.end;
    const bool is_for_each = keyword.is("for") && !has_start;
    if (has_start || is_for_each) {
      for (const Variable& variable : declared({parts.begin, first}))
        scope_.declare({{variable.name, variable.is_set || is_for_each}});
      scope_.note_assignments(t_, {parts.begin, first});
    }
    const Range condition = read_parts_of_heading(parts);

    // The compiler must see that `while (true)` never ends, and what a condition declares or sets.
    const bool is_endless =
        condition.size() == 0 || (condition.size() == 1 && t_[condition.begin].is_any("true 1"));
    const bool declares =
        (has_outermost(t_, condition, "=") && !declared(condition).empty()) ||
        (grammar_.has_pattern_variables && has_anywhere(t_, condition, "instanceof ="));
    if (!keyword.is_any("if while for") || is_for_each || is_endless || declares || has_function)
      return false;
    add_condition(heading, condition);
    return true;
  }

  void read_simple(Range code, bool is_branch) {
    const bool defines_function =
        read_bodies(code) || has_outermost(t_, code, grammar_.lambda_arrow);
    // A macro may stand for a loop's heading. Java's `switch` may give a value.
    const bool hides_control = has_outermost(t_, {code.begin + 1, code.end}, "if else for return");
    const bool lacks_semicolon = !t_[code.end - 1].is(";") && !grammar_.has_implied_semicolons;
    // A macro that stands alone may hold a `return`.
    const bool is_lone_word = code.size() == 2 && grammar_.has_preprocessor &&
                              !t_[code.begin].is_any("break continue throw");
    // The names in a function's body mean nothing outside it.
    if (defines_function && t_[code.begin].is("return") && !lacks_semicolon) {
      const Range shown = without_semicolon(t_, code);
      return add({Statement::result, shown, {code.begin + 1, shown.end}, "returned"});
    }
    if (defines_function || hides_control || lacks_semicolon || is_lone_word)
      return scope_.declare(declared(code));
    if (!t_[code.begin].is("return")) return add_simple(code, declared(code), is_branch);

    const Range shown = without_semicolon(t_, code);
    // C++ moves a lone variable out, and takes a lone 0 for a null pointer.
    const std::string& type = function().type;
    const bool must_stand_alone = shown.size() == 2 && contains_any(type, {"<", "*"});
    const bool is_no_expression = grammar_.has_constructor_brackets && t_[code.begin + 1].is("{");
    const bool is_unseen =
        is_no_expression || (grammar_.has_references && (type.ends_with('&') || must_stand_alone));
    if (!is_unseen) return add_return(code, is_branch);
    add({Statement::unseen_result,
         shown,
         code,
         "returned",
         readable_in({code.begin + 1, shown.end}),
         {},
         true});
  }
};

}  // namespace

Outline outline_by_braces(const Tokens& tokens, const Grammar& grammar) {
  return BraceReader(tokens, grammar).take();
}

}  // namespace minmoves
