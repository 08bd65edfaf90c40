#include "data/claims/examples.hpp"

#include "common/query/case_values.hpp"
#include "data/claims/expression.hpp"

namespace minmoves {
namespace {

// How far below its input the output of an example may stand.
constexpr std::size_t max_lines_between = 40;

// Blanks quotes, and what leads a line of a comment, a quotation or a list.
std::string undecorated(std::string_view plain) {
  std::string text(plain);
  bool in_lead = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool is_bullet = c == '-' && (at + 1 == text.size() || !is_digit(text[at + 1]));
    const bool is_quote = c == '"' || c == '\'' || c == '$';
    in_lead = c == '\n' ||
              (in_lead && (is_space(c) || is_bullet || is_quote || contains("#/>", {&c, 1})));
    if ((in_lead && c != '\n') || is_quote) text[at] = ' ';
  }
  return text;
}

// `name:` or `name =`, or a heading alone on its line.
struct Key {
  Label label;
  std::size_t value;  // the token after it
  bool is_heading;    // Input, Output or Expected, with no `=`
};

struct Example {
  CaseValues case_values{parse_integer};
  Range tokens;
  bool has_input_heading = false;
  bool is_capitalised = false;
  bool has_foreign_names = false;  // such as `nums =`
  bool has_answer = false;
  bool has_literal_answer = false;
  bool is_interrupted = false;  // other text has come since its last value
  std::size_t numbers = 0;      // in its query
};

class ExampleFinder {
 public:
  ExampleFinder(std::string_view plain, bool is_data, Purpose purpose)
      : plain_(plain),
        text_(undecorated(plain)),
        t_(text_, syntax::words),
        is_data_(is_data),
        purpose_(purpose) {}

  FoundClaims take() {
    for (std::size_t at = 0; at < t_.size();) {
      if (is_data_ && starts_record(at)) finish();
      const auto key = key_at(at);
      at = key && is_known(key->label) && counts(at, *key) ? read_pair(at, *key)
                                                           : pass_over(at, key);
    }
    finish();
    return std::move(found_);
  }

 private:
  std::size_t offset(const char* at) const { return static_cast<std::size_t>(at - text_.data()); }

  std::optional<Key> key_at(std::size_t at) const {
    if (!t_[at].is_word()) return std::nullopt;
    std::size_t next = at + 1;
    if (t_[next].kind == Token::number && !t_[next].starts_line) ++next;  // "Output 2:"
    const bool has_colon = t_[next].is_any(": ：");
    if (!has_colon && !t_[next].starts_line && !t_[at + 1].is("=")) return std::nullopt;

    const std::string name = t_[at].is("输入")   ? "input"
                             : t_[at].is("输出") ? "output"
                                                 : folded(t_[at].text);
    const std::string before = t_[at].starts_line ? "" : folded(t_[at - 1].text);
    Label label = t_[at].is("预期结果") ? Label::expected : label_of(name);
    if (is_answer(label) && is_listed(before, "expected correct")) label = Label::expected;
    if (t_[at + 1].is("=")) return Key{label, at + 2, false};
    const bool is_heading = is_listed(name, "input output expected answer") ||
                            before == "expected" || t_[at].is("预期结果");
    if (has_colon) return Key{label, next + 1, is_heading};
    const bool stands_alone =
        t_[at].starts_line || is_listed(before, "sample expected example executed");
    return is_heading && stands_alone ? std::optional(Key{label, next, true}) : std::nullopt;
  }

  // In YAML or TOML: a "- key:", a "[[table]]", or a key that has nothing but other keys below it.
  bool starts_record(std::size_t at) const {
    if (!t_[at].starts_line) return false;
    const std::size_t begin = offset(t_[at].text.data());
    const bool has_dash = plain_.substr(0, begin).ends_with("- ");
    const auto key = key_at(at);
    const bool opens_mapping = key && key->label == Label::other && t_[key->value].starts_line &&
                               example_.case_values.has_whole_query() &&
                               t_[at].indentation < t_[example_.tokens.begin].indentation;
    return (has_dash && key) || opens_mapping || t_.match(at, "[ [");
  }

