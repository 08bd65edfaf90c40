#include "explain/draw.hpp"

#include <fmt/format.h>

#include "explain/explain.hpp"
#include "explain/scale.hpp"
#include "query/number.hpp"
#include "text/strings.hpp"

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

std::string xml(std::string_view text) {
  return replaced(replaced(text, "<", "&lt;"), ">", "&gt;");
}

class Picture {
 public:
  Picture(const Trace& trace, Scale scale, double least_gap)
      : trace_(trace), scale_(std::move(scale)) {
    std::size_t longest = 0;
    for (const Number& value : scale_.lines()) {
      labels_.push_back(shortened(value));
      longest = std::max(longest, labels_.back().size());
    }
    const auto gaps = static_cast<double>(labels_.size() - 1);
    label_width_ = 7 * static_cast<double>(longest);
    gap_ = std::max(400 / gaps, least_gap);
    size_ = gap_ * gaps;
    left_ = label_width_ + 44;
    width_ = left_ + size_ + 32;
    title_ = fmt::format(
        "{} to {}: {}", to_text(trace.query.start), to_text(trace.query.target),
        trace.reached() ? counted(trace.walk.moves.size(), "move", "moves") : "no route");
  }

  std::string whole() {
    paragraph(title_, 16, 17, R"(font-weight="bold")");
    plane(false);
    key(false);
    return take_svg(title_);
  }

  ExplorablePicture explorable() {
    plane(true);
    std::string plane_svg = take_svg(title_);
    width_ = 356;  // a phone's
    key(true);
    return {std::move(plane_svg), take_svg("Key")};
  }

 private:
  std::string take_svg(std::string_view title) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img" font-family="sans-serif" font-size="11" fill="#1b2733">)"
        "\n<title>{2}</title>\n{3}{4}</svg>\n",
        width_, std::exchange(cursor_, 6) + 14, title, definitions, std::exchange(body_, ""));
  }

  void plane(bool explorable) {
    bottom_ = cursor_ + 38 + size_;
    cursor_ = bottom_ + 40 + (scale_.linear() ? 0 : label_width_);
    wedges();
    grid();
    if (explorable) reachable_points();
    arrows();
    axis_labels(explorable);
  }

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

  // On the page they stay in view as the plane scrolls, so they need a backing there.
  void axis_labels(bool backed) {
    const auto open_group = [&](char axis, double top, double width) {
      body_ += fmt::format("<g data-axis=\"{}\" fill=\"#55616d\">\n", axis);
      if (backed)
        body_ += fmt::format(R"(<rect y="{:.1f}" width="{:.1f}" height="100%" fill="#fff"/>)", top,
                             width);
    };
    open_group('y', 0, left_ - 22);
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      text({left_ - 26, y(static_cast<double>(i)) + 4}, labels_[i], R"(text-anchor="end")");
    }
    body_ += "</g>\n";
    open_group('x', bottom_ + 20, width_);
    for (std::size_t i = 0; i < labels_.size(); ++i) {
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
    for (std::size_t i = 0; i < trace_.steps.size(); ++i) {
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
      auto [from, to] = trace_.reached() ? std::pair(earlier, later) : std::pair(later, earlier);
      // The last arrow stops short of the mark that it points to.
      if (i == (trace_.reached() ? 0 : trace_.steps.size() - 1)) {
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
    mark(start_mark, pixel(trace_.query.start));
    mark(target_mark, pixel(trace_.query.target));
    if (!trace_.reached()) mark(failure_mark, pixel(failure()));
  }

  const Point<Number>& failure() const {
    return trace_.walk.ending == Ending::origin ? trace_.query.start : trace_.walk.last;
  }

  void key(bool explorable) {
    const auto entry = [&](std::string_view symbol, std::string_view words) {
      mark(symbol, {26, (cursor_ += 3) + 13});
      paragraph(words, 42, 12);
    };
    entry(start_mark, "start " + to_text(trace_.query.start));
    entry(target_mark, "target " + to_text(trace_.query.target));
    if (!trace_.reached()) entry(failure_mark, reason(trace_.query, trace_.walk));
    if (explorable) entry(reachable_mark, "a grid point that the start can reach");
    entry(doubled_mark, "doubled: the larger coordinate is at least twice the smaller");
    entry(added_mark, "added: the larger coordinate gained the smaller");
    entry(diagonal_mark, "diagonal: entered only from an axis");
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
  Scale scale_;
  std::vector<std::string> labels_;
  std::string title_;
  std::string body_;
  double label_width_, gap_, size_, left_, width_;
  double bottom_ = 0;
  double cursor_ = 6;  // the baseline of the last line of text
};

}  // namespace

std::string draw(const Trace& trace) {
  // The labels of a shortened walk, such as "n−5", need more room.
  return Picture(trace, Scale::fitting(trace), trace.omitted() > 0 ? 34 : 20).whole();
}

ExplorablePicture draw_explorable(const Trace& trace, const Trace& framing) {
  return Picture(trace, Scale::explorable(framing), framing.omitted() > 0 ? 34 : 24).explorable();
}

}  // namespace minmoves
