#include "data/claims/column_names.hpp"

#include "common/query/case_values.hpp"
#include "data/claims/forms.hpp"
#include "data/claims/statement.hpp"

namespace minmoves {
namespace {

constexpr std::size_t longest_list = 80;  // in tokens
constexpr std::size_t most_lists = 200;
constexpr std::size_t place_of_answer = 4;

// The `start` of `test.start[0]`.
std::string_view last_name_in(const Tokens& t, Range code) {
  std::string_view name;
  for (std::size_t at = code.begin; at < code.end; at = t.after(at)) {
    if (t[at].is_word() && !t[at + 1].is("(")) name = t[at].text;
  }
  return name;
}

}  // namespace

ColumnNames::ColumnNames(const Tokens& tokens, const Calls& calls) : t_(tokens), calls_(calls) {
  for (const std::size_t open : calls.indirect) note_call(open);
  auto extent = calls.extents.begin();
  for (std::size_t at = 0; at < t_.size(); ++at) {
    while (extent != calls.extents.end() && extent->end <= at) ++extent;
    if (extent != calls.extents.end() && extent->contains(at)) continue;
    const Token& token = t_[at];
    if (token.kind == Token::string) add_from_text({at, at + 1}, token.contents());
    if (token.opens() && token.has_partner()) add_from_brackets(at);
    if (token.is_any("in = :=") && t_[t_[at - 2].is("*") ? at - 3 : at - 2].is(","))
      add_from_code({t_.statement(at).begin, at}, "");
    if (token.is("class") && t_[t_.statement(at).end - 1].is(":")) {
      Range fields{t_.statement(at).end, t_.statement(at).end};
      while (t_[fields.end + 1].is(":")) fields.end = t_.statement(fields.end).end;
      add_from_code(fields, t_[at + 1].text);
    }
  }
  for (const Token& comment : t_.comments()) {
    const auto next = std::partition_point(
        t_.begin(), t_.end(), [&](const Token& token) { return token.line < comment.line; });
    const auto at = static_cast<std::size_t>(next - t_.begin());
    const std::string_view text = comment.contents();
    add_from_text({at, at}, text.substr(text.rfind(':') + 1));
  }
  std::stable_sort(lists_.begin(), lists_.end(),
                   [](const List& a, const List& b) { return a.tokens.begin < b.tokens.begin; });
}

// A call tells what its variables are, or which subscripts hold the query.
void ColumnNames::note_call(std::size_t open) {
  const std::vector<Range> arguments = t_.items(open);
  for (std::size_t i = 0; i < arguments.size(); ++i)
    places_.emplace(last_name_in(t_, arguments[i]), i);
  if (const auto answer = expected_value(t_, with_receiver(t_, {open - 1, t_.after(open)})))
    places_.emplace(last_name_in(t_, *answer), place_of_answer);
  const bool skips_first_value =
      contains_any(t_.text_of({open, t_.after(open)}), {"[1:", ".slice(1"});
  if (skips_first_value) add({open - 1, open}, {Label::other}, "", true);
  if (arguments.size() != 4) return;
  std::vector<Label> by_subscript(5, Label::other);
  for (std::size_t i = 0; i < 4; ++i) {
    const Token& last = t_[arguments[i].end - 1];
    const Token& subscript = t_[arguments[i].end - 2];
    if (last.is_word() && !is_known(label_of(last.text)))
      aliases_[last.text] = static_cast<Label>(i);
    if (last.is("]") && subscript.is_any("0 1 2 3 4"))
      by_subscript[subscript.text[0] - '0'] = static_cast<Label>(i);
  }
  add({open - 1, open}, by_subscript, "", false);
}

Label ColumnNames::label_of_name(std::string_view name) const {
  const auto alias = aliases_.find(name);
  return alias != aliases_.end() ? alias->second : label_of(name);
}

// Whether the names stand in another order than the one in which the code uses them.
bool ColumnNames::is_out_of_order(const Tokens& words, Range list) const {
  std::vector<std::size_t> places;
  for (std::size_t at = list.begin; at < list.end; ++at) {
    const auto place = places_.find(words[at].text);
    if (place != places_.end()) places.push_back(place->second);
    if (place == places_.end() && words[at].is_word() && is_answer(label_of(words[at].text)))
      places.push_back(place_of_answer);
  }
  return !std::is_sorted(places.begin(), places.end());
}

// Names that are out of order are kept even if they name no case, so that their table is refused.
void ColumnNames::add(Range tokens, const std::vector<Label>& labels, std::string_view owner,
                      bool is_out_of_order) {
  const bool has_answer = std::any_of(labels.begin(), labels.end(), is_answer);
  const bool names_a_case = std::count_if(labels.begin(), labels.end(), is_coordinate) >= 3 ||
                            (!missing_coordinate(labels) && has_answer);
  if ((names_a_case || is_out_of_order) && lists_.size() < most_lists)
    lists_.push_back({tokens, labels, owner});
}

// "expected, sx, sy, tx, ty", with nothing else.
void ColumnNames::add_from_text(Range tokens, std::string_view text) {
  if (text.size() > 200) return;
  const Tokens words(text, syntax::words);
  std::vector<Label> labels;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!words[at].is_word() && !words[at].is_any(", ( ) [ ] { } -> =>")) return;
    if (!words[at].is_word()) continue;
    labels.push_back(label_of_name(words[at].text));
    const bool is_sentence =
        words[at - 1].is_word() && labels.back() == Label::other && words.has(",");
    if (is_sentence) labels.pop_back();
  }
  const bool is_format =
      t_[tokens.begin].kind == Token::string && tokens.size() > 0 && words.has("{");
  if (std::count(labels.begin(), labels.end(), Label::other) <= 2 && !is_format) {
    // As in Case = namedtuple("Case", "…").
    const std::size_t statement = t_.statement(t_[tokens.begin].parent).begin;
    add(tokens, labels, tokens.size() > 0 && t_[statement + 1].is("=") ? t_[statement].text : "",
        words.has(",") && is_out_of_order(words, {0, words.size()}));
  }
}

