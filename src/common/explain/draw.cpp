#include "common/explain/draw.hpp"

#include <fmt/format.h>

#include "common/explain/explain.hpp"
#include "common/explain/scale.hpp"
#include "common/query/number.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

// The picture brings its own background, so it reads on any page. Patterns and shapes repeat
// everything that colour says.
constexpr std::string_view definitions = R"svg(<defs>
<pattern id="doubled" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(-45)"><rect width="7" height="7" fill="#e9f1fb"/><path d="M3.5 0v7" stroke="#c2d6ef"/></pattern>
<marker id="head" viewBox="0 0 8 8" refX="9.5" refY="4" markerWidth="4" markerHeight="4" orient="auto"><path d="M0 0L8 4L0 8z" fill="#1b2733"/></marker>
</defs>
<rect width="100%" height="100%" rx="10" fill="#fff" stroke="#c9d1d9"/>
)svg";

// Symbols, each centred on the origin.
constexpr std::string_view start_mark =
    R"(<rect x="-5.5" y="-5.5" width="11" height="11" fill="#147a3d"/>)";
constexpr std::string_view target_mark =
    R"(<circle r="5.5" fill="#fff" stroke="#7a2fbf" stroke-width="3"/>)";
constexpr std::string_view failure_mark =
    R"(<path d="M-6-6L6 6M-6 6L6-6" stroke="#c4161c" stroke-width="3"/>)";
constexpr std::string_view reachable_mark =
    R"(<circle r="3" fill="#fff" stroke="#147a3d" stroke-width="1.5"/>)";
