// A walk back, as a picture.
#pragma once

#include <span>

#include "common/explain/trace.hpp"

namespace minmoves {

// A self-contained SVG.
std::string draw(const Trace& trace);

struct Frame {
  int width, height;
  std::size_t current_step;  // an index into the trace's steps
  int grid_top;              // of the grid that is in view, if it must stay; or else 0
};

struct FramedPicture {
  // For the page's script, a grid line has its value in data-x or data-y, and an arrow its number
  // in data-step.
  std::string svg;
  int grid_top;  // 0, unless the grid is to scale
};

// The plane alone, to fill a frame. Of a long walk, it has the steps around the current one.
FramedPicture draw_in_frame(const Trace& trace, Frame frame);

struct KeyEntry {
  std::string_view symbol;  // SVG, centred on the origin
  std::string_view words;
};

// The same for every picture in a frame.
std::span<const KeyEntry> key_of_frames();

}  // namespace minmoves
