#include "common/source/markup.hpp"

#include <array>
#include <optional>

#include "common/text/strings.hpp"

namespace minmoves {
namespace {

constexpr std::string_view block_tags =
    "p br div li ul ol pre table tr h1 h2 h3 h4 h5 h6 blockquote html head body meta title";
constexpr std::string_view inline_tags =
    "a b i u s em strong span code tt var kbd samp font sup sub td th thead tbody mark small";

struct Tag {
  std::string name;
  bool closes;
  bool is_block;
};

// Only known tags are taken, since code has `<` too.
std::optional<Tag> eat_tag(std::string_view& text) {
  std::string_view inside = text.substr(0, 300);
  if (!eat(inside, "<")) return std::nullopt;
  const bool closes = eat(inside, "/");
  const std::string name = folded(eat_while(inside, is_word));
  const std::size_t end = inside.find_first_of("<>");
  const bool is_block = is_listed(name, block_tags);
  const bool is_well_formed =
      end != npos && inside[end] == '>' &&
      (trimmed(inside.substr(0, end)).size() <= 1 || contains(inside.substr(0, end), "=\""));
  if (!is_well_formed || (!is_block && !is_listed(name, inline_tags))) return std::nullopt;
  text.remove_prefix(static_cast<std::size_t>(inside.data() - text.data()) + end + 1);
  return Tag{name, closes, is_block};
}

std::optional<std::string_view> eat_entity(std::string_view& text) {
  using Pair = std::pair<std::string_view, std::string_view>;
  for (const auto& [name, meaning] : {Pair{"&nbsp;", " "},
                                      {"&#160;", " "},
                                      {"&minus;", "-"},
                                      {"&#8722;", "-"},
                                      {"&lt;", "<"},
                                      {"&gt;", ">"},
                                      {"&amp;", "&"},
                                      {"&quot;", "\""},
                                      {"&apos;", "'"},
                                      {"&rarr;", "->"}}) {
    if (eat(text, name)) return meaning;
  }
  // An ASCII character by its number, as in &#39; or &#x3C;.
  static constexpr auto ascii = [] {
    std::array<char, 128> characters{};
    for (std::size_t code = 0; code < characters.size(); ++code)
      characters[code] = static_cast<char>(code);
    return characters;
  }();
  std::string_view rest = text;
  if (!eat(rest, "&#")) return std::nullopt;
  const int base = eat_any(rest, {"x", "X"}) ? 16 : 10;
  const unsigned long code =
      std::strtoul(std::string(eat_while(rest, is_word)).c_str(), nullptr, base);
  if (!eat(rest, ";") || code == 0 || code >= ascii.size()) return std::nullopt;
  text = rest;
  return std::string_view(&ascii[code], 1);
}

class PlainText {
 public:
  explicit PlainText(std::string_view page) : page_(page), rest_(page) {}

  std::string take() {
    while (!rest_.empty()) {
      const std::size_t offset = page_.size() - rest_.size();
      const std::string_view piece = next_piece();
      // Catching up within a word would split it.
      if (!piece.empty() && (is_space(piece[0]) || text_.empty() || is_space(text_.back()))) {
        text_.resize(offset, ' ');
      }
      text_ += piece;
    }
    text_.resize(page_.size(), ' ');
    return std::move(text_);
  }

 private:
  // Each of these removes some of the page, and returns what stands for it, which is never longer.
  std::string_view next_piece() {
    const char c = rest_[0];
    if (const auto piece = c == '<' ? tag() : c == '&' ? eat_entity(rest_) : std::nullopt)
      return *piece;
    if (eat(rest_, "```") || eat(rest_, "~~~")) {
      // A fence's label is short, and is all that follows it on its line.
      const std::size_t line_end = std::min(rest_.substr(0, 20).find_first_of("\n:"), rest_.size());
      if (line_end < 20 && !rest_.substr(line_end).starts_with(':')) rest_.remove_prefix(line_end);
      return "";
    }
    if (eat(rest_, "\x1B[")) {  // a terminal's colour
      eat_while(rest_, [](char code) { return is_digit(code) || code == ';'; });
      eat(rest_, "m");
      return "";
    }
    if (eat(rest_, "\\n")) return "\n";
    const bool is_escape = c == '\\' && rest_.size() > 1 && !is_letter(rest_[1]);
    if (c == '*') return stars();
    if (is_escape || c == '`') rest_.remove_prefix(1);
    if (c == '`') return "";
    const std::string_view piece = rest_.substr(0, 1);
    rest_.remove_prefix(1);
    return piece == "\n" && in_table_ ? " " : piece;
  }

  // Between numbers they multiply, and elsewhere they are emphasis.
  std::string_view stars() {
    const std::string_view run = eat_while(rest_, [](char c) { return c == '*'; });
    std::string_view before = text_;
    const bool space_before = chop(before, " ");
    const bool space_after = rest_.starts_with(' ');
    const bool follows_digit = !before.empty() && is_digit(before.back());
    const bool is_operator = follows_digit && space_before == space_after && !rest_.empty() &&
                             (space_after || is_digit(rest_[0]));
    return is_operator ? run : "";
  }

  std::optional<std::string_view> tag() {
    const std::optional<Tag> tag = eat_tag(rest_);
    if (!tag) return std::nullopt;
    const auto& [name, closes, is_block] = *tag;
    if (name == "tr" || name == "table") {
      if (name == "table" || !closes) in_table_ = !closes;
      return closes ? " " : "\n";
    }
    if (name == "td" || name == "th") return closes ? "" : " | ";
    if (name == "sup" && !closes) return "^";
    return !is_block ? "" : in_table_ ? " " : "\n";
  }

  std::string_view page_;
  std::string_view rest_;
  std::string text_;
  bool in_table_ = false;
};

}  // namespace

std::string plain_text(std::string_view page) { return PlainText(page).take(); }

std::string text_of_html(std::string_view page) {
  std::string text;
  while (!page.empty()) {
    if (const std::optional<Tag> tag = eat_tag(page)) {
      const bool has_line_break = text.empty() || text.ends_with('\n') || page.starts_with('\n');
      if (tag->is_block && !has_line_break) text += '\n';
    } else if (const auto meaning = eat_entity(page)) {
      text += *meaning;
    } else if (!eat_any(page, {"<!DOCTYPE html>", "<!doctype html>"})) {
      text += page[0];
      page.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace minmoves
