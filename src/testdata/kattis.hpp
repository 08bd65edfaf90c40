// A Kattis problem package, in the legacy format.
#pragma once

#include <cstdint>

#include "files/output.hpp"

namespace minmoves {

// Writes everything but the test data. `identity` decides the package's UUID.
void write_kattis_package(const OutputFolder& folder, std::uint64_t identity);

}  // namespace minmoves
