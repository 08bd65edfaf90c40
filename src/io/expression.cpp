#include "io/expression.hpp"

#include "query/query.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

class Evaluator {
 public:
  explicit Evaluator(std::string_view& text) : text_(text) {}

  std::optional<Result<Number>> whole() {
    const std::string_view start = text_;
    const auto value = sum(0);
    if (!value && !refusal_) return text_ = start, std::nullopt;
    for (const std::string_view other : {"^", "/", "%", ">>", "&", "|"}) {
      if (!refusal_ && eat_operator(other)) {
        refusal_ = other == "^" ? "^ means XOR in source code; write 2**29 or 1 << 29"
                                : "only +, -, *, ** and << are read";
      }
    }
    if (refusal_) return Refusal{*refusal_};
    return *value;
  }

 private:
  // An operator counts only before an operand, so that prose and `*/` may follow a value.
  bool eat_operator(std::string_view symbol) {
    std::string_view rest = text_;
    eat_while(rest, is_gap);
    if (!eat(rest, symbol)) return false;
    eat_while(rest, is_gap);
    if (rest.empty() || !(is_digit(rest[0]) || rest[0] == '(')) return false;
    text_ = rest;
    return true;
  }

  std::optional<Number> refuse(std::string cause) {
    if (!refusal_) refusal_ = std::move(cause);
    return std::nullopt;
  }

  std::optional<Number> scaled(const std::optional<Number>& factor,
                               const std::optional<Number>& base,
                               const std::optional<Number>& exponent) {
    if (!factor || !base || !exponent || *factor < 0 || *base < 0 || *exponent < 0) {
      return refuse("the expression cannot be read");
    }
    const auto value = times_power(*factor, *base, *exponent);
    return value ? value
                 : refuse("a value is too large: the limit is " + std::string(number_limit));
  }

  std::optional<Number> literal() {
    std::string digits;
    do {
      if (text_.starts_with('.')) digits += '.';
      if (!digits.empty()) text_.remove_prefix(1);
      digits += eat_while(text_, is_word);
    } while (text_.size() > 1 && is_digit(text_[1]) && (text_[0] == '.' || text_[0] == '\''));
    for (const std::string_view type : {"i32", "u32", "i64", "u64", "usize", "n"}) {
      if (digits.ends_with(type)) digits.resize(digits.size() - type.size());
    }
    digits.erase(digits.find_last_not_of("uUlL_") + 1);
    if (Number hex; digits.starts_with("0x") && digits.size() < 40 && hex.set_str(digits, 0) == 0) {
      return hex;
    }
    if (digits.size() > 1 && digits[0] == '0' && is_digit(digits[1])) {
      return refuse(excerpt(digits) + " is octal in some languages");
    }
    auto number = parse_number(digits);
    return number ? std::optional(*number) : refuse(number.cause());
  }

  std::optional<Number> atom(int depth) {
    if (!text_.empty() && is_digit(text_[0])) return literal();
    if (depth > 4 || !eat(text_, "(")) return std::nullopt;
    auto value = sum(depth + 1);
    return eat(text_, ")") ? value : std::nullopt;
  }

  std::optional<Number> power(int depth) {
    auto value = atom(depth);
    return value && eat_operator("**") ? scaled(1, value, atom(depth)) : value;
  }

  std::optional<Number> product(int depth) {
    auto value = power(depth);
    while (value && eat_operator("*")) value = scaled(value, power(depth), 1);
    return value;
  }

  std::optional<Number> sum(int depth) {
    const bool negative = eat(text_, "-") || eat(text_, "−");
    if (!negative) eat(text_, "+");
    auto value = product(depth);
    if (!value) return std::nullopt;
    const bool shift = eat_operator("<<");
    if (shift) value = scaled(value, 2, atom(depth));
    if (value && negative) value = -*value;
    for (bool plus = false; value && ((plus = eat_operator("+")) || eat_operator("-"));) {
      const auto term = product(depth);
      if (!term) return refuse("the expression cannot be read");
      *value += plus ? *term : Number(-*term);
      if (shift || eat_operator("<<")) {
        return refuse("languages disagree on << beside + or -; add parentheses");
      }
    }
    return value;
  }

  std::string_view& text_;
  std::optional<std::string> refusal_;
};

}  // namespace

std::optional<Result<Number>> eat_expression(std::string_view& text) {
  return Evaluator(text).whole();
}

std::optional<Result<Number>> eat_claim(std::string_view& text) {
  for (int matchers = 0; matchers < 4; ++matchers) {
    eat_while(text, is_space);
    if (auto value = eat_expression(text)) return value;
    std::string_view rest = text;
    const std::string_view name =
        eat_while(rest, [](char c) { return is_word(c) || c == '.' || c == ':'; });
    const std::string last = folded(name.substr(name.find_last_of(".:") + 1));
    if (is_one_of(last, {"true", "false"})) return parse_claim(name);
    eat_while(rest, is_gap);
    const bool matcher = is_one_of(last, {"equalto", "is", "eq", "equal", "equals", "some", "ok",
                                          "valueof", "int", "optional"}) &&
                         eat(rest, "(");
    if (!matcher && !(role_of(name) == Role::answer && eat(rest, "="))) break;
    text = rest;
  }
  return std::nullopt;
}

}  // namespace minmoves
