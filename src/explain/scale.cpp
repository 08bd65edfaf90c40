#include "explain/scale.hpp"

#include "cases/search.hpp"

namespace minmoves {
namespace {

constexpr int largest_to_scale = 24;
constexpr int explorable_top = 64;

std::vector<Number> visited_by(const Trace& trace) {
  const auto& [start, target] = trace.query;
  std::vector<Number> values{0, start.x, start.y, target.x, target.y};
  for (const TracedStep& s : trace.steps)
    values.insert(values.end(), {s.at.x, s.at.y, s.step.before.x, s.step.before.y});
  return values;
}

Number largest_in(const Query<Number>& q) {
  return std::max({q.start.x, q.start.y, q.target.x, q.target.y});
}

}  // namespace

Scale Scale::fitting(const Trace& trace) {
  const Number largest = largest_in(trace.query);
  if (largest > largest_to_scale) return through(visited_by(trace));
  return up_to(std::max<std::uint64_t>(*to_word(largest) + 1, 4));
}

Scale Scale::explorable(const Trace& trace) {
  const Number largest = largest_in(trace.query);
  if (largest <= explorable_top) return up_to(explorable_top);
  std::vector<Number> values = visited_by(trace);
  // A long walk has lines enough, and more would stretch its arrows out of sight.
  if (trace.steps.size() <= 12) {
    const Number corner = to_word(2 * largest) ? Number(2 * largest) : largest;
    for (const Point<Number>& p :
         Search<Number>(trace.query.start, {corner, corner}, 250).points()) {
      values.insert(values.end(), {p.x, p.y});
    }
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
