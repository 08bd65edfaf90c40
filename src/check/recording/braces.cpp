// The statements of C, C++, Java, JavaScript and TypeScript.
#include "check/recording/scope.hpp"

namespace minmoves {
namespace {

constexpr std::string_view control_words =
    "if else while for do switch try catch finally synchronized return";

// Code that is nested deeper is left alone, so that our own stack holds.
constexpr int deepest_nesting = 200;

class BraceReader {
 public:
  BraceReader(const Tokens& tokens, const Syntax& syntax)
      : t_(tokens),
        is_script_(&syntax == &syntax::javascript || &syntax == &syntax::typescript),
        arrow_(&syntax == &syntax::java ? "->" : "=>"),
        scope_(tokens) {}

  std::vector<Statement> take() {
    read_members({0, t_.size()});
    return std::move(found_);
  }

 private:
  // A script's recorder looks its names up as it runs, and passes over those that have no value.
  Names readable_in(Range code) const {
    return is_script_ ? names_in(t_, code) : scope_.readable(names_in(t_, code));
  }

  Range inside(std::size_t open) const { return {open + 1, t_.after(open) - 1}; }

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
    const bool is_complete =
        before.kind != Token::symbol || before.closes() || before.is_any("++ --");
    const bool carries_on = t_[at].kind == Token::symbol ? !t_[at].is_any("++ -- ! {")
                                                         : t_[at].is_any("instanceof in as");
    return is_script_ && t_[at].starts_line &&
           (before.is("return") || (is_complete && !carries_on));
  }

  // A statement ends after its semicolon, and a definition after its body.
  std::size_t end_of_statement(Range rest) const {
    bool has_value = false;
    for (std::size_t at = rest.begin; at < rest.end; at = t_.after(at)) {
      const bool opens_body_below = t_[at].is("{") && !has_value && at != rest.begin + 1;
      if (at > rest.begin && has_implied_semicolon(at) && !opens_body_below) return at;
      has_value = has_value || t_[at].is_any("= return");
      const bool is_body = t_[at].is("{") && !has_value && !t_[t_.after(at)].is_any(", ; . =");
      if (t_[at].is(";") || is_body) return t_.after(at);
    }
    return rest.end;
  }

  // ---- Functions, and what stands around them

  // The token that closes the parameters, if the brace opens the body of a function; or npos.
  std::size_t parameters_before(std::size_t brace) const {
    if (t_[brace - 1].is(arrow_)) return brace - 1;
    const bool follows_captures =
        t_[brace - 1].is("]") && t_[t_[brace - 1].partner - 1].is_any("= ( ,");
    if (follows_captures && !is_script_) return brace - 1;

    // Qualifiers and a type may stand between the parameters and the body.
    std::size_t close = brace - 1;
    while (t_[close].is_word() || t_[close].is_any("-> :: : < > , . & * | [ ]")) --close;
    const bool has_only_qualifiers =
        close + 1 == brace ||
        (t_[close + 1].is_any("const noexcept mutable override throws -> :") &&
         !t_[brace - 1].is(":"));
    if (!t_[close].is(")") || !has_only_qualifiers) return npos;

    std::size_t name = t_[close].partner - 1;
    const bool is_named = t_[name].is_word() || t_[name].is_any("] > ) <");
    if (!is_named || t_[name].is_any(control_words)) return npos;
    while (t_[name - 1].is_any("< > . ,") || t_[name].is_any("< > . ,")) --name;
    const bool is_class = t_[name - 1].is_any("new record");
    return is_class ? npos : close;
  }

  // Reads the bodies that stand within some code. Returns whether one of them is a function's.
  bool read_bodies(Range code) {
    // What the compiler evaluates can call no recorder.
    const std::size_t first_brace = find_outermost(t_, code, "{ =");
    if (t_[first_brace].is("{") && find_outermost(t_, code, "constexpr consteval") < first_brace)
      return true;
    bool has_function = false;
    for (std::size_t at = code.begin; at < code.end; ++at) {
      if (!t_[at].is("{")) continue;
      const std::size_t close = parameters_before(at);
      close == npos ? read_members(inside(at)) : read_function(close, at);
      has_function = has_function || close != npos;
      at = t_[at].partner;
    }
    return has_function;
  }

  // Of a file, a class or the like, where nothing is recorded.
  void read_members(Range rest) {
    const Nesting nesting(*this);
    while (rest.begin < rest.end && depth_ < deepest_nesting) {
      if (t_[rest.begin].is("#") && !is_script_) {
        rest.begin = after_directive(rest.begin);
      } else if (t_[rest.begin].is_any("public private protected") && t_[rest.begin + 1].is(":")) {
        rest.begin += 2;
      } else {
        const Range member{rest.begin, end_of_statement(rest)};
        read_bodies(member);
        scope_.note(member, true);
        rest.begin = member.end;
      }
    }
  }

  void read_function(std::size_t close, std::size_t brace) {
    const Nesting nesting(*this);
    if (t_[close].is(")")) {
      for (const Range parameter : t_.items(t_[close].partner)) scope_.note(parameter, true);
    }
    read_block(brace);
  }

  // ---- Statements. Those that take the `rest` of a block return where it goes on.

