// A walk back, as a picture.
#pragma once

#include "explain/trace.hpp"

namespace minmoves {

// A self-contained SVG. With `explorable`, it shows more of a small plane, and marks the crossings
// of grid lines that the start can reach.
//
// For scripts: a grid line has its value in data-x or data-y, and an arrow its step in data-step.
std::string draw(const Trace& trace, bool explorable = false);

}  // namespace minmoves
