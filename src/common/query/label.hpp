// The names that people give to the values of a test case.
#pragma once

#include <cstdint>
#include <string_view>

namespace minmoves {

enum class Label : std::uint8_t {
  sx,
  sy,
  tx,
  ty,
  expected,  // the answer that is claimed
  output,    // what a program gave; it is the claim only where nothing is `expected`
  start,     // sx and sy
  target,    // tx and ty
  input,     // all four
  other,     // a name that means none of these
  none,
};

// Letter case and punctuation do not matter.
Label label_of(std::string_view name);

// Whether a line or a table that starts with this word follows a walk, whose `moves` is a counter.
bool opens_a_trace(std::string_view word);

constexpr bool is_coordinate(Label label) {
  return label == Label::sx || label == Label::sy || label == Label::tx || label == Label::ty;
}
constexpr bool is_answer(Label label) { return label == Label::expected || label == Label::output; }
constexpr bool holds_several(Label label) {
  return label == Label::start || label == Label::target || label == Label::input;
}
constexpr bool names_query(Label label) { return is_coordinate(label) || holds_several(label); }
constexpr bool is_known(Label label) { return names_query(label) || is_answer(label); }

}  // namespace minmoves
