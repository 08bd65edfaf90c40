// The baseline for files.
#include "textbook.hpp"

#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (int sx, sy, tx, ty; std::cin >> sx >> sy >> tx >> ty;) {
    std::cout << textbook(sx, sy, tx, ty) << '\n';
  }
}
