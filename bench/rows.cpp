// Prints five million rows of the mixed workload.
#include <cstdio>

#include "workloads.hpp"

int main() {
  for (const auto& [start, target] : minmoves::workload("mixed", 5'000'000)) {
    std::printf("%u %u %u %u\n", start.x, start.y, target.x, target.y);
  }
}
