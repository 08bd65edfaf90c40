#include "query/label.hpp"

#include <array>

#include "text/strings.hpp"

namespace minmoves {
namespace {

Label label_of_folded(std::string_view name) {
  if (name == "sx" || name == "startx") return Label::sx;
  if (name == "sy" || name == "starty") return Label::sy;
  if (name == "tx" || name == "targetx") return Label::tx;
  if (name == "ty" || name == "targety") return Label::ty;
  if (name == "start") return Label::start;
  if (name == "target") return Label::target;
  if (is_one_of(name, {"moves", "minmoves", "answer", "answers", "ans", "want", "wants", "exp",
                       "claimed"})) {
    return Label::expected;
  }
  if (is_one_of(name, {"input", "inputs", "in", "args", "query"})) return Label::input;
  if (is_one_of(name, {"output", "outputs", "out", "result", "results", "res", "steps"})) {
    return Label::output;
  }
  if (!eat_any(name, {"expected", "expects", "expect"})) return Label::other;
  // Beside `expected`, an `expected_route` or the like must not count as a second claim.
  const bool names_the_answer = name.empty() || name == "value" || is_answer(label_of_folded(name));
  return names_the_answer ? Label::expected : Label::output;
}

}  // namespace

Label label_of(std::string_view name) {
  std::array<char, 40> letters;  // JSON Lines ask for each key, so this must not allocate
  if (name.size() > letters.size()) return Label::other;
  std::size_t size = 0;
  for (const char c : name) {
    if (is_letter(c) || is_digit(c)) letters[size++] = static_cast<char>(c | ' ');
  }
  return label_of_folded({letters.data(), size});
}

}  // namespace minmoves
