// The scale of a picture, the same on both axes.
#pragma once

#include "explain/trace.hpp"

namespace minmoves {

// Grid lines stand at equal distances. In a small picture they are all the integers, so the scale
// is linear. In a large one they are the coordinates that the walk visits, so that no step is too
// short to see, however fast or slowly the numbers grow.
class Scale {
 public:
  // Just large enough for the walk.
  static Scale fitting(const Trace& trace);

  // For clicking around: the same for all small queries, and with lines through other points that
  // the start reaches in a large one.
  static Scale explorable(const Trace& trace);

  const std::vector<Number>& lines() const { return lines_; }
  bool linear() const { return lines_.back() == static_cast<int>(lines_.size() - 1); }

  // Where half of `twice` lies, counted in grid lines. Halves make the wedges' edges exact.
  double place_of_half(const Number& twice) const;
  double place(const Number& value) const { return place_of_half(2 * value); }

 private:
  static Scale up_to(std::uint64_t top);
  static Scale through(std::vector<Number> values);

  std::vector<Number> lines_;
};

}  // namespace minmoves
