// The scale of a picture, the same on both axes.
#pragma once

#include "common/explain/trace.hpp"

namespace minmoves {

// Some of a trace's steps, by their indexes.
struct Stretch {
  std::size_t begin, end;
};

Number largest_in(const Query<Number>& query);

// Grid lines stand at equal distances. In a small picture they are all the integers, so the scale
// is linear. In a large one they are the coordinates that the walk visits, so that no step is too
// short to see, however fast or slowly the numbers grow.
class Scale {
 public:
  static constexpr int largest_to_scale = 24;

  // Just large enough for these steps of the walk.
  static Scale fitting(const Trace& trace, Stretch steps);
  static Scale up_to(std::uint64_t top);

  const std::vector<Number>& lines() const { return lines_; }
  bool linear() const { return lines_.back() == static_cast<int>(lines_.size() - 1); }

  // Where half of `twice` lies, counted in grid lines. Halves make the wedges' edges exact.
  double place_of_half(const Number& twice) const;
  double place(const Number& value) const { return place_of_half(2 * value); }

 private:
  static Scale through(std::vector<Number> values);

  std::vector<Number> lines_;
};

}  // namespace minmoves