  void read_block(std::size_t brace) {
    const Nesting nesting(*this);
    const std::size_t known = scope_.size();
    for (Range rest = inside(brace); rest.begin < rest.end;) {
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
    if (at >= rest.end || depth_ >= deepest_nesting) return rest.end;
    if (t_[at].is("#") && !is_script_) return after_directive(at);
    if (t_[at].is("{")) {
      read_block(at);
      return t_.after(at);
    }
    if (t_[at].is_any("case default") || (t_[at].is_word() && t_[at + 1].is(":"))) {
      const std::size_t end = find_outermost(t_, rest, ": ->");
      return t_[end].is("->") || is_branch ? read_branch({end + 1, rest.end}) : end + 1;
    }
    if (t_[at].is_any(control_words) && !t_[at].is("return")) return read_control(rest);
    const Range code{at, end_of_statement(rest)};
    read_simple(code, is_branch);
    return code.end;
  }

  std::size_t read_control(Range rest) {
    const Nesting nesting(*this);
    const Token& keyword = t_[rest.begin];
    const bool has_heading = !keyword.is_any("else do");
    const std::size_t body = has_heading ? read_heading(rest.begin) : rest.begin + 1;
    const std::size_t end = read_branch({body, rest.end});
    if (keyword.is("if") && t_[end].is("else")) return read_branch({end + 1, rest.end});
    if (!keyword.is("do") || !t_[end].is("while")) return end;
    const std::size_t semicolon = read_heading(end);
    return t_[semicolon].is(";") ? semicolon + 1 : semicolon;
  }

  // Returns the token after its brackets, if it has any.
  std::size_t read_heading(std::size_t keyword) {
    if (t_[keyword + 1].is("constexpr")) return t_.after(keyword + 2);
    if (!t_[keyword + 1].is("(")) return keyword + 1;
    const Range heading{keyword, t_.after(keyword + 1)};
    const Range parts = inside(keyword + 1);
    read_bodies(parts);
    if (t_[keyword].is_any("if while")) add_condition(heading, parts);
    if (t_[keyword].is("for")) read_parts_of_for(heading, parts);
    return heading.end;
  }

  void read_parts_of_for(Range heading, Range parts) {
    const std::size_t first = find_outermost(t_, parts, ";");
    const std::size_t second = find_outermost(t_, {first + 1, parts.end}, ";");
    if (second == parts.end)
      return scope_.note({parts.begin, find_outermost(t_, parts, ":")}, true);
    scope_.note({parts.begin, first});
    add_condition(heading, {first + 1, second});
    const Range step{second + 1, parts.end};
    if (changes_variable(step))
      found_.push_back({Statement::loop_step, step, step, readable_in(step), readable_in(step)});
  }

  void add_condition(Range heading, Range condition) {
    // Java must see that `while (true)` never ends, and what `instanceof` declares.
    const bool is_endless =
        condition.size() == 0 || (condition.size() == 1 && t_[condition.begin].is_any("true 1"));
    const bool may_declare =
        find_outermost(t_, condition, is_script_ ? ";" : "; = instanceof") < condition.end;
    if (!is_endless && !may_declare)
      found_.push_back({Statement::condition, heading, condition, readable_in(condition)});
  }

  bool changes_variable(Range code) const {
    return assigns(t_, code) || find_outermost(t_, code, "++ --") < code.end ||
           t_.match(code.begin, "swap (") || t_.match(code.begin, "std :: swap (");
  }

  void read_simple(Range code, bool is_branch) {
    const bool defines_function = read_bodies(code) || find_outermost(t_, code, arrow_) < code.end;
    const bool has_semicolon = t_[code.end - 1].is(";");
    const Range shown{code.begin, has_semicolon ? code.end - 1 : code.end};
    // A macro may stand for a loop's heading.
    const bool hides_control =
        find_outermost(t_, {code.begin + 1, code.end}, control_words) < code.end;
    const bool is_in_doubt = defines_function || hides_control || (!has_semicolon && !is_script_);

    if (t_[code.begin].is("return")) {
      if (is_in_doubt) return;
      const Range value{code.begin + 1, shown.end};
      const Names named = readable_in(value);
      const bool is_plain = value.size() == 0 || (t_[value.begin].is("{") && !is_script_);
      found_.push_back(is_plain ? Statement{Statement::plain_return, shown, code, named, {}, true}
                                : Statement{Statement::result, shown, value, named});
      return;
    }
    const Names before = readable_in(part_that_is_read(t_, shown));
    scope_.note(code);
    if (!is_in_doubt && changes_variable(shown))
      found_.push_back({Statement::assignment, shown, code, before, readable_in(shown), is_branch});
  }

  // While one exists, the code is one level deeper. What that level declares is then forgotten.
  class Nesting {
   public:
    explicit Nesting(BraceReader& reader) : reader_(reader), known_(reader.scope_.size()) {
      ++reader.depth_;
    }
    ~Nesting() {
      --reader_.depth_;
      reader_.scope_.forget_from(known_);
    }

   private:
    BraceReader& reader_;
    std::size_t known_;
  };

  const Tokens& t_;
  bool is_script_;
  std::string_view arrow_;  // of a lambda; in C++, `->` is something else
  Scope scope_;
  int depth_ = 0;
  std::vector<Statement> found_;
};

}  // namespace

std::vector<Statement> statements_by_braces(const Tokens& tokens, const Syntax& syntax) {
  if (tokens.has_unmatched_bracket()) return {};
  return BraceReader(tokens, syntax).take();
}

}  // namespace minmoves
