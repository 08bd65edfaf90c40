#include "data/claims/remark.hpp"

#include "common/query/label.hpp"
#include "common/source/definitions.hpp"
#include "data/claims/expression.hpp"

namespace minmoves {
namespace {

constexpr std::size_t longest_line = 100;    // in tokens
constexpr std::size_t longest_remark = 200;  // in bytes

// What must stand before a number for it to be the answer.
enum class Cue { none, word_of_answer, word_expected };

bool announces(const Token& token, Cue cue) {
  const std::string word = folded(token.text);
  if (is_listed(word, "expected expect") || token.is_any("预期 期望")) return true;
  if (cue == Cue::word_expected) return false;
  if (is_listed(word, "output should") || token.is("输出")) return true;
  return cue == Cue::none &&
         (is_answer(label_of(word)) || is_listed(word, "return returns print prints gives"));
}

// The first number after a word that announces it. With Cue::none, the text may also open with
// it.
std::string_view value_in(std::string_view text, Cue cue) {
  const Tokens words(text.substr(0, longest_remark), syntax::words);
  std::size_t at = 0;
  for (std::size_t i = 0; i < words.size() && at == 0; ++i) {
    if (announces(words[i], cue) && (cue != Cue::none || words[i - 1].kind != Token::number))
      at = i + 1;
  }
  const bool is_announced = at > 0;
  if (!is_announced && cue != Cue::none) return "";
  while (words[at].is_any(": ： = == => -> → >") ||
         (is_announced &&
          is_listed(folded(words[at].text), "be is return print output result answer value"))) {
    ++at;
  }
  // The number may stand just outside the string that announces it.
  if (is_announced && words[at].is_any("\" '") && words[at + 1].is_any(", + <<")) at += 2;
  if (!is_truth(words[at]) && (!starts_number(words, at) || words[at].is("("))) return "";
  const std::size_t end = expression_end(words, at);
  // "3 ms" and "1. The first case" are remarks.
  const Token& next = words[end];
  const bool has_unit = next.is_any("ms s us ns µs sec secs second seconds MB KB %") ||
                        words[end - 1].text.ends_with('s');
  const bool is_alone = next.kind == Token::nothing ||
                        next.is_any("move moves step steps ( , ; - because since as") ||
                        !is_ascii(next.text[0]) || (next.is(".") && end + 1 == words.size());
  return !has_unit && (is_announced || is_alone) ? words.text_of({at, end}) : "";
}

// The tokens of the lines on which the subject stands.
Range lines_of(const Tokens& t, Range subject) {
  Range lines = subject;
  while (!t[lines.begin].starts_line && lines.begin + longest_line > subject.begin) --lines.begin;
  while (!t[lines.end].starts_line && lines.end < subject.end + longest_line) ++lines.end;
  return lines;
}

const Token* comment_on(const Tokens& t, std::size_t line) {
  const auto is_above = [&](const Token& comment) { return comment.line < line; };
  const auto comment = std::partition_point(t.comments().begin(), t.comments().end(), is_above);
  return comment != t.comments().end() && comment->line == line ? &*comment : nullptr;
}

// Another comment may stand earlier on the line, as in `minMoves(/* sx */ 1, …)`.
const Token* comment_after(const Tokens& t, const Token& token) {
  const auto is_before = [&](const Token& comment) { return comment.text.data() < token.end(); };
  const auto comment = std::partition_point(t.comments().begin(), t.comments().end(), is_before);
  return comment != t.comments().end() ? &*comment : nullptr;
}

// For a comment that has its line to itself. The "Output:" of an example is not the call's.
std::string_view value_on_own_line(const Tokens& t, std::size_t line) {
  const Token* const comment = comment_on(t, line);
  if (comment == nullptr || !comment->starts_line) return "";
  for (const Token* part : {comment, comment_on(t, line - 1)}) {
    if (part != nullptr && contains_any(folded(part->text), {"input", "sx", "minmoves"})) return "";
  }
  return value_in(comment->contents(), Cue::word_of_answer);
}

// Some people write the answer above a call, and others below it.
Result<std::string_view> value_above_or_below(const Tokens& t, Range lines) {
  const std::size_t line_above = t[lines.begin].line - 1;
  const std::size_t line_below = t[lines.end - 1].line + 1;
  const std::string_view above = value_on_own_line(t, line_above);
  const std::string_view below = value_on_own_line(t, line_below);
  const Token& before = t[lines.begin - 1];
  const Token& after = t[lines.end];
  const bool follows_statement =
      lines.begin > 0 && before.line + 1 == line_above && !before.is_any("{ :");
  const bool precedes_statement = after.line == line_below + 1 && !after.closes();
  if (!above.empty() && !follows_statement) return above;
  if (!below.empty() && !precedes_statement) return below;
  if (above.empty() && below.empty()) return "";
  return error(
      "an answer stands on a line of its own, and may belong to the code above it or below it");
}

}  // namespace

Result<std::string_view> expected_in_remark(const Tokens& t, Range subject) {
  if (follows_operator(t, subject.begin) || precedes_operator(t, subject.end)) return "";
  const Range lines = lines_of(t, subject);
  if (t[lines.begin].is(">>>")) {
    const bool has_result = t[lines.end].line == t[lines.end - 1].line + 1 &&
                            (starts_number(t, lines.end) || is_truth(t[lines.end]));
    return has_result ? t.text_of({lines.end, expression_end(t, lines.end)}) : "";
  }
  // With two calls on a line, nothing says which one is meant.
  if (std::count_if(t.begin() + lines.begin, t.begin() + lines.end, is_solver_name) > 1) return "";

  const Token* const comment = comment_after(t, t[subject.end - 1]);
  const bool has_comment = comment != nullptr && comment->line == t[lines.end - 1].line;
  std::string_view value = has_comment ? value_in(comment->contents(), Cue::none) : "";
  if (value.empty()) value = value_in(t.text_of(lines), Cue::word_expected);
  return value.empty() ? value_above_or_below(t, lines) : value;
}

}  // namespace minmoves
