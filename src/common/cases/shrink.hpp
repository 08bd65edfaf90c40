// Smaller relatives of a query, on which a solution that fails on it may fail too.
#pragma once

#include "common/cases/case.hpp"

namespace minmoves {

// Allowed, smaller than `q`, without repeats, and smallest first.
std::vector<Case> smaller_relatives(const Case& q);

// Just one or two of each size, `stride` bits apart. Smallest first.
std::vector<Case> scaled_down(const Case& q, int stride);

}  // namespace minmoves
