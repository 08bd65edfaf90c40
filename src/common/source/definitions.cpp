#include "common/source/definitions.hpp"

#include <optional>

namespace minmoves {
namespace {

constexpr std::string_view class_words = "class struct enum record interface object impl trait";
constexpr std::string_view namespace_words = "namespace mod";

bool starts_top_level_line(const Token& token) {
  return token.starts_line && token.parent == Token::no_index && !token.closes();
}

// The index after what is indented below the statement that starts at `head`.
std::size_t indented_end(const Tokens& t, std::size_t head) {
  std::size_t end = t.after(head);
  while (end < t.size() && !(t[end].starts_line && t[end].indentation <= t[head].indentation))
    end = t.after(end);
  return end;
}

// The `(` of the parameters, in `name(`, `name<T>(`, `name = (`, `name: function (` or the like.
std::size_t parameters_of(const Tokens& t, std::size_t name) {
  if (t[name + 1].is("(")) return name + 1;
  const std::size_t end = t.statement(name).end;
  std::size_t at = name + 1;
  if (t[at].is_any("< [")) {
    while (at < end && !t[at].is("(")) at = t.after(at);
    return t[at].is("(") ? at : npos;
  }
  if (!t[at].is_any("= := :")) return npos;
  // A type may stand between a colon and the `=`.
  for (std::size_t i = at; t[name + 1].is(":") && i < end && !t[i].is(","); i = t.after(i)) {
    if (t[i].is("=") && at == name + 1) at = i;
  }
  ++at;
  if (t[at].is_any("function func")) at += t[at + 1].is_word() ? 2 : 1;
  if (t[at].is("[")) at = t.after(at);
  return t[at].is("(") ? at : npos;
}

// The body that follows the parameters; nothing after a call or a mere declaration.
std::optional<Range> body_of(const Tokens& t, std::size_t name, std::size_t open) {
  std::size_t at = t.after(open);
  if (t[name - 1].is("def")) {
    while (at < t.size() && !t[at].is(":") && !t[at].starts_line) at = t.after(at);
    return Range{at + 1, std::max(at + 1, indented_end(t, t.statement(name).begin))};
  }
  const bool is_assigned = !t[name + 1].is_any("( < [");
  if (!is_assigned && t[name - 1].is_any(". = := == ( if switch match return range in")) {
    return std::nullopt;
  }
  // A type and qualifiers may follow.
  while ((t[at].is_word() || t[at].is_any("-> : :: < > & * ? | . ( [")) &&
         (!t[at].starts_line || t[at].is_any("-> throws where")) && at < open + 200) {
    at = t.after(at);
  }
  if (t[at].is("{")) return Range{at + 1, t[at].has_partner() ? t[at].partner : t.size()};
  const bool is_expression = (t[at].is("=>") && (is_assigned || t[name - 1].is_word())) ||
                             (t[at].is("=") && t[name - 1].is("fun"));
  if (!is_expression) return std::nullopt;
  if (t[at + 1].is("{")) return Range{at + 2, t.after(at + 1) - 1};
  return Range{at + 1, std::max(t.statement(at + 1).end, indented_end(t, t.statement(name).begin))};
}

void describe_parameters(const Tokens& t, std::size_t open, Definition& definition) {
  definition.parameters = t.text_of({open + 1, t[open].partner});
  std::size_t count = 0;
  std::size_t required = 0;
  bool is_open_ended = false;
  bool takes_arrays = false;
  int angles = 0;  // a comma within <…> belongs to a type
  for (const Range item : t.items(open)) {
    const bool continues_type = angles > 0;
    bool is_optional = false;
    bool is_self = false;
    for (std::size_t i = item.begin; i < item.end; ++i) {
      angles += t[i].is("<") ? 1 : t[i].is(">") ? -1 : 0;
      is_optional = is_optional || t[i].is_any("= ?");
      is_self = is_self || (item.begin == open + 1 && t[i].is_any("self cls this"));
      is_open_ended = is_open_ended || t[i].is("...") || (t[item.begin].is("*") && item.size() > 1);
      takes_arrays =
          takes_arrays ||
          (count < 4 && (t[i].is_any("vector List list Vec IntArray string String str") ||
                         (t.match(i, "[ ]") && !is_open_ended)));
    }
    definition.takes_self = definition.takes_self || is_self;
    if (continues_type || is_self || t[item.begin].is_any("* ** /")) continue;
    ++count;
    if (!is_optional && !is_open_ended) ++required;
  }
  // A Python method may call its `self` anything, and JavaScript fills what is not passed.
  const std::size_t name = definition.whole.begin;
  const bool may_have_more =
      (t[name - 1].is("def") && !definition.takes_self && definition.is_method && required == 5) ||
      t[name - 1].is("function") || !t[name + 1].is_any("( < [");
  definition.takes_four_numbers =
      !takes_arrays && (count >= 4 || is_open_ended) && (required <= 4 || may_have_more);
  definition.takes_exactly_four = count == 4;
}

bool is_placeholder(const Tokens& t, Range body) {
  for (std::size_t at = body.begin; at < body.end;) {
    if (t[at].kind == Token::string || t[at].is_any("pass ... ;")) {
      ++at;
      continue;
    }
    const Range statement{at, std::min(t.statement(at).end, body.end)};
    const bool gives_up =
        t[at].is_any("todo unimplemented TODO") ||
        (t[at].is_any("raise throw panic") &&
         contains_any(folded(t.text_of(statement)), {"notimplemented", "unsupported", "todo"}));
    if (!gives_up) return false;
    at = statement.end;
  }
  return true;
}

// As `return -1;`, perhaps after a docstring. Rust needs no `return`.
bool is_constant(const Tokens& t, Range body) {
  std::size_t numbers = 0;
  for (std::size_t at = body.begin; at < body.end; ++at) {
    if (t[at].kind == Token::number) {
      ++numbers;
    } else if (t[at].kind != Token::string && !t[at].is_any("return - ; ( ) pass")) {
      return false;
    }
  }
  return numbers == 1;
}

// Adds the scope that the tokens of `head` open, in front of those within it.
void add_scope(const Tokens& t, Range head, Definition& definition) {
  const bool is_innermost = definition.scopes.empty();
  for (std::size_t at = head.end; at-- > head.begin;) {
    const bool is_class = t[at].is_any(class_words);
    const bool is_template_parameter = t[at - 1].is_any("< ,");
    const bool is_base_class = t[at - 1].is("(");  // Python's (object)
    if ((!is_class && !t[at].is_any(namespace_words)) || is_template_parameter || is_base_class)
      continue;
    std::string name(t[at].is("impl") ? t[head.end - 1].text : t[at + 1].text);
    for (std::size_t i = at + 2; !is_class && t[i].is_any(". ::"); i += 2)
      name += t.text_of({i, i + 2});
    if (t[at - 1].is("companion") && at + 1 == head.end) name = "Companion";
    if (!is_word(name[0])) return;
    definition.scopes.insert(definition.scopes.begin(), name);
    if (is_innermost) definition.is_method = is_class;
    return;
  }
  const auto is_function = [&](std::size_t at) { return t[at].is_any("def ) =>"); };
  definition.is_nested = definition.is_nested || is_function(head.begin) ||
                         (is_function(head.end - 1) && t[head.end].is("{"));
}

// The head of a block may go on over several lines before its brace.
Range head_of_block(const Tokens& t, std::size_t brace) {
  std::size_t begin = t.statement(t[brace].starts_line ? brace - 1 : brace).begin;
  while (begin > 0 && begin + 50 > brace && t[begin].is_any(": , extends implements")) {
    begin = t.statement(begin - 1).begin;
  }
  return {std::min(begin, brace), brace};
}

void find_scopes(const Tokens& t, std::size_t name, Definition& definition) {
  std::size_t head = t.statement(name).begin;
  if (t[name - 1].is("def") && t[name].parent == Token::no_index) {
    for (std::size_t at = head; at-- > 0 && t[head].indentation > 0;) {
      if (!starts_top_level_line(t[at]) || t[at].indentation >= t[head].indentation) continue;
      head = at;
      add_scope(t, t.statement(at), definition);
    }
    definition.top_level = {head, indented_end(t, head)};
    return;
  }
  // C++'s `Solution::minMoves` and Go's `func (s Solution) minMoves` name their class.
  if (t[name - 1].is("::") || (t[name - 1].is(")") && t[head].is("func"))) {
    definition.scopes.emplace_back(t[name - 2].text);
    definition.is_method = true;
  }
  std::size_t end = definition.whole.end;
  std::size_t depth = 0;
  for (std::size_t open = t[name].parent; open != Token::no_index && ++depth < 20;
       open = t[open].parent) {
    const Range block_head = head_of_block(t, open);
    add_scope(t, block_head, definition);
    head = block_head.begin;
    end = t[open].has_partner() ? t.after(open) : t.size();
  }
  definition.top_level = {head, t[end].is(";") ? end + 1 : end};
}

bool may_name_function(const Token& token) {
  return token.is_word() && !token.is_any("if for foreach while switch catch func function");
}

std::vector<Definition> definitions_of(const Tokens& t, bool (*is_wanted)(const Token&)) {
  std::vector<Definition> found;
  for (std::size_t name = 0; name < t.size(); ++name) {
    const std::size_t open = is_wanted(t[name]) ? parameters_of(t, name) : npos;
    if (!t[open].has_partner() || t[open + 1].kind == Token::number) continue;
    const auto body = body_of(t, name, open);
    if (!body) continue;
    Definition& definition = found.emplace_back();
    definition.name = t[name].text;
    definition.line = t[name].line;
    definition.whole = {
        name, t[body->end].is("}") && t[body->begin - 1].is("{") ? body->end + 1 : body->end};
    const bool lacks_colon = t[name - 1].is("def") && !t[body->begin - 1].is(":");
    definition.is_stub = !lacks_colon && is_placeholder(t, *body);
    definition.only_returns_constant = is_constant(t, *body);
    for (std::size_t at = t.statement(name).begin; at < name; ++at) {
      definition.is_private = definition.is_private || t[at].is("private");
    }
    find_scopes(t, name, definition);
    describe_parameters(t, open, definition);
  }
  return found;
}

}  // namespace

std::string Definition::owner(std::string_view separator) const {
  std::string text;
  for (const std::string& scope : scopes) text.append(text.empty() ? "" : separator).append(scope);
  return text;
}

bool is_solver_name(const Token& token) {
  return token.is_word() && (token.text[0] | ' ') == 'm' && token.text.size() <= 9 &&
         folded(token.text) == "minmoves" && !token.is_any("MIN_MOVES MINMOVES");
}

std::vector<Definition> solver_definitions(const Tokens& tokens) {
  return definitions_of(tokens, is_solver_name);
}

std::vector<Definition> solvers_of_any_name(const Tokens& tokens) {
  const std::vector<Definition> all = definitions_of(tokens, [](const Token& token) {
    return token.is_word() && contains(folded(token.text), "minmoves");
  });
  const auto has_exact_name = [&](const Definition& d) {
    return is_solver_name(tokens[d.whole.begin]);
  };
  const auto calls = [&](const Definition& caller, const Definition& called) {
    return caller.name != called.name &&
           tokens.find(called.name + " (", caller.whole.begin) < caller.whole.end;
  };
  const auto stands_alone = [&](const Definition& d) {
    return d.takes_four_numbers && !d.is_nested && !d.is_private &&
           std::none_of(all.begin(), all.end(), [&](const Definition& other) {
             return calls(other, d) || (calls(d, other) && has_exact_name(other));
           });
  };
  std::vector<Definition> solvers;
  std::copy_if(all.begin(), all.end(), std::back_inserter(solvers),
               [&](const Definition& d) { return has_exact_name(d) || stands_alone(d); });
  return solvers;
}

std::vector<Definition> main_definitions(const Tokens& tokens) {
  return definitions_of(tokens, [](const Token& token) { return token.is_any("main Main"); });
}

std::vector<Definition> function_definitions(const Tokens& tokens) {
  return definitions_of(tokens, may_name_function);
}

bool defines_function(const Tokens& tokens, std::size_t name) {
  const bool is_name = may_name_function(tokens[name]);
  const bool is_generic_type =
      tokens[name + 1].is_any("< [") && !tokens[name - 1].is_any("fn func function");
  const std::size_t open = is_name && !is_generic_type ? parameters_of(tokens, name) : npos;
  return tokens[open].has_partner() && body_of(tokens, name, open);
}

std::vector<std::string_view> top_level_names(const Tokens& tokens) {
  std::vector<std::string_view> names;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& before = tokens[at - 1];
    if (!tokens[at].is_word() || tokens[at].parent != Token::no_index) continue;
    const bool follows_keyword =
        before.is_any(class_words) ||
        before.is_any("namespace type const var val let fun func fn def function");
    const bool is_c_function =
        before.is_word() && tokens[at + 1].is("(") && tokens[tokens.after(at + 1)].is("{");
    const bool is_python_method = before.is("def") && before.indentation > 0;
    if ((follows_keyword || is_c_function) && !is_python_method) names.push_back(tokens[at].text);
  }
  return names;
}

bool declares_name_for(const Tokens& helper, const Tokens& user) {
  const std::vector<std::string_view> own = top_level_names(user);
  const std::vector<std::string_view> offered = top_level_names(helper);
  return std::any_of(offered.begin(), offered.end(), [&](std::string_view name) {
    return std::find(own.begin(), own.end(), name) == own.end() && user.has(name);
  });
}

}  // namespace minmoves
