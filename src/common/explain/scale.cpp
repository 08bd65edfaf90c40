#include "common/explain/scale.hpp"

namespace minmoves {

Number largest_in(const Query<Number>& q) {
  return std::max({q.start.x, q.start.y, q.target.x, q.target.y});
}

Scale Scale::fitting(const Trace& trace, Stretch steps) {
  const Number largest = largest_in(trace.query);
  if (largest <= largest_to_scale) return up_to(std::max<std::uint64_t>(*to_word(largest) + 1, 4));
  std::vector<Number> values{0};
  const auto add = [&](const Point<Number>& p) { values.insert(values.end(), {p.x, p.y}); };
  if (steps.begin == 0) add(trace.query.target);
  if (steps.end == trace.steps.size()) add(trace.query.start);
  for (std::size_t i = steps.begin; i < steps.end; ++i) {
    add(trace.steps[i].at);
    add(trace.steps[i].step.before);
  }
  return through(std::move(values));
}

Scale Scale::up_to(std::uint64_t top) {
  Scale scale;
  for (std::uint64_t value = 0; value <= top; ++value) scale.lines_.push_back(to_number(value));
  return scale;
}

Scale Scale::through(std::vector<Number> values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  Scale scale;
  std::vector<Number>& lines = scale.lines_;
  for (const Number& value : values) {
    // Extra lines at both ends of a wide gap keep the wedges in shape.
    if (!lines.empty() && lines.back() > 0 && 2 * lines.back() < value / 2)
      lines.emplace_back(2 * lines.back());
    if (!lines.empty() && 2 * lines.back() <= value / 2 && value > 1) lines.emplace_back(value / 2);
    lines.push_back(value);
  }
  return scale;
}

double Scale::place_of_half(const Number& twice) const {
  const auto above = std::upper_bound(lines_.begin(), lines_.end(), Number(twice / 2));
  const auto index = static_cast<double>(above - lines_.begin() - 1);
  if (above == lines_.end()) return index;
  const Number& below = above[-1];
  return index + static_cast<double>(*to_word((twice - 2 * below) * 512 / (*above - below))) / 1024;
}

}  // namespace minmoves