// Names with their types, between commas, semicolons or line breaks.
void ColumnNames::add_from_code(Range tokens, std::string_view owner) {
  if (tokens.size() > longest_list) return;
  std::vector<Label> labels;
  bool starts_item = true;
  for (std::size_t at = tokens.begin; at < tokens.end; ++at) {
    const Token& token = t_[at];
    const bool is_array_size = t_[at + 1].is("]") && t_[at + 2].is_word();  // Go's [2]int
    const bool is_value = (token.kind == Token::number && !is_array_size) ||
                          (token.is(".") && !t_[at - 1].is("testing"));
    if (is_value) return;
    starts_item = starts_item || token.starts_line || token.is_any(", ;");
    if ((!token.is_word() && token.kind != Token::string) ||
        token.is_any("self for const let in of"))
      continue;
    if (std::exchange(starts_item, false)) labels.push_back(Label::other);
    if (labels.back() == Label::other)
      labels.back() = label_of_name(token.is_word() ? token.text : token.contents());
  }
  add(tokens, labels, owner, is_out_of_order(t_, tokens));
}

void ColumnNames::add_from_brackets(std::size_t open) {
  const std::size_t next = t_.after(open);
  std::size_t name = open - 1;
  if (t_[name].is("function")) --name;
  if (t_[name].is_any("struct =")) --name;
  const bool is_type =
      t_[open - 1].is("struct") || t_[open - 2].is_any("struct class record interface");
  const bool is_declared = t_[open - 2].is_any("def fun func fn void") ||
                           t_[next].is_any("{ => -> : in of = |") || t_.match(next, "[ ]");
  const bool is_header_row = t_[open + 1].kind == Token::string && t_[open + 2].is(",");
  const bool is_condition = t_[open - 1].is_any("if while for");
  if ((is_type || is_declared || is_header_row) && !is_condition) {
    add_from_code({open + 1, next - 1}, t_[name].is_word() ? t_[name].text : "");
  }
}

bool ColumnNames::declares(std::string_view name) const {
  return std::any_of(lists_.begin(), lists_.end(), [&](const List& list) {
    return list.owner == name && list.labels.size() > 4;
  });
}

bool ColumnNames::head_has(Range head, std::string_view word) const {
  const std::size_t end = std::min(head.end, head.begin + 2 * longest_list);
  return std::any_of(t_.begin() + head.begin, t_.begin() + end,
                     [&](const Token& token) { return token.is_word() && token.is(word); });
}

std::vector<Label> ColumnNames::of_table(Range head) const {
  const auto own = std::find_if(lists_.begin(), lists_.end(), [&](const List& list) {
    return (head.begin <= list.tokens.begin && list.tokens.begin <= head.end) ||
           (head_has(head, list.owner) && !is_listed(list.owner, "for auto const let"));
  });
  return own != lists_.end() ? own->labels : std::vector<Label>();
}

std::vector<Label> ColumnNames::where_used(Range head, std::size_t end) const {
  const auto takes_its_rows = [&](const List& list) {
    const std::size_t source = t_[list.tokens.end].closes() ? list.tokens.end + 1 : list.tokens.end;
    return list.tokens.begin >= end && t_[source].is_any("in of : ,") &&
           head_has(head, t_[source + 1].text);
  };
  // The last list before a call on variables names those variables.
  const auto serves_a_call = [&](const List& list) {
    const auto call =
        std::lower_bound(calls_.indirect.begin(), calls_.indirect.end(), list.tokens.end);
    return call != calls_.indirect.end() &&
           (&list == &lists_.back() || (&list + 1)->tokens.begin + 1 >= *call);
  };
  const auto serves_next_call = [&](const List& list) {
    return list.tokens.begin >= end && serves_a_call(list);
  };

  auto list = std::find_if(lists_.begin(), lists_.end(), takes_its_rows);
  if (list == lists_.end()) list = std::find_if(lists_.begin(), lists_.end(), serves_next_call);
  if (list != lists_.end()) return list->labels;
  const bool is_called_above = !calls_.indirect.empty() && calls_.indirect.front() < head.begin;
  const auto earlier =
      is_called_above ? std::find_if(lists_.rbegin(), lists_.rend(), serves_a_call) : lists_.rend();
  return earlier != lists_.rend() ? earlier->labels : std::vector<Label>();
}

}  // namespace minmoves
