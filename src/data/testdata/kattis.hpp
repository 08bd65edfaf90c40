// A Kattis problem package, in the legacy format.
#pragma once

#include <cstdint>

#include "common/files/output.hpp"

namespace minmoves {

// Writes everything but the test data. `identity` decides the package's UUID. Of the wrong
// submissions, it takes those that the first `cases` of the suite stop.
void write_kattis_package(const OutputFolder& folder, std::uint64_t identity, std::size_t cases);

}  // namespace minmoves
