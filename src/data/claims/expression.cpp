#include "data/claims/expression.hpp"

#include <fmt/format.h>

#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

constexpr std::string_view integer_types = "int long int64 Int Long ll";

bool is_sign(const Token& token) { return token.is_any("- + −"); }

// The index after `(int)`, `(long long)` or the `int` of `int(…)`, if one stands at `index`.
std::size_t after_cast(const Tokens& t, std::size_t index) {
  if (t[index].is_any(integer_types) && t[index + 1].is("(")) return index + 1;
  const bool is_cast = t[index].is("(") && t[index + 1].is_any(integer_types) &&
                       t[index].has_partner() && t[index].partner <= index + 3;
  return is_cast ? t.after(index) : index;
}

Result<Number> literal(std::string_view text) {
  std::string digits = replaced(text, "'", "");
  for (const std::string_view type : {"i32", "u32", "i64", "u64", "usize", "n"}) {
    if (digits.ends_with(type)) digits.resize(digits.size() - type.size());
  }
  digits.erase(digits.find_last_not_of("uUlL_") + 1);
  if (digits.size() > 1 && digits[0] == '0' && is_digit(digits[1])) {
    return error(excerpt(digits) + " is octal in some languages");
  }
  if (!digits.starts_with("0x") || digits.size() > 18) return parse_integer(digits);
  std::uint64_t word = 0;
  for (const char digit : folded(digits.substr(2))) {
    const std::size_t value = std::string_view("0123456789abcdef").find(digit);
    if (value == npos) return parse_integer(digits);
    word = 16 * word + value;
  }
  return to_number(word);
}

class Evaluator {
 public:
  explicit Evaluator(std::string_view text) : text_(text), t_(text, syntax::words) {}

  Result<Number> whole() {
    auto value = t_.size() > 60 ? unreadable() : shifted_sum();
    if (!value || at_ == t_.size()) return value;
    if (t_[at_].is("^")) return error("^ means XOR in source code; write 2**29 or 1 << 29");
    return is_operator(t_[at_]) ? error("only +, -, *, ** and << are read") : unreadable();
  }

 private:
  Result<Number> unreadable() const {
    return error(text_.empty() ? "it is cut off" : excerpt(text_) + " is not a number");
  }

  bool accept(std::string_view symbols) {
    const bool is_there = t_[at_].is_any(symbols);
    if (is_there) ++at_;
    return is_there;
  }

  // factor · base^exponent.
  Result<Number> scaled(const Result<Number>& factor, const Result<Number>& base,
                        const Result<Number>& exponent) const {
    for (const Result<Number>* part : {&factor, &base, &exponent}) {
      if (!*part) return *part;
      if (**part < 0) return unreadable();
    }
    const auto value = times_power(*factor, *base, *exponent);
    if (!value) return error(fmt::format("a value is too large: the limit is {}", number_limit));
    return *value;
  }

  Result<Number> atom() {
    at_ = after_cast(t_, at_);
    if (t_[at_].kind == Token::number) return literal(t_[at_++].text);
    if (!accept("(")) return unreadable();
    auto value = shifted_sum();
    return !value || accept(")") ? value : unreadable();
  }

  Result<Number> power() {
    auto value = atom();
    return value && accept("**") ? scaled(Number(1), value, power()) : value;
  }

  Result<Number> product() {
    auto value = power();
    while (value && accept("*")) value = scaled(value, power(), Number(1));
    return value;
  }

  Result<Number> shifted_sum() {
    const bool negative = accept("- −");
    if (!negative) accept("+");
    auto value = product();
    const bool is_shift = value && accept("<<");
    if (is_shift) value = scaled(value, Number(2), power());
    if (value && negative) *value = -*value;
    while (value && !is_shift && is_sign(t_[at_])) {
      const bool plus = t_[at_++].is("+");
      auto term = product();
      if (!term) return term;
      *value += plus ? *term : Number(-*term);
    }
    if (value && t_[at_].is_any("<< + - *")) {
      return error("languages disagree on << beside other operators; add parentheses");
    }
    return value;
  }

  std::string_view text_;
  Tokens t_;
  std::size_t at_ = 0;
};

// The index after one operand: a number, a name, a string or brackets, with what is attached to it.
std::size_t operand_end(const Tokens& t, std::size_t index) {
  std::size_t at = after_cast(t, is_sign(t[index]) ? index + 1 : index);
  if (t[at].kind == Token::nothing || (t[at].kind == Token::symbol && !t[at].opens())) return index;
  for (at = t.after(at); t.is_attached(at);) {
    const bool is_member = t[at].is_any(". ::") && t[at + 1].is_word() && t.is_attached(at + 1);
    // In prose, 1,000 is one number.
    const bool is_thousands = t[at].is(",") && t[at].parent == Token::no_index &&
                              t[at + 1].kind == Token::number && t.is_attached(at + 1);
    if (!is_member && !is_thousands && !t[at].is_any("( [")) break;
    at = t[at].opens() ? t.after(at) : at + 2;
  }
  return at;
}

}  // namespace

Result<Number> evaluate(std::string_view text) { return Evaluator(text).whole(); }

bool is_operator(const Token& token) { return token.is_any("+ - − * ** / % ^ & | << shl"); }

bool follows_operator(const Tokens& tokens, std::size_t index) {
  const Token& before = tokens[index - 1];
  if (before.is_any("not ! ~")) return true;
  const bool is_bullet = before.starts_line && !tokens.is_attached(index);
  const bool joins_text = before.is("+") && tokens[index - 2].kind == Token::string;
  return is_operator(before) && !before.is_any("<< |") && !is_bullet && !joins_text;
}

bool precedes_operator(const Tokens& tokens, std::size_t index) {
  const Token& next = tokens[index];
  const bool joins_text = next.is("+") && tokens[index + 1].kind == Token::string;
  return is_operator(next) && !next.is_any("<< |") && !next.starts_line && !joins_text;
}

bool starts_number(const Tokens& tokens, std::size_t index) {
  for (int skipped = 0; skipped < 4; ++skipped, ++index) {
    index = after_cast(tokens, index);
    if (!is_sign(tokens[index]) && !tokens[index].is("(")) break;
  }
  return tokens[index].kind == Token::number;
}

std::size_t expression_end(const Tokens& tokens, std::size_t index) {
  std::size_t end = operand_end(tokens, index);
  while (end > index && end < index + 100 && !tokens[end].starts_line) {
    // The lexer has no token for >> or //, which close brackets and open comments elsewhere.
    const bool is_doubled = tokens.match(end, "> >") || tokens.match(end, "/ /");
    const std::size_t operand = end + (is_doubled ? 2 : 1);
    if (!is_doubled && !is_operator(tokens[end])) break;
    // A message or a remark may follow, as in `2 << "why"` and "2 - the first example".
    const bool is_remark = tokens[end].is_any("<< - |") && !starts_number(tokens, operand) &&
                           (!tokens[end].is("-") ||
                            (tokens[operand + 1].is_word() && !tokens[operand + 1].starts_line));
    if (is_remark || operand_end(tokens, operand) == operand) break;
    end = operand_end(tokens, operand);
  }
  return end;
}

}  // namespace minmoves
