#include <minmoves/batch.hpp>
#include <minmoves/big.hpp>

#include <iostream>

int main() {
  const std::vector<minmoves::Query<std::uint32_t>> queries{{{1, 2}, {5, 4}}, {{1, 1}, {2, 2}}};
  std::vector<std::int32_t> answers(queries.size());
  minmoves::min_moves(queries, answers);
  std::cout << answers[0] << ' ' << answers[1] << '\n';

  using Big = minmoves::Point<mpz_class>;
  std::cout << minmoves::min_moves(Big{1, 1}, Big{mpz_class(1) << 100, 1}).value_or(0) << '\n';
}
