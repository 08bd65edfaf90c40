// Prints five million rows of the mixed workload or, given any argument, the query of a million
// digits with the longest route.
#include <gmpxx.h>

#include <cstdio>

#include "workloads.hpp"

int main(int argc, char**) {
  if (argc > 1) {
    mpz_class x, y;
    mpz_fib2_ui(y.get_mpz_t(), x.get_mpz_t(), 4'784'970);
    std::printf("1 0 %s %s\n", x.get_str().c_str(), y.get_str().c_str());
    return 0;
  }
  for (const auto& [start, target] : minmoves::workload("mixed", 5'000'000)) {
    std::printf("%u %u %u %u\n", start.x, start.y, target.x, target.y);
  }
}
