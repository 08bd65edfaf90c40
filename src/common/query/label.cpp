#include "common/query/label.hpp"

#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// The letters and digits of a name in lower case, one to a byte; 0 if there are more than eight.
// JSON Lines ask for the label of every key, so names are compared as words.
constexpr std::uint64_t packed(std::string_view name) {
  std::uint64_t word = 0;
  for (const char c : name) {
    if (!is_letter(c) && !is_digit(c)) continue;
    if (word >> 56 != 0) return 0;
    word = word << 8 | static_cast<unsigned char>(c | ' ');
  }
  return word;
}

// `expected_moves` is the answer, but `expected_route` and `expected_time` are not.
Label label_of_long_name(std::string_view name) {
  if (name.size() > 40 || name.find_first_of("xX") == npos) return Label::other;
  const std::string letters = folded(name);
  std::string_view rest = letters;
  if (!eat_any(rest, {"expected", "expect"})) return Label::other;
  return is_listed(rest, "value return returnvalue count minimum minimummoves") ||
                 is_answer(label_of(rest))
             ? Label::expected
             : Label::other;
}

}  // namespace

Label label_of(std::string_view name) {
  // clang-format off
  switch (packed(name)) {
    case packed("sx"): case packed("startx"):
      return Label::sx;
    case packed("sy"): case packed("starty"):
      return Label::sy;
    case packed("tx"): case packed("targetx"):
      return Label::tx;
    case packed("ty"): case packed("targety"):
      return Label::ty;
    case packed("start"): case packed("sxsy"):
      return Label::start;
    case packed("target"): case packed("txty"):
      return Label::target;
    case packed("input"): case packed("inputs"): case packed("in"): case packed("args"):
    case packed("query"): case packed("sxsytxty"):
      return Label::input;
    case packed("expected"): case packed("expect"): case packed("expects"): case packed("exp"):
    case packed("moves"): case packed("minmoves"): case packed("answer"): case packed("answers"):
    case packed("ans"): case packed("want"): case packed("wants"): case packed("claimed"):
      return Label::expected;
    case packed("output"): case packed("outputs"): case packed("out"): case packed("result"):
    case packed("results"): case packed("res"): case packed("steps"):
      return Label::output;
    case 0:
      return label_of_long_name(name);
    default:
      return Label::other;
  }
  // clang-format on
}

bool opens_a_trace(std::string_view word) {
  return is_listed(folded(word),
                   "step iteration iter loop state initial initially initialize initialise init");
}

}  // namespace minmoves
