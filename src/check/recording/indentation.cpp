// The statements of Python.
#include "check/recording/reader.hpp"

namespace minmoves {
namespace {

class PythonReader : StatementReader {
 public:
  using StatementReader::StatementReader;

  Outline take() {
    read_block({0, t_.size()});
    return std::move(outline_);
  }

 private:
  std::size_t end_of_logical_line(std::size_t at) const {
    do {
      at = t_.after(at);
    } while (at < t_.size() && (!t_[at].starts_line || t_[at - 1].is("\\")));
    return at;
  }

  // After what is indented below the line.
  std::size_t end_of_block(Range line) const {
    std::size_t end = line.end;
    while (end < t_.size() && t_[end].indentation > t_[line.begin].indentation)
      end = end_of_logical_line(end);
    return end;
  }

  void read_block(Range rest) {
    while (rest.begin < rest.end && !is_too_deep()) {
      if (t_[rest.begin].is("\\")) ++rest.begin;
      const Range line{rest.begin, std::min(end_of_logical_line(rest.begin), rest.end)};
      const std::size_t colon = find_outermost(t_, line, ":");
      const bool has_heading =
          colon < line.end && !assigns(t_, {line.begin, line.begin + 2}) &&
          t_[line.begin].is_any(
              "if elif else while for try except finally with def class async match case");
      if (has_heading) {
        rest.begin = end_of_block(line);
        read_compound({line.begin, colon + 1}, without_semicolon(t_, {colon + 1, rest.begin}));
      } else {
        rest.begin = std::min(find_outermost(t_, line, ";") + 1, line.end);
        read_simple(without_semicolon(t_, {line.begin, rest.begin}));
      }
    }
  }

  void read_simple(Range code) {
    const bool only_states_type = has_outermost(t_, code, ":") && !assigns(t_, code);
    if (t_[code.begin].is("return")) return add_return(code, false);
    if (!only_states_type && !t_[code.begin].is("@")) add_simple(code, {}, false);
  }

  void read_compound(Range heading, Range body) {
    const Nesting nesting(*this);
    const Token& keyword = t_[heading.begin];
    const Range operand{heading.begin + 1, heading.end - 1};
    if (const std::size_t def = find_outermost(t_, heading, "def"); def < heading.end) {
      enter({std::string(t_[def + 1].text)}, heading, body, parameters_in(heading));
      add_exit(heading, body);
    } else if (keyword.is_any("if elif while")) {
      add_condition(heading, operand);
    } else if (keyword.is("for")) {
      const Range items{find_outermost(t_, operand, "in") + 1, operand.end};
      add({Statement::items, heading, items, "began", readable_in(items)});
    } else if (keyword.is("match")) {
      add({Statement::operand, heading, operand, "gave", readable_in(operand)});
    } else if (keyword.is_any("case except")) {
      add_branch(keyword.is("case") ? "taken" : "caught", heading, body, readable_in(operand));
    }
    read_block(body);
  }

  VariableList parameters_in(Range heading) const {
    VariableList parameters;
    for (const Range item : t_.items(find_outermost(t_, heading, "("))) {
      const Token& name = t_[t_[item.begin].is_any("* **") ? item.begin + 1 : item.begin];
      if (name.is_word()) parameters.push_back({name.text});
    }
    return parameters;
  }
};

}  // namespace

Outline outline_by_indentation(const Tokens& tokens, const Grammar& grammar) {
  return PythonReader(tokens, grammar).take();
}

}  // namespace minmoves