constexpr std::string_view doubled_mark =
    R"svg(<rect x="-8" y="-7" width="16" height="14" fill="url(#doubled)" stroke="#8794a1"/>)svg";
constexpr std::string_view added_mark =
    R"(<rect x="-8" y="-7" width="16" height="14" fill="#fdeecb" stroke="#8794a1"/>)";
constexpr std::string_view diagonal_mark =
    R"(<path d="M-8 7L8-7" stroke="#8a5a00" stroke-dasharray="5 3"/>)";

constexpr KeyEntry key_entries[] = {{start_mark, "start"},
                                    {target_mark, "target"},
                                    {failure_mark, "dead end"},
                                    {reachable_mark, "the start can reach this"},
                                    {doubled_mark, "the larger was doubled"},
                                    {added_mark, "the larger gained the smaller"},
                                    {diagonal_mark, "x = y: one of them was 0"}};
constexpr KeyEntry key_of_regions[] = {
    {doubled_mark, "doubled: the larger coordinate is at least twice the smaller"},
    {added_mark, "added: the larger coordinate gained the smaller"},
    {diagonal_mark, "diagonal: entered only from an axis"}};

std::string xml(std::string_view text) {
  return replaced(replaced(text, "<", "&lt;"), ">", "&gt;");
}

class Picture {
 public:
  Picture(const Trace& trace, Stretch shown, Scale scale)
      : trace_(trace), shown_(shown), scale_(std::move(scale)) {
    std::size_t longest = 0;
    for (const Number& value : scale_.lines()) {
      labels_.push_back(shortened(value));
      longest = std::max(longest, labels_.back().size());
    }
    label_width_ = 7 * static_cast<double>(longest);
    left_ = label_width_ + 44;
    title_ = fmt::format(
        "{} to {}: {}", to_text(trace.query.start), to_text(trace.query.target),
        trace.reached() ? counted(trace.walk.moves.size(), "move", "moves") : "no route");
  }

  std::string whole() {
    // The labels of a shortened walk, such as "n−5", need more room.
    gap_ = std::max(400 / gaps(), trace_.omitted() > 0 ? 34.0 : 20.0);
    size_ = gap_ * gaps();
    width_ = left_ + size_ + 32;
    paragraph(title_, 16, 17, R"(font-weight="bold")");
    bottom_ = cursor_ + 38 + size_;
    cursor_ = bottom_ + room_below();
    wedges();
    grid();
    arrows();
    axis_labels();
    key();
    return svg(cursor_ + 14);
  }

  std::string in_frame(double width, double height) {
    constexpr double margin = 28;  // above and to the right, for the names of the axes
    left_ -= 12;
    size_ = std::min(width - left_ - margin, height - room_below() - margin);
    gap_ = size_ / gaps();
    width_ = width;
    left_ += (width - left_ - margin - size_) / 2;
    bottom_ = (height - room_below() + margin + size_) / 2;
    wedges();
    grid();
    if (scale_.linear()) reachable_points();
    arrows();
    axis_labels();
    return svg(height);
  }

 private:
  std::string svg(double height) const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img" font-family="sans-serif" font-size="11" fill="#1b2733">)"
        "\n<title>{2}</title>\n{3}{4}</svg>\n",
        width_, height, title_, definitions, body_);
  }

  double gaps() const { return static_cast<double>(labels_.size() - 1); }
  double room_below() const { return 40 + (scale_.linear() ? 0 : label_width_); }

  double x(double place) const { return left_ + gap_ * place; }
  double y(double place) const { return bottom_ - gap_ * place; }
  Point<double> pixel(const Point<Number>& p) const {
    return {x(scale_.place(p.x)), y(scale_.place(p.y))};
  }

  void text(Point<double> at, std::string_view words, std::string_view attributes) {
    body_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" {}>{}</text>\n", at.x, at.y, attributes,
                         xml(words));
  }

  void mark(std::string_view symbol, Point<double> at) {
    body_ += fmt::format("<g transform=\"translate({:.1f} {:.1f})\">{}</g>\n", at.x, at.y, symbol);
  }

  // Wraps words to the width of the picture, below what is there.
  void paragraph(std::string_view words, double indent, double font, std::string_view style = "") {
    const auto room =
        static_cast<std::size_t>((width_ - indent - 12) / (font * (style.empty() ? 0.57 : 0.68)));
    const std::string lines = wrapped(words, room);
    for (const std::string_view line : split(lines, '\n')) {
      text({indent, cursor_ += font * 1.45}, line,
           fmt::format(R"(font-size="{}" {})", font, style));
    }
  }

  void wedges() {
    // The edge hi = 2·lo bends where it meets a grid line.
    std::vector<Number> bends;
    for (const Number& value : scale_.lines()) {
      bends.push_back(value);
      if (2 * value < scale_.lines().back()) bends.emplace_back(2 * value);
    }
    std::sort(bends.begin(), bends.end());
    std::string lower;
    std::string upper;
    for (const Number& hi : bends) {
      const double along = scale_.place(hi);
      const double across = scale_.place_of_half(hi);
      lower += fmt::format("{:.1f},{:.1f} ", x(along), y(across));
      upper.insert(0, fmt::format("{:.1f},{:.1f} ", x(across), y(along)));
    }
    body_ += fmt::format(
        R"svg(<rect x="{0:.1f}" y="{1:.1f}" width="{2:.1f}" height="{2:.1f}" fill="url(#doubled)"/>
<polygon points="{3}{4:.1f},{1:.1f} {5}" fill="#fdeecb" stroke="#8794a1"/>
<path d="M{0:.1f} {6:.1f}L{4:.1f} {1:.1f}" stroke="#8a5a00" stroke-dasharray="5 3"/>
)svg",
        left_, bottom_ - size_, size_, lower, left_ + size_, upper, bottom_);
  }

  void grid() {
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      const Point<double> at{x(static_cast<double>(i)), y(static_cast<double>(i))};
      const Number& value = scale_.lines()[i];
      body_ += fmt::format(
          R"(<g stroke="#1b2733" stroke-opacity="{0}"><path data-x="{1}" d="M{2:.1f} {3:.1f}v-{4:.1f}"/><path data-y="{1}" d="M{5:.1f} {6:.1f}h{4:.1f}"/></g>)"
          "\n",
          i == 0 ? ".6" : ".1", shortened(value), at.x, bottom_, size_, left_, at.y);
    }
    text({left_ + size_ + 15, bottom_ + 4}, "x", R"(font-size="13" font-style="italic")");
    text({left_ - 3, bottom_ - size_ - 13}, "y", R"(font-size="13" font-style="italic")");
  }

  void axis_labels() {
    constexpr double room_for_two_digits = 23;
    std::size_t stride = 1;
    while (scale_.linear() && stride < 4 &&
           gap_ * static_cast<double>(stride) < room_for_two_digits)
      stride *= 2;
    body_ += "<g fill=\"#55616d\">\n";
    for (std::size_t i = 0; i < labels_.size(); i += stride) {
      text({left_ - 26, y(static_cast<double>(i)) + 4}, labels_[i], R"(text-anchor="end")");
      const double across = x(static_cast<double>(i));
      if (scale_.linear()) {
        text({across, bottom_ + 32}, labels_[i], R"(text-anchor="middle")");
      } else {
        text({-bottom_ - 24, across + 4}, labels_[i],
             R"svg(text-anchor="end" transform="rotate(-90)")svg");
      }
    }
    body_ += "</g>\n";
  }

  void reachable_points() {
    for (const Number& px : scale_.lines()) {
      for (const Number& py : scale_.lines()) {
        const Point<Number> point{px, py};
        if (min_moves(trace_.query.start, point)) mark(reachable_mark, pixel(point));
      }
    }
  }

  std::string label(const TracedStep& step) const {
    const std::size_t total = trace_.walk.moves.size();
    const std::size_t number = step.number;
    if (number < 1000) return std::to_string(number);
    return number == total ? "n" : fmt::format("n−{}", total - number);
  }

  void arrows() {
    for (std::size_t i = shown_.begin; i < shown_.end; ++i) {
      const TracedStep& step = trace_.steps[i];
      const Point<double> later = pixel(step.at);
      const Point<double> earlier = pixel(step.step.before);
      if (trace_.follows_omission(i)) {
        const Point<double> resumes = pixel(trace_.steps[i - 1].step.before);
        body_ += fmt::format(
            R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="#1b2733" stroke-width="2.5" stroke-linecap="round" stroke-dasharray="0 6"/>)"
            "\n",
            later.x, later.y, resumes.x, resumes.y);
      }
      auto [from, to] = trace_.is_forwards ? std::pair(earlier, later) : std::pair(later, earlier);
      // The last arrow stops short of the mark that it points to.
      if (i == (trace_.is_forwards ? 0 : trace_.steps.size() - 1)) {
        to = {to.x - std::clamp(to.x - from.x, -5.0, 5.0),
              to.y - std::clamp(to.y - from.y, -5.0, 5.0)};
      }
      body_ += fmt::format(
          R"svg(<path data-step="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="#1b2733" stroke-width="2" marker-end="url(#head)"/>)svg"
          "\n",
          step.number, from.x, from.y, to.x, to.y);
      // Beside the later end, on the side away from the diagonal, no other arrow passes.
      const double back = std::min(gap_ * 0.6, 24.0);
      if (step.step.move == Move::right) {
        text({later.x - back, later.y + 16}, label(step),
             R"(text-anchor="middle" font-weight="bold")");
      } else {
        text({later.x - 7, later.y + back + 5}, label(step),
             R"(text-anchor="end" font-weight="bold")");
      }
    }
    const bool shows_the_end = shown_.end == trace_.steps.size();
    if (shows_the_end) mark(start_mark, pixel(trace_.query.start));
    if (shown_.begin == 0) mark(target_mark, pixel(trace_.query.target));
    if (shows_the_end && !trace_.reached()) mark(failure_mark, pixel(failure()));
  }

  const Point<Number>& failure() const {
    return trace_.walk.ending == Ending::origin ? trace_.query.start : trace_.walk.last;
  }

  void key() {
    const auto entry = [&](std::string_view symbol, std::string_view words) {
      mark(symbol, {26, (cursor_ += 3) + 13});
      paragraph(words, 42, 12);
    };
    entry(start_mark, "start " + to_text(trace_.query.start));
    entry(target_mark, "target " + to_text(trace_.query.target));
    if (!trace_.reached()) entry(failure_mark, reason(trace_.query, trace_.walk));
    for (const auto& [symbol, words] : key_of_regions) entry(symbol, words);
    cursor_ += 4;
    if (!trace_.reached() && !trace_.steps.empty()) {
      paragraph("The arrows walk back from the target.", 16, 12);
    }
    if (trace_.omitted() > 0) {
      paragraph(fmt::format("Shortened: the dotted line stands for {}, of n = {}.",
                            counted(trace_.omitted(), "step", "steps"), trace_.walk.moves.size()),
                16, 12);
    }
    if (!scale_.linear()) {
      paragraph("Not to scale: the grid lines are evenly spaced, whatever their values.", 16, 12);
    }
  }

  const Trace& trace_;
  Stretch shown_;
  Scale scale_;
  std::vector<std::string> labels_;
  std::string title_;
  std::string body_;
  double label_width_, left_;
  double gap_ = 0, size_ = 0, width_ = 0, bottom_ = 0;
  double cursor_ = 6;  // the baseline of the last line of text
};

}  // namespace

