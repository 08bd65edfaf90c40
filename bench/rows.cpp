// Prints a million rows of the mixed workload: within 10^9, or with `wide` within 2^64 − 1. With
// `huge`, it prints the query of a million digits with the longest route.
#include <gmpxx.h>

#include <iostream>

#include "workloads.hpp"

int main(int argc, char** argv) {
  const std::string_view kind = argc > 1 ? argv[1] : "";
  if (kind == "huge") {
    mpz_class x, y;
    mpz_fib2_ui(y.get_mpz_t(), x.get_mpz_t(), 4'784'970);
    std::cout << "1 0 " << x << ' ' << y << '\n';
    return 0;
  }
  const std::uint64_t limit = kind == "wide" ? UINT64_MAX : minmoves::statement_limit;
  for (const auto& [start, target] : minmoves::workload("mixed", 1'000'000, limit)) {
    std::cout << start.x << ' ' << start.y << ' ' << target.x << ' ' << target.y << '\n';
  }
}
