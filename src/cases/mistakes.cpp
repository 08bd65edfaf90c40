#include "cases/mistakes.hpp"

#include "cases/models.hpp"

namespace minmoves {
namespace {

using namespace sections;

Case target_alone(Case q) { return {{}, q.target}; }

Case low_16_bits(Case q) {
  return {{q.start.x & 0xFFFF, q.start.y & 0xFFFF}, {q.target.x & 0xFFFF, q.target.y & 0xFFFF}};
}

// With a route, a search may be lucky and stop early.
bool is_wide(const Case& q) {
  const std::int64_t first_move = std::max(q.start.x, q.start.y);
  return first_move > 0 && std::min(q.target.x, q.target.y) >= 10'000'000 * first_move &&
         true_answer(q) < 0;
}

bool has_large_value(const Case& q) { return std::max(q.target.x, q.target.y) >= 600'000'000; }

constexpr Mistake mistakes[] = {
    {"diagonal_is_a_dead_end",
     "It gives up on the diagonal, but one move leads to (a, a) from (0, a) or (a, 0).", the_step,
     models::diagonal_is_a_dead_end},
    {"diagonal_one_way",
     "It always leaves (a, a) for the same axis, but the start decides between (0, a) and (a, 0).",
     the_step, models::diagonal_one_way},
    {"divides_by_zero", "It divides by the smaller coordinate, which is 0 on an axis.", the_step,
     models::divides_by_zero},
    {"halves_odd_numbers", "It halves an odd coordinate, which no doubling can have made.",
     the_step, models::halves_odd_numbers},
    {"euclid",
     "It takes every move to add the smaller coordinate, as in Euclid's algorithm, but a move on "
     "the larger one doubles it.",
     published, models::euclid},
    {"finish_by_divisibility",
     "Once one coordinate matches the start, it divides the rest of the way, but the remaining "
     "moves double and do not add a constant.",
     published, models::finish_by_divisibility},

    {"trusts_log2",
     "It counts doublings by subtracting logarithms, which are rounded, so a whole count may not "
     "look whole.",
     shortcuts, models::trusts_log2},
    {"floors_the_ratio",
     "It counts doublings from a ratio that is rounded down, and never looks at the remainder.",
     shortcuts, models::floors_the_ratio},
    {"shift_wraps", "It tests a run of doublings with a shift, which loses the bits beyond 32.",
     shortcuts, models::shift_wraps},
    {"counts_trailing_zeros",
     "It counts doublings by trailing zeros, and never compares the bits above them.", shortcuts,
     models::counts_trailing_zeros},

    {"overflows_int", "It multiplies coordinates, and the product does not fit in 32 bits.",
     shortcuts, models::overflows_int},
    {"product_wraps",
     "It takes sx * sy == 0 to mean an axis, but in 32 bits other products wrap to 0 too.",
     shortcuts, models::product_wraps},
    {"sum_wraps", "It adds the four numbers, and in 32 bits the sum can wrap below zero.",
     shortcuts, models::sum_wraps},
    {"squares_wrap", "It tests for the start by a squared distance, which wraps to 0 in 32 bits.",
     shortcuts, models::squares_wrap},
    {"key_wraps", "It packs a point into a 32-bit key, which different points share.", shortcuts,
     models::key_wraps},
    {"rounds_to_float", "It compares coordinates as floats, which hold 24 of their 30 bits.",
     shortcuts, models::rounds_to_float},
    {"squares_round", "It compares sums of squares as doubles, which are rounded above 2^53.",
     shortcuts, models::squares_round},
    {"key_rounds", "It packs a point into one double, which loses its low bits above 2^53.",
     shortcuts, models::key_rounds},

    {"compares_boxes",
     "It compares boxed integers with ==, which holds for equal values only up to 127.", shortcuts,
     models::compares_boxes},
    {"compares_strings", "It compares coordinates as text, in which \"10\" comes before \"9\".",
     shortcuts, models::compares_strings},
    {"concatenates",
     "It joins x and y with nothing between them, so (1, 12) and (11, 2) look the same.", shortcuts,
     models::concatenates},

    {"caps_the_steps", "It stops after 32 steps, but a route can have 43 moves.", the_length,
     models::caps_the_steps},
    {"bounds_the_moves",
     "It allows one move for each bit of the target, but adding grows more slowly than doubling.",
     the_length, models::bounds_the_moves},
    {"prunes_by_gcd", "It takes the gcd of the coordinates to stay the same, but it can double.",
     shortcuts, models::prunes_by_gcd},
    {"prunes_by_distance",
     "It rules out a target that is max(sx, sy) away, which is exactly one move.", shortcuts,
     models::prunes_by_distance},

    {.name = "remembers_targets",
     .sentence =
         "It keeps answers between calls by their target, but they depend on the start too.",
     .section = shortcuts,
     .memo_key = target_alone},
    {.name = "lossy_memo",
     .sentence = "It keeps answers between calls under 16 bits of each number, so that different "
                 "queries share one.",
     .section = shortcuts,
     .memo_key = low_16_bits},

    {.name = "forward_search",
     .sentence = "It searches forwards, where the points double with each move. Backwards there "
                 "is only one way.",
     .section = the_step,
     .is_too_large = is_wide,
     .size = "no route, and both tx and ty at least 10^7 times max(sx, sy) > 0"},
    {.name = "table_of_all_values",
     .sentence = "Its memory grows with the coordinates, and a table up to 10^9 does not fit.",
     .section = the_length,
     .is_too_large = has_large_value,
     .size = "a coordinate of at least 6·10^8"},
};

}  // namespace

std::span<const Mistake> known_mistakes() { return mistakes; }

const Mistake& mistake_named(std::string_view name) {
  return *std::find_if(std::begin(mistakes), std::end(mistakes),
                       [&](const Mistake& mistake) { return mistake.name == name; });
}

std::int64_t Model::answer(Case query) {
  if (mirror_) query = mirrored(query);
  if (mistake_.answer != nullptr) return mistake_.answer(query);
  if (mistake_.is_too_large != nullptr) {
    return mistake_.is_too_large(query) ? crashes : true_answer(query);
  }
  return memo_.try_emplace(hash_of(mistake_.memo_key(query)), true_answer(query)).first->second;
}

}  // namespace minmoves
