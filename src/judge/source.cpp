#include "judge/source.hpp"

#include "text/strings.hpp"

namespace minmoves {
namespace {

// The length of the comment or string at the front of `text`, or 0.
std::size_t opaque_size(std::string_view text, Syntax syntax) {
  const auto through = [&](std::string_view closer, std::size_t from) {
    const std::size_t end = text.find(closer, from);
    return end == npos ? text.size() : end + closer.size();
  };
  const bool python = syntax == Syntax::python;
  if (text.starts_with(python ? "#" : "//")) return through("\n", 1);
  if (!python && text.starts_with("/*")) return through("*/", 2);
  if (text.starts_with(R"(""")") || (python && text.starts_with("'''"))) {
    return through(text.substr(0, 3), 3);
  }
  if (!python && text[0] == '`') return through("`", 1);
  if (text[0] != '"' && text[0] != '\'') return 0;
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n') {
    end += text[end] == '\\' ? 2 : 1;
  }
  // A lone apostrophe may also mark a lifetime, or stand between digits.
  if (text[0] == '\'' && syntax == Syntax::braces && end > (text.starts_with("'\\") ? 8U : 2U)) {
    return 0;
  }
  return std::min(end + 1, text.size());
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (eat_while(text, std::not_fn(is_word)); !text.empty();
       eat_while(text, std::not_fn(is_word))) {
    words.push_back(eat_while(text, is_word));
  }
  return words;
}

struct Scope {
  std::string_view name;  // empty for a block that is neither a class nor a namespace
  bool is_class = false;
};

// What the text before a `{` opens.
Scope scope_of(std::string_view head) {
  const std::vector<std::string_view> words = words_of(head);
  Scope scope;
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    if (is_one_of(words[i], {"class", "struct", "enum", "record", "interface"})) {
      scope = {words[i + 1], true};
    }
    if (is_one_of(words[i], {"namespace", "mod"})) scope = {words[i + 1], false};
    if (words[i] == "impl") scope = {words.back(), true};
  }
  return scope;
}

// Removes "(…)" and describes it.
bool eat_parameters(std::string_view& text, Function& function) {
  if (!eat(text, "(")) return false;
  std::vector<std::string> parameters(1);
  std::size_t end = 0;
  for (int depth = 0;
       end < std::min<std::size_t>(text.size(), 2000) && (depth > 0 || text[end] != ')'); ++end) {
    depth += contains("([{<", text.substr(end, 1))   ? 1
             : contains(")]}>", text.substr(end, 1)) ? -1
                                                     : 0;
    if (text[end] == ',' && depth == 0) {
      parameters.emplace_back();
    } else {
      parameters.back() += text[end];
    }
  }
  function.parameters = trimmed(text.substr(0, end));
  text.remove_prefix(end);
  std::erase_if(parameters, [](const std::string& p) {
    return is_one_of(trimmed(p), {"", "/", "*"});
  });
  function.takes_self =
      !parameters.empty() && (find_word(parameters[0], "self") != npos ||
                              is_one_of(trimmed(parameters[0]), {"cls", "this", "_"}));
  if (function.takes_self) parameters.erase(parameters.begin());
  const auto open_ended = [](const std::string& p) {
    return contains(p, "...") || trimmed(p).starts_with('*');
  };
  const auto required =
      std::count_if(parameters.begin(), parameters.end(),
                    [&](const std::string& p) { return !contains(p, "=") && !open_ended(p); });
  function.takes_four =
      required <= 4 &&
      (parameters.size() >= 4 || std::any_of(parameters.begin(), parameters.end(), open_ended));
  return eat(text, ")");
}

bool is_stub(std::string_view body) {
  eat_while(body, is_space);
  for (const std::string_view start :
       {"}", "pass\n", "...", "raise NotImplemented", "todo!", "unimplemented!"}) {
    if (body.starts_with(start)) return true;
  }
  return body.empty();
}

// Whether the name at `function.offset` is being defined. If so, fills in the rest.
bool read_definition(std::string_view code, Syntax syntax, Function& function) {
  const std::string_view before = trimmed(code.substr(0, function.offset));
  std::string_view rest = code.substr(function.offset + function.name.size());
  eat_while(rest, is_space);
  if (syntax == Syntax::javascript && (eat(rest, "=") || eat(rest, ":"))) {
    eat_while(rest, [](char c) { return is_word(c) || is_space(c); });
  }
  if (!eat_parameters(rest, function)) return false;
  if (syntax == Syntax::python) {
    eat_while(rest, [](char c) { return c != ':'; });
    function.is_stub = eat(rest, ":") && is_stub(rest);
    return before.ends_with("def");
  }
  eat_while(rest, [](char c) { return is_word(c) || is_space(c) || contains("->:<&*", {&c, 1}); });
  const bool arrow = eat(rest, "=>");
  eat_while(rest, is_space);
  const bool block = eat(rest, "{");
  function.is_stub = block && is_stub(rest);
  // JavaScript fills what is not passed with `undefined`.
  if (syntax == Syntax::javascript && split(function.parameters, ',').size() > 4) {
    function.takes_four = true;
  }

  // C++'s `Solution::minMoves(…)` and Go's `func (s Solution) minMoves(…)` name their class.
  if (before.ends_with("::") ||
      (before.ends_with(')') && contains(before.substr(before.rfind('\n') + 1), "func"))) {
    const auto words =
        words_of(before.substr(before.size() - std::min<std::size_t>(before.size(), 100)));
    if (!words.empty()) function.scopes.emplace_back(words.back());
    function.is_method = true;
  }
  return arrow || block;
}

}  // namespace

std::string code_only(std::string_view source, Syntax syntax) {
  std::string code(source);
  for (std::size_t at = 0; at < source.size();) {
    const std::size_t size = opaque_size(source.substr(at), syntax);
    std::replace_if(
        &code[at], &code[at + size], [](char c) { return c != '\n'; }, ' ');
    at += std::max<std::size_t>(size, 1);
  }
  return code;
}

std::string Function::qualifier(std::string_view separator) const {
  std::string text;
  for (const std::string& scope : scopes) text.append(scope).append(separator);
  return text;
}

std::optional<Function> find_function(std::string_view code, Syntax syntax, std::string_view name) {
  const auto rank = [](const Function& f) {
    return std::tuple(f.takes_four, !f.is_stub, f.is_method && f.scopes.back() == "Solution",
                      !f.is_method);
  };
  std::optional<Function> best;
  std::vector<Scope> scopes;
  std::size_t head = 0;
  for (std::size_t at = 0; at < code.size();) {
    std::string_view rest = code.substr(at);
    const std::string_view word = eat_while(rest, is_word);
    if (code[at] == '{' && scopes.size() < 1000) {
      scopes.push_back(scope_of(code.substr(head, at - head)));
    }
    if (code[at] == '}' && !scopes.empty()) scopes.pop_back();
    if (contains("{};", code.substr(at, 1))) head = at + 1;
    if (folded(word) == name && word[0] != '_') {
      Function function{std::string(word), at, {}, false, false, {}};
      for (const Scope& scope : scopes) {
        if (!scope.name.empty()) function.scopes.emplace_back(scope.name);
      }
      function.is_method = !scopes.empty() && scopes.back().is_class;
      if (read_definition(code, syntax, function) && (!best || rank(function) > rank(*best))) {
        best = function;
      }
    }
    at += std::max<std::size_t>(word.size(), 1);
  }
  return best;
}

std::size_t find_word(std::string_view code, std::string_view word, std::size_t from) {
  for (std::size_t at = from; (at = code.find(word, at)) != npos; ++at) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_word(code[at - 1])) && (end == code.size() || !is_word(code[end]))) {
      return at;
    }
  }
  return npos;
}

}  // namespace minmoves