  // Words such as `moves` and `result` are common in explanations and in code, where they name
  // other things.
  bool counts(std::size_t at, const Key& key) const {
    if (!is_answer(key.label) || key.is_heading || is_data_) return true;
    const bool has_plain_value = !t_[key.value].starts_line &&
                                 (starts_number(t_, key.value) || is_truth(t_[key.value])) &&
                                 !t_[key.value].is("(");
    const bool is_clear_name = folded(t_[at].text).starts_with("expect") || t_[at].is("want");
    const bool is_assignment = t_[at + 1].is("=") && (t_[at].starts_line || t_[at - 1].is_word() ||
                                                      t_[t_[at].parent].is("("));
    const bool is_counter = opens_a_trace(t_[t_.statement(at).begin].text);
    return has_plain_value && (is_clear_name || (!is_assignment && !is_counter));
  }

  // Whether the pair belongs to another example than the one that is being read.
  bool starts_next_example(std::size_t at, const Key& key) const {
    const Example& e = example_;
    if (e.is_interrupted && !(is_answer(key.label) && key.is_heading)) return true;
    if (key.label == Label::input) {
      return e.has_input_heading || e.numbers > 0 || (!is_data_ && !t_[at].is("input"));
    }
    if (!is_answer(key.label)) return e.case_values.has(key.label);
    if (is_data_) return e.case_values.has(key.label) && seen_key(at);
    const bool corrects_output =
        key.label == Label::expected && key.is_heading && !e.case_values.has(Label::expected);
    return e.has_answer && !corrects_output &&
           !(key.label == Label::output && key.is_heading && !e.case_values.has(Label::output));
  }

  // Whether this very key is in the example already. Another name for the same role is a rival.
  bool seen_key(std::size_t at) const {
    for (std::size_t i = example_.tokens.begin; i < example_.tokens.end; ++i) {
      if (t_[i].is(t_[at].text)) return true;
    }
    return false;
  }

  // Each of these returns the token at which to go on.
  std::size_t read_pair(std::size_t at, const Key& key) {
    if (starts_next_example(at, key)) finish();
    Example& e = example_;
    if (e.tokens.size() == 0) e.tokens.begin = at;
    e.is_interrupted = false;
    if (key.label == Label::input && key.is_heading) {
      e.has_input_heading = true;
      e.is_capitalised = !t_[at].is("input");
    }
    e.tokens.end = holds_several(key.label) ? read_numbers(key) : read_value(key);
    return e.tokens.end;
  }

  std::size_t read_numbers(const Key& key) {
    Range range{key.value, key.value};
    std::size_t numbers = 0;
    for (; t_[range.end].kind != Token::nothing; ++range.end) {
      const Token& token = t_[range.end];
      if ((token.is_word() && !token.is("to")) ||
          (is_data_ && numbers > 0 && starts_record(range.end)))
        break;
      if (token.kind == Token::number) ++numbers;
    }
    // Start and target may give their x and y by name.
    if (numbers == 0 && key.label != Label::input) outer_ = key.label;
    std::string_view text = t_.text_of(range);
    chop_while(text, [](char c) { return !is_digit(c) && c != ']'; });
    if (numbers > 0) example_.case_values.add_text(key.label, text);
    example_.numbers += numbers;
    return range.end;
  }

  std::size_t read_value(const Key& key) {
    const std::size_t begin = key.value;
    const auto next_key = key_at(begin);
    const bool is_empty =
        t_[begin].kind == Token::nothing || (next_key && is_known(next_key->label));
    const bool is_number = !is_empty && starts_number(t_, begin);
    std::size_t end = is_empty ? begin : is_number ? expression_end(t_, begin) : begin + 1;
    // "2 (up, then right)" claims 2. But "2 or 3" and "Error: timed out" stay whole, and are
    // refused.
    const bool goes_on = !is_number || t_[end].kind == Token::number || t_[end].is("or");
    while (!is_empty && goes_on && !t_[end].starts_line && !t_[end].is_any(", ; } ，") &&
           !is_truth(t_[begin]))
      ++end;
    example_.case_values.add(key.label, t_.text_of({begin, end}));
    if (is_answer(key.label)) {
      example_.has_answer = true;
      example_.has_literal_answer = example_.has_literal_answer || is_number || is_truth(t_[begin]);
    } else if (is_number) {
      ++example_.numbers;
    }
    // An arrow after the last coordinate leads to the answer.
    const bool has_arrow = t_[end].is_any("-> => →") && example_.numbers == 4 &&
                           !example_.has_answer && starts_number(t_, end + 1) &&
                           !t_[end + 1].is("(");
    if (has_arrow) return read_value({Label::expected, end + 1, false});
    return end;
  }

