#include "source/markup.hpp"

#include <optional>

#include "text/strings.hpp"

namespace minmoves {
namespace {

constexpr std::string_view block_tags =
    "p br div li ul ol pre table tr h1 h2 h3 h4 h5 h6 blockquote";
constexpr std::string_view inline_tags =
    "a b i u s em strong span code tt var kbd samp font sup sub td th thead tbody mark small";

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
    if (const auto piece = c == '<' ? tag() : c == '&' ? entity() : std::nullopt) return *piece;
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
    std::string_view inside = rest_.substr(1, 300);
    const bool closes = eat(inside, "/");
    const std::string name = folded(eat_while(inside, is_word));
    const std::size_t end = inside.find_first_of("<>");
    const bool is_block = is_listed(name, block_tags);
    const bool is_well_formed =
        end != npos && inside[end] == '>' &&
        (trimmed(inside.substr(0, end)).size() <= 1 || contains(inside.substr(0, end), "=\""));
    if (!is_well_formed || (!is_block && !is_listed(name, inline_tags))) return std::nullopt;
    rest_.remove_prefix(static_cast<std::size_t>(inside.data() - rest_.data()) + end + 1);
    if (name == "tr" || name == "table") {
      if (name == "table" || !closes) in_table_ = !closes;
      return closes ? " " : "\n";
    }
    if (name == "td" || name == "th") return closes ? "" : " | ";
    if (name == "sup" && !closes) return "^";
    return !is_block ? "" : in_table_ ? " " : "\n";
  }

  std::optional<std::string_view> entity() {
    using Pair = std::pair<std::string_view, std::string_view>;
    for (const auto& [name, meaning] : {Pair{"&nbsp;", " "},
                                        {"&#160;", " "},
                                        {"&minus;", "-"},
                                        {"&#45;", "-"},
                                        {"&#8722;", "-"},
                                        {"&lt;", "<"},
                                        {"&gt;", ">"},
                                        {"&amp;", "&"},
                                        {"&quot;", "\""},
                                        {"&#39;", "'"},
                                        {"&#61;", "="},
                                        {"&rarr;", "->"}}) {
      if (eat(rest_, name)) return meaning;
    }
    return std::nullopt;
  }

  std::string_view page_;
  std::string_view rest_;
  std::string text_;
  bool in_table_ = false;
};

}  // namespace

std::string plain_text(std::string_view page) { return PlainText(page).take(); }

}  // namespace minmoves
