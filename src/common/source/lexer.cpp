#include "common/source/lexer.hpp"

namespace minmoves {
namespace {

// No pattern needs a longer statement, and a bound keeps every search linear.
constexpr std::size_t longest_statement = 100;

// Longer ones come first.
constexpr std::string_view long_symbols[] = {
    "===", "!==", "...", ">>>", "==", "!=", "<=", ">=", "=>", "->", "::", ":=", "<<", "**",
    "++",  "--",  "+=",  "-=",  "*=", "/=", "&&", "||", "→",  "：", "，", "−",  "。"};

std::size_t symbol_size(std::string_view text) {
  for (const std::string_view symbol : long_symbols) {
    if (text[0] == symbol[0] && text.starts_with(symbol)) return symbol.size();
  }
  return 0;
}

std::size_t space_size(std::string_view text) {
  if (is_space(text[0])) return 1;
  return text.starts_with("\xC2\xA0") ? 2 : text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

std::size_t size_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t at = text.find(closer, from);
  return at == npos ? text.size() : at + closer.size();
}

std::size_t comment_size(std::string_view text, const Syntax& syntax) {
  if ((syntax.hash_comments && text[0] == '#') ||
      (syntax.slash_comments && text.starts_with("//"))) {
    return std::min(text.find('\n'), text.size());
  }
  if (!syntax.slash_comments || !text.starts_with("/*")) return 0;
  if (!syntax.nested_comments) return size_through(text, "*/", 2);
  std::string_view rest = text.substr(2);
  for (int depth = 1; depth > 0 && !rest.empty();) {
    if (eat(rest, "/*")) {
      ++depth;
    } else if (eat(rest, "*/")) {
      --depth;
    } else {
      rest.remove_prefix(1);
    }
  }
  return text.size() - rest.size();
}

// Up to `quote`, past backslash escapes. A string on one line also ends with that line.
std::size_t quoted_size(std::string_view text, std::string_view quote, bool one_line) {
  for (std::size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
    if (one_line && text[at] == '\n') return at;
  }
  return text.size();
}

// JavaScript's `a ${`b`} c`.
std::size_t template_size(std::string_view text) {
  std::string open = "`";
  std::size_t at = 1;
  for (; at < text.size() && !open.empty(); ++at) {
    const bool in_text = open.back() == '`';
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == (in_text ? '`' : '}')) {
      open.pop_back();
    } else if (text[at] == '{' ? !in_text || text[at - 1] == '$' : text[at] == '`') {
      open += text[at];
    }
  }
  return std::min(at, text.size());
}

// R"x(…)x", r#"…"# and @"…", in which a backslash means nothing.
std::size_t raw_string_size(std::string_view text, Syntax::RawStrings kind) {
  std::string_view rest = text;
  if (kind == Syntax::RawStrings::cpp && eat(rest, "R\"")) {
    const std::string delimiter(eat_while(rest, is_word));
    return size_through(text, ')' + delimiter + '"', 2);
  }
  if (kind == Syntax::RawStrings::rust && eat(rest, "r")) {
    const std::string hashes(eat_while(rest, [](char c) { return c == '#'; }));
    return rest.starts_with('"') ? size_through(text, '"' + hashes, hashes.size() + 2) : 0;
  }
  if (kind != Syntax::RawStrings::csharp || !eat_any(rest, {"@\"", "@$\""})) return 0;
  std::size_t size = size_through(text, "\"", text.size() - rest.size());
  while (text.substr(size).starts_with('"')) size = size_through(text, "\"", size + 1);
  return size;
}

std::size_t string_size(std::string_view text, const Syntax& syntax, bool follows_word) {
  if (syntax.labels.empty()) return 0;
  if (const std::size_t size = raw_string_size(text, syntax.raw_strings)) return size;
  if (text[0] == '`' && syntax.backticks) {
    return syntax.regexes ? template_size(text) : size_through(text, "`", 1);
  }
  const bool in_prose = syntax.is_of_other_language || syntax.is_data;
  if (text[0] == '\'' && !syntax.apostrophe_strings) {
    // It may also mark a lifetime, or stand in the words of an #if 0.
    const std::size_t size = quoted_size(text.substr(0, 12), "'", true);
    return size > 2 && text[size - 1] == '\'' &&
                   (size == 3 || text[1] == '\\' || !is_ascii(text[1]))
               ? size
               : 0;
  }
  if ((text[0] != '"' && text[0] != '\'') || (in_prose && follows_word)) return 0;
  const std::string_view triple = text[0] == '"' ? R"(""")" : "'''";
  if (syntax.triple_quotes && text.starts_with(triple)) {
    return syntax.escapes_in_triple_quotes ? quoted_size(text, triple, false)
                                           : size_through(text, triple, 3);
  }
  return quoted_size(text, text.substr(0, 1), !syntax.strings_span_lines);
}

// After an operand, a slash divides.
std::size_t regex_size(std::string_view text, const Token& before) {
  const bool follows_operand = before.kind == Token::symbol
                                   ? before.closes() || before.is_any("++ --")
                                   : before.kind != Token::nothing;
  if (text[0] != '/' || (follows_operand && !before.is_any("return typeof case"))) return 0;
  bool in_class = false;
  std::size_t at = 1;
  for (; at < text.size() && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == '/' && !in_class) return at + 1;
    in_class = text[at] == '[' || (in_class && text[at] != ']');
  }
  return std::min(at, text.size());
}

std::size_t number_size(std::string_view text, const Syntax& syntax) {
  std::size_t size = 0;
  for (; size < text.size(); ++size) {
    const char c = text[size];
    const bool joins = c == '.' || (c == '\'' && !syntax.apostrophe_strings) ||
                       ((c == '+' || c == '-') && (text[size - 1] | ' ') == 'e');
    if (!is_word(c) && !(joins && size + 1 < text.size() && is_digit(text[size + 1]))) break;
  }
  return size;
}

// The token at the front of `text`, without its place.
Token next_token(std::string_view text, const Syntax& syntax, const Token& before) {
  const auto token = [&](Token::Kind kind, std::size_t size) {
    return Token{text.substr(0, size), kind};
  };
  const bool follows_word =
      before.end() == text.data() && (before.is_word() || before.kind == Token::number);
  if (const std::size_t size = comment_size(text, syntax)) return token(Token::comment, size);
  if (const std::size_t size = string_size(text, syntax, follows_word))
    return token(Token::string, size);
  if (const std::size_t size = syntax.regexes ? regex_size(text, before) : 0)
    return token(Token::regex, size);
  if (is_digit(text[0])) return token(Token::number, number_size(text, syntax));
  if (std::string_view rest = text; is_word(text[0]))
    return token(Token::word, eat_while(rest, is_word).size());
  if (const std::size_t size = symbol_size(text)) return token(Token::symbol, size);
  if (is_ascii(text[0])) return token(Token::symbol, 1);
  std::size_t size = 1;
  while (size < text.size() && !is_ascii(text[size]) && symbol_size(text.substr(size)) == 0 &&
         space_size(text.substr(size)) == 0) {
    ++size;
  }
  return token(Token::word, size);
}

// Pairs a closing bracket with its opening one, and gives up on the few that are open within that.
void close_bracket(std::vector<Token>& tokens, std::vector<std::uint32_t>& open) {
  const char opener = tokens.back().is(")") ? '(' : tokens.back().is("]") ? '[' : '{';
  for (std::size_t depth = 1; depth <= std::min<std::size_t>(open.size(), 4); ++depth) {
    const std::uint32_t index = open[open.size() - depth];
    if (tokens[index].text[0] != opener) continue;
    tokens[index].partner = static_cast<std::uint32_t>(tokens.size() - 1);
    tokens.back().partner = index;
    tokens.back().parent = tokens[index].parent;
    open.resize(open.size() - depth);
    return;
  }
}

}  // namespace

std::string_view Token::contents() const {
  std::string_view inside = text;
  if (kind == comment) {
    if (eat(inside, "/*")) chop(inside, "*/");
    eat_while(inside, [](char c) { return c == '/' || c == '#' || c == '*' || c == '!'; });
    return inside;
  }
  const auto is_quote = [](char c) { return c == '"' || c == '\'' || c == '`'; };
  eat_while(inside, std::not_fn(is_quote));
  eat_while(inside, is_quote);
  chop_while(inside, is_quote);
  return inside;
}

Tokens::Tokens(std::string_view text, const Syntax& syntax) {
  std::vector<std::uint32_t> open;
  std::uint32_t line = 1;
  std::size_t indentation = 0;
  bool starts_line = true;
  while (!text.empty()) {
    if (const std::size_t size = space_size(text)) {
      const bool ends_line = text[0] == '\n';
      line += ends_line ? 1 : 0;
      starts_line = starts_line || ends_line;
      const std::size_t width = text[0] == '\t' ? 8 : size < 3 ? 1 : 0;
      if (starts_line) indentation = ends_line ? 0 : indentation + width;
      text.remove_prefix(size);
      continue;
    }
    Token token = next_token(text, syntax, code_.empty() ? none_ : code_.back());
    token.line = line;
    token.starts_line = starts_line;
    token.indentation = static_cast<std::uint16_t>(indentation);
    token.parent = open.empty() ? Token::no_index : open.back();
    text.remove_prefix(token.text.size());
    line += static_cast<std::uint32_t>(count_of(token.text, '\n'));
    if (token.kind == Token::comment) {
      comments_.push_back(token);
      continue;
    }
    starts_line = false;
    code_.push_back(token);
    if (token.opens()) open.push_back(static_cast<std::uint32_t>(code_.size() - 1));
    if (token.closes()) close_bracket(code_, open);
  }
}

bool Tokens::match(std::size_t index, std::string_view pattern) const {
  do {
    if (!(*this)[index++].is(eat_while(pattern, [](char c) { return c != ' '; }))) return false;
  } while (eat(pattern, " "));
  return true;
}

std::size_t Tokens::find(std::string_view pattern, std::size_t from) const {
  for (std::size_t index = from; index < size(); ++index) {
    if (match(index, pattern)) return index;
  }
  return npos;
}

bool Tokens::has_any(std::string_view list) const {
  return std::any_of(begin(), end(), [&](const Token& token) { return token.is_any(list); });
}

bool Tokens::has_unmatched_bracket() const {
  return std::any_of(begin(), end(), [](const Token& token) {
    return (token.opens() || token.closes()) && !token.has_partner();
  });
}

std::size_t Tokens::after(std::size_t index) const {
  const Token& token = (*this)[index];
  return (token.opens() && token.has_partner() ? token.partner : index) + 1;
}

Range Tokens::statement(std::size_t index) const {
  const Tokens& t = *this;
  Range range{t[index].closes() && t[index].has_partner() ? t[index].partner : index, after(index)};
  for (std::size_t steps = 0; steps < longest_statement; ++steps) {
    const Token& before = t[range.begin - 1];
    if (t[range.begin].starts_line || before.is(";") || before.opens()) break;
    range.begin = before.closes() && before.has_partner() ? before.partner : range.begin - 1;
  }
  for (std::size_t steps = 0; steps < longest_statement; ++steps) {
    if (t[range.end].starts_line || t[range.end].is(";") || t[range.end].closes()) break;
    range.end = after(range.end);
  }
  return range;
}

std::vector<Range> Tokens::items(std::size_t open) const {
  const Tokens& t = *this;
  const std::size_t close = t[open].has_partner() ? t[open].partner : size();
  std::vector<Range> found;
  std::size_t begin = open + 1;
  std::size_t at = begin;
  while (at < close) {
    const bool is_cut_off = t[at].opens() && !t[at].has_partner();
    if (t[at].is(",")) {
      found.push_back({begin, at});
      begin = at + 1;
    }
    at = after(at);
    if (is_cut_off) break;
  }
  if (at > begin) found.push_back({begin, at});
  return found;
}

std::string_view Tokens::text_of(Range range) const {
  range.end = std::min(range.end, size());
  if (range.begin >= range.end) return "";
  return {code_[range.begin].text.data(), code_[range.end - 1].end()};
}

}  // namespace minmoves