  std::size_t pass_over(std::size_t at, const std::optional<Key>& key) {
    Example& e = example_;
    if (e.tokens.size() == 0 || t_[at].kind == Token::symbol) return at + 1;
    if (const Label axis = label_within(outer_, t_[at].text); key && is_coordinate(axis)) {
      return e.tokens.end = read_value({axis, key->value, false});
    }
    if (is_data_) return at + 1;
    if (t_.match(at, "Use Testcase")) return at + 2;  // a button of LeetCode's screens
    const bool is_remark = t_[at].line == t_[e.tokens.end - 1].line && e.has_answer;
    const bool ends_example = t_[at].is_any("Explanation Example 解释 示例") ||
                              t_[at].line > t_[e.tokens.end - 1].line + max_lines_between;
    const bool awaits_output = e.has_input_heading && !e.has_answer;
    if (awaits_output && key && e.numbers == 0) e.has_foreign_names = true;
    if (ends_example || !(awaits_output || is_remark)) {
      finish();
    } else if (awaits_output) {
      e.is_interrupted = true;
    }
    // What a solution printed is no part of the failure screen around it.
    if (t_[at].is("Stdout")) {
      while (at + 1 < t_.size() && !(t_[at + 1].is("Output") && t_[at + 1].starts_line)) ++at;
    }
    return at + 1;
  }

  std::optional<Result<Entry>> entry_of(const Example& e) const {
    const bool wants_answer = purpose_ == Purpose::claims && !e.has_answer;
    if (!e.has_input_heading) {
      const bool is_case =
          e.numbers >= 3 && (e.has_literal_answer || is_data_ || purpose_ == Purpose::queries);
      return is_case ? std::optional(e.case_values.read(purpose_, 0)) : std::nullopt;
    }
    if (e.has_foreign_names && e.numbers == 0) {
      if (!e.has_answer) return std::nullopt;
      return error("the input of this example is not sx, sy, tx and ty", 0, Error::other_problem);
    }
    // "Input: four integers" and "Output: the answer" describe the format.
    if (e.numbers == 0 && !(e.has_literal_answer && e.is_capitalised)) return std::nullopt;
    if (wants_answer && !e.is_capitalised && !e.case_values.has_whole_query()) return std::nullopt;
    auto entry = e.case_values.read(purpose_, 0);
    if (entry) entry->lacks_output = wants_answer && !is_data_;
    const bool has_names = e.case_values.has(Label::sx) && e.numbers >= 3;
    if (!entry && entry.error().kind == Error::unreadable && !has_names)
      entry.error().kind = Error::other_shape;
    return entry;
  }

  void finish() {
    const Example e = std::exchange(example_, Example());
    outer_ = Label::none;
    if (auto entry = e.tokens.size() > 0 ? entry_of(e) : std::nullopt) {
      const std::string_view text = t_.text_of(e.tokens);
      found_.push_back({plain_.substr(offset(text.data()), text.size()), std::move(*entry)});
    }
  }

  std::string_view plain_;
  std::string text_;
  Tokens t_;
  bool is_data_;
  Purpose purpose_;
  Example example_;
  Label outer_ = Label::none;
  FoundClaims found_;
};

}  // namespace

FoundClaims find_examples(std::string_view plain, bool is_data, Purpose purpose) {
  return ExampleFinder(plain, is_data, purpose).take();
}

}  // namespace minmoves
