#include "common/source/page.hpp"

#include <optional>
#include <span>

#include "common/source/definitions.hpp"

namespace minmoves {
namespace {

constexpr std::string_view keywords =
    "class struct enum interface object impl namespace mod def func fun fn function import from "
    "using use package public private protected internal static final pub export extern template "
    "typedef type const constexpr inline var val let int long unsigned signed void bool auto "
    "double if else elif for while try except finally with assert return print async data";

struct Fence {
  std::string_view mark;
  std::string_view label;
};

std::optional<Fence> fence_of(std::string_view line) {
  // It may stand in a quotation or a list.
  eat_while(line, [](char c) { return is_space(c) || is_digit(c) || contains(">-*+.)", {&c, 1}); });
  const std::string_view mark = eat_while(line, [](char c) { return c == '`' || c == '~'; });
  if (mark.size() < 3 || contains(line, "`")) return std::nullopt;
  eat_while(line, [](char c) { return is_space(c) || c == '{' || c == '.'; });
  return Fence{mark, eat_while(line, [](char c) { return is_word(c) || c == '+' || c == '#'; })};
}

// Whether a line that stands outside all brackets is a heading or a sentence.
bool is_prose(std::string_view line, bool hash_starts_comment) {
  if (trimmed(line).empty() || is_gap(line[0]) || line.starts_with("//") || line.starts_with("/*"))
    return false;
  if (line.starts_with("{%")) return true;  // a tag of a site generator
  if (line[0] == '#')
    return line.starts_with("##") || (line.starts_with("# ") && !hash_starts_comment);
  const Tokens t(line, syntax::any);
  const Token& last = t[t.size() - 1];
  if (t[0].is_any(keywords) || last.is_any("{ ; } \\") || t[0].kind == Token::string) return false;
  if (!t[0].is_word()) return !t[0].closes() && !t[0].is_any("@ { ( [");
  const bool starts_with_words = t[1].is_word() && !(t[2].is("(") && t.is_attached(2));
  if (starts_with_words || last.is(".")) return true;
  const bool is_call_or_type =
      t[1].is_word() || t[1].is_any("* &") || (t[1].is_any("( [ . :: <") && t.is_attached(1));
  return !is_call_or_type && !t.has_any("= += ,");
}

// Of the lines of `code`, the first from `from` on that is prose, and stands outside its brackets,
// strings and comments; or npos. Lines are counted from 0.
std::size_t first_prose_line(std::string_view code, std::span<const std::string_view> lines,
                             const Syntax& syntax, std::size_t from) {
  for (const Token& token : Tokens(code, syntax)) {
    const std::size_t line = token.line - 1;
    const bool is_outermost = token.starts_line && token.parent == Token::no_index;
    if (is_outermost && line >= from && is_prose(lines[line], syntax.hash_comments)) return line;
  }
  return npos;
}

bool defines_solver(std::string_view text, const Syntax& syntax) {
  return !solvers_of_any_name(Tokens(text, syntax)).empty();
}

class BlockFinder {
 public:
  explicit BlockFinder(std::string_view page) : lines_(split(page, '\n')) {}

  std::vector<CodeBlock> take() {
    for (std::size_t at = 0; at < lines_.size();) {
      const auto fence = fence_of(lines_[at]);
      at = fence ? add_fenced(at, *fence) : add_unfenced(at);
    }
    return std::move(blocks_);
  }

 private:
  // Lines are counted from 0 here.
  std::string_view text_of(std::size_t begin, std::size_t end) const {
    if (begin >= end) return lines_[begin - 1].substr(lines_[begin - 1].size());
    return {lines_[begin].data(), lines_[end - 1].data() + lines_[end - 1].size()};
  }

  std::size_t code_end(std::size_t begin, std::size_t end, const Syntax& syntax,
                       std::size_t not_before) const {
    const std::size_t prose = first_prose_line(
        text_of(begin, end), std::span(lines_).subspan(begin), syntax, not_before + 1 - begin);
    return prose == npos ? end : begin + prose;
  }

  // Each of these returns the line at which to go on.
  std::size_t add_fenced(std::size_t at, const Fence& fence) {
    std::size_t end = at + 1;
    std::optional<Fence> next;
    for (; end < lines_.size(); ++end) {
      next = fence_of(lines_[end]);
      if (next && next->mark.starts_with(fence.mark)) break;
    }
    // If this fence was never closed, the next one opens another block, and prose may come first.
    bool is_closed = end < lines_.size() && next->label.empty();
    const Syntax* const named = syntax_named(fence.label);
    const Syntax& syntax = named != nullptr ? *named : syntax::any;
    const auto definitions = solvers_of_any_name(Tokens(text_of(at + 1, end), syntax));
    if (!definitions.empty() && !(is_closed && named == &syntax::any)) {
      const std::size_t prose = code_end(at + 1, end, syntax, at + definitions[0].line);
      is_closed = is_closed && prose == end;
      end = prose;
    } else if (!is_closed && named != nullptr) {
      end = code_end(at + 1, end, syntax, at);
    }
    blocks_.push_back({text_of(at + 1, end), fence.label, at + 1, at + 2, is_closed});
    return is_closed ? end + 1 : end;
  }

  std::size_t add_unfenced(std::size_t at) {
    if (trimmed(lines_[at]).empty() || is_prose(lines_[at], false)) return at + 1;
    std::size_t end = at + 1;
    const auto is_heading = [&](std::size_t line) {
      // A comment of Python's stands right above its code.
      const bool stands_apart = line + 1 == lines_.size() || trimmed(lines_[line + 1]).empty() ||
                                trimmed(lines_[line + 1]).ends_with('{');
      return lines_[line].starts_with("##") || (lines_[line].starts_with("# ") && stands_apart);
    };
    // Scraped code may have lost its indentation, so an open brace carries it on.
    for (std::ptrdiff_t braces = 0; end < lines_.size() && !is_fence(lines_[end]); ++end) {
      const std::string_view above = trimmed(lines_[end - 1]);
      braces += (above.ends_with('{') ? 1 : 0) - (above.starts_with('}') ? 1 : 0);
      if (is_heading(end) || (braces <= 0 && is_prose(lines_[end], true))) break;
    }
    if (defines_solver(text_of(at, end), syntax::any)) {
      blocks_.push_back({text_of(at, end), "", at + 1, at + 1, false});
    }
    return end;
  }

  std::vector<std::string_view> lines_;
  std::vector<CodeBlock> blocks_;
};

}  // namespace

std::vector<CodeBlock> code_blocks(std::string_view page) { return BlockFinder(page).take(); }

std::string_view first_code_in(std::string_view text, const Syntax& syntax) {
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const std::string_view line = eat_line(rest);
    if (!trimmed(line).empty() && !is_prose(line, syntax.hash_comments)) break;
  }
  const std::vector<std::string_view> lines = split(text, '\n');
  const std::size_t prose = first_prose_line(text, lines, syntax, 0);
  return prose == npos ? text : std::string_view(text.data(), lines[prose].data());
}

bool has_fence(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  return std::any_of(lines.begin(), lines.end(), is_fence);
}

bool is_fence(std::string_view line) { return fence_of(line).has_value(); }

bool is_bare_fence(std::string_view line) {
  return trimmed(line).starts_with("```") && is_fence(line);
}

bool is_page(std::string_view path) {
  return is_listed(folded(extension_of(path)), "md markdown mdx htm html rst tex");
}

}  // namespace minmoves
