#include "explain/scale.hpp"

namespace minmoves {

Scale::Scale(const Trace& trace, unsigned least) {
  const auto& [start, target] = trace.query;
  std::vector<Number> visited{0, start.x, start.y, target.x, target.y};
  for (const TracedStep& s : trace.steps) {
    visited.insert(visited.end(), {s.at.x, s.at.y, s.step.before.x, s.step.before.y});
  }
  std::sort(visited.begin(), visited.end());
  visited.erase(std::unique(visited.begin(), visited.end()), visited.end());

  if (visited.back() <= 24) {
    const std::size_t top = std::max<std::size_t>(*to_word(visited.back()) + 1, least);
    for (std::size_t value = 0; value <= top; ++value) lines_.emplace_back(value);
    return;
  }
  for (const Number& value : visited) {
    // Extra lines at both ends of a wide gap keep the wedges in shape.
    if (!lines_.empty() && lines_.back() > 0 && 2 * lines_.back() < value / 2) {
      lines_.emplace_back(2 * lines_.back());
    }
    if (!lines_.empty() && 2 * lines_.back() <= value / 2 && value > 1) {
      lines_.emplace_back(value / 2);
    }
    lines_.push_back(value);
  }
}

double Scale::place_of_half(const Number& twice) const {
  const auto above = std::upper_bound(lines_.begin(), lines_.end(), Number(twice / 2));
  const auto index = static_cast<double>(above - lines_.begin() - 1);
  if (above == lines_.end()) return index;
  const Number& below = above[-1];
  return index + static_cast<double>(*to_word((twice - 2 * below) * 512 / (*above - below))) / 1024;
}

}  // namespace minmoves