std::string draw(const Trace& trace) {
  const Stretch all{0, trace.steps.size()};
  return Picture(trace, all, Scale::fitting(trace, all)).whole();
}

FramedPicture draw_in_frame(const Trace& trace, Frame frame) {
  constexpr std::size_t most_steps = 12;      // all that a shortened trace keeps
  constexpr std::size_t steps_of_a_part = 8;  // its long labels leave less room for the grid
  const std::size_t count = trace.steps.size() <= most_steps ? trace.steps.size() : steps_of_a_part;
  const std::size_t begin = std::min(frame.current_step - std::min(frame.current_step, count / 2),
                                     trace.steps.size() - count);
  const Stretch shown{begin, begin + count};

  // Two sizes of grid leave room to click around a small query.
  constexpr int large_grid = Scale::largest_to_scale;
  constexpr int small_grid = large_grid / 2;
  const Number largest = largest_in(trace.query);
  int top = frame.grid_top;
  if (top == 0 || largest > top)
    top = largest < small_grid ? small_grid : largest <= large_grid ? large_grid : 0;
  Picture picture(
      trace, shown,
      top > 0 ? Scale::up_to(static_cast<std::uint64_t>(top)) : Scale::fitting(trace, shown));
  return {picture.in_frame(frame.width, frame.height), top};
}

std::span<const KeyEntry> key_of_frames() { return key_entries; }

}  // namespace minmoves
