#include "source/remark.hpp"

#include "query/label.hpp"
#include "source/expression.hpp"

namespace minmoves {

std::string_view expected_in_comment(const Tokens& t, Range call) {
  std::size_t first = call.begin;
  while (!t[first].starts_line && first + 100 > call.begin) --first;
  std::size_t last = call.end - 1;
  while (!t[last + 1].starts_line && last < call.end + 100) ++last;
  const bool is_whole_result = !follows_operator(t, call.begin) && !precedes_operator(t, call.end);
  if (!is_whole_result) return "";
  if (t[first].is(">>>")) {
    const bool has_result = t[last + 1].line == t[last].line + 1 &&
                            (starts_number(t, last + 1) || is_truth(t[last + 1]));
    return has_result ? t.text_of({last + 1, expression_end(t, last + 1)}) : "";
  }

  const auto comment = std::partition_point(
      t.comments().begin(), t.comments().end(),
      [&](const Token& token) { return token.text.data() < t[call.end - 1].end(); });
  if (comment == t.comments().end() || comment->line != t[last].line) return "";
  const Tokens words(comment->contents().substr(0, 200), syntax::words);
  // The number that counts is the first after a word that announces it, or else opens the comment.
  std::size_t at = 0;
  for (std::size_t i = 0; i < words.size() && at == 0; ++i) {
    const std::string word = folded(words[i].text);
    const bool announces = is_answer(label_of(word)) ||
                           is_listed(word, "should return returns print prints gives") ||
                           words[i].is_any("输出 预期 期望");
    if (announces && words[i - 1].kind != Token::number) at = i + 1;
  }
  const bool is_announced = at > 0;
  while (words[at].is_any(": ： = == => -> → >") ||
         (is_announced &&
          is_listed(folded(words[at].text), "be is return print output result answer value"))) {
    ++at;
  }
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

}  // namespace minmoves
