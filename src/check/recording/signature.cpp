#include "check/recording/signature.hpp"

namespace minmoves {
namespace {

// Qualifiers and a type may stand between the parameters and `end`.
std::size_t last_bracket_before(const Tokens& t, std::size_t end) {
  std::size_t at = end - 1;
  for (;; --at) {
    const bool closes_type = t[at].is("}") && t[t[at].partner - 1].is_any(": |");
    if (closes_type) {
      at = t[at].partner;
    } else if (!t[at].is_word() && t[at].kind != Token::number &&
               !t[at].is_any("-> :: : < > >>> , . & * | - [ ]")) {
      break;
    }
  }
  const bool has_only_qualifiers =
      at + 1 == end ||
      (t[at + 1].is_any("const noexcept mutable override throws -> :") && !t[end - 1].is(":"));
  return t[at].is(")") && has_only_qualifiers ? at : npos;
}

// As in Java's `case 1, 2 ->`.
bool ends_label(const Tokens& t, std::size_t arrow) {
  std::size_t at = arrow - 1;
  while (t[at].kind != Token::nothing && !t[at].is_any("case default ; : = ( { } -> =>"))
    at = (t[at].is(")") ? t[at].partner : at) - 1;
  return t[at].is_any("case default") && t[arrow].is("->");
}

// With their brackets, if they have any.
std::optional<Range> parameters_before(const Tokens& t, std::size_t brace, const Grammar& grammar) {
  const bool is_arrow = t[brace - 1].is(grammar.lambda_arrow);
  if (is_arrow && ends_label(t, brace - 1)) return std::nullopt;
  std::size_t close = last_bracket_before(t, is_arrow ? brace - 1 : brace);
  if (is_arrow)
    return close == npos ? Range{brace - 2, brace - 1} : Range{t[close].partner, close + 1};
  const bool follows_captures = t[brace - 1].is("]") && t[t[brace - 1].partner - 1].is_any("= ( ,");
  if (follows_captures && grammar.has_captures) return Range{brace, brace};
  if (close == npos) return std::nullopt;

  // A constructor of C++ may set its members in between.
  while (grammar.has_constructor_brackets && t[t[close].partner - 2].is_any(": ,") &&
         t[t[close].partner - 3].is(")"))
    close = t[close].partner - 3;
  std::size_t name = t[close].partner - 1;
  const bool is_named =
      t[name].is_word() || t[name].is_any("] > ) *") || t[name - 1].is("operator");
  if (!is_named || t[name].is_any(control_words)) return std::nullopt;
  while (t[name - 1].is_any("< > . ,") || t[name].is_any("< > . ,")) --name;
  const bool is_class = t[name - 1].is_any("new record");
  return is_class ? std::nullopt : std::optional(Range{t[close].partner, close + 1});
}

VariableList variables_of(const Tokens& t, Range parameters, const Grammar& grammar) {
  if (parameters.size() == 1) return {{t[parameters.begin].text}};
  VariableList variables;
  // The name is the word before a comma, a default or TypeScript's type. A type may have commas
  // too.
  int angles = 0;
  bool is_past_name = false;
  for (std::size_t at = parameters.begin + 1; at + 1 < parameters.end; ++at) {
    angles += t[at].is("<") ? 1 : t[at].is(">") ? -1 : 0;
    const bool is_outermost = t[at].parent == parameters.begin && angles <= 0;
    if (is_outermost && t[at].is_any("= : ,")) is_past_name = !t[at].is(",");
    const bool is_array = t[at + 1].is("[") && !t[at + 3].is_word();
    const bool ends_declaration = is_outermost && (t[at + 1].is_any(", ) =") || is_array);
    const bool is_name =
        grammar.has_destructured_parameters ? t[at + 1].is_any(", ) = : ? ] }") : ends_declaration;
    const bool is_lone_type = grammar.has_unnamed_parameters && t[at - 1].is_any("( , ::");
    const bool is_type = is_lone_type || t[at].is_any("void int long");
    if (t[at].is_word() && is_name && !is_type && !is_past_name) variables.push_back({t[at].text});
  }
  return variables;
}

// Without what is no part of the type. Empty, if the compiler must find it out.
std::string type_in(const Tokens& t, Range words) {
  if (t[words.begin].is("template")) words.begin = find_outermost(t, words, ">") + 1;
  std::vector<std::string> parts;
  for (std::size_t at = words.begin; at < words.end; ++at) {
    if (t[at].is("auto")) return "";
    const bool is_specifier =
        t[at].is_any("static inline virtual extern friend public private protected final");
    if (t.match(at, "[ [")) {
      at = t.after(at) - 1;
    } else if (!is_specifier) {
      parts.emplace_back(t[at].text);
    }
  }
  return joined(parts, " ");
}

}  // namespace

std::optional<Signature> signature_before(const Tokens& t, std::size_t brace, std::size_t statement,
                                          const Grammar& grammar) {
  const std::optional<Range> parameters = parameters_before(t, brace, grammar);
  if (!parameters) return std::nullopt;
  // Java's annotations are no part of it.
  while (t[statement].is("@") && statement + 2 < parameters->begin)
    statement = t[statement + 2].is("(") ? t.after(statement + 2) : statement + 2;
  std::size_t name = parameters->begin - 1;
  const bool is_lambda = t[brace - 1].is_any("-> =>") || t[name].is_any("] function");
  Signature signature{{}, variables_of(t, *parameters, grammar), {statement, brace}, is_lambda};

  // A lambda goes by the name of the variable that gets it.
  if (is_lambda) name = find_outermost(t, {statement, brace}, "=") - 1;
  if (t[name].is_word() && name + 1 < brace) signature.function.name = t[name].text;

  const std::size_t arrow = find_outermost(t, {parameters->end, brace}, "->");
  while (t[name - 1].is("::")) name -= 2;
  if (grammar.has_trailing_result_type && arrow < brace) {
    signature.function.type = type_in(t, {arrow + 1, brace});
  } else if (!is_lambda && !grammar.is_dynamic) {
    signature.function.type =
        type_in(t, {statement, find_outermost(t, {statement, name}, "operator")});
  }
  return signature;
}

}  // namespace minmoves
