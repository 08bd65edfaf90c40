// The baseline for files. Given any argument, it reads numbers of 64 bits.
#include "textbook.hpp"

#include <cstdint>
#include <iostream>

template <class Int>
void answer_all() {
  for (Int sx, sy, tx, ty; std::cin >> sx >> sy >> tx >> ty;) {
    std::cout << textbook(sx, sy, tx, ty) << '\n';
  }
}

int main(int argc, char**) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  argc > 1 ? answer_all<std::uint64_t>() : answer_all<int>();
}
