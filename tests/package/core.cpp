#include <minmoves/minmoves.hpp>

#include <iostream>

using minmoves::Point;
static_assert(minmoves::min_moves(Point{1, 2}, Point{5, 4}) == 2);

int main() {
  if (const auto route = minmoves::route(Point{1, 2}, Point{5, 4})) {
    for (const minmoves::Move move : *route) std::cout << static_cast<char>(move);  // UR
  }
  std::cout << '\n';

  // With no route, the result is empty.
  const auto moves = minmoves::min_moves(Point{1, 1}, Point{2, 2});
  std::cout << (moves ? std::to_string(*moves) : "no route") << '\n';
}
