// A walk back, as a picture.
#pragma once

#include "explain/trace.hpp"

namespace minmoves {

// A self-contained SVG.
std::string draw(const Trace& trace);

// Two SVGs for the page. For its script, a grid line has its value in data-x or data-y, an arrow
// its number in data-step, and the labels of each axis are a group with data-axis.
struct ExplorablePicture {
  std::string plane;  // it marks the crossings of grid lines that the start can reach
  std::string key;
};

// The grid is that of `framing`, so that it can stay in place while the query changes.
ExplorablePicture draw_explorable(const Trace& trace, const Trace& framing);

}  // namespace minmoves
