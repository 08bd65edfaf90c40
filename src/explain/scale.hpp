// The scale of a picture, the same on both axes.
#pragma once

#include "explain/trace.hpp"

namespace minmoves {

// Grid lines stand at equal distances. In a small picture they are all the integers, so the scale
// is linear. In a large one they are the coordinates that the walk visits, so that no step is too
// short to see, however fast or slowly the numbers grow.
class Scale {
 public:
  // A linear scale shows at least 0 to `least`.
  Scale(const Trace& trace, unsigned least);

  const std::vector<Number>& lines() const { return lines_; }
  bool linear() const { return lines_.back() == lines_.size() - 1; }

  // Where half of `twice` lies, counted in grid lines. Halves make the wedges' edges exact.
  double place_of_half(const Number& twice) const;
  double place(const Number& value) const { return place_of_half(2 * value); }

 private:
  std::vector<Number> lines_;
};

}  // namespace minmoves
