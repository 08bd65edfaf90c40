#include "common/cases/mistakes.hpp"

#include "common/cases/models.hpp"

namespace minmoves {
namespace {

using namespace models;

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
    {.name = "diagonal_is_a_dead_end",
     .sentence = "it gave up on the diagonal, where x = y.",
     .variants = {diagonal_is_a_dead_end},
     .evidence = Evidence::one_rule,
     .partings = "stops_early"},
    {.name = "diagonal_one_way",
     .sentence = "it took a point with x = y to come always from x = 0, or always from y = 0.",
     .variants = {diagonal_one_way},
     .evidence = Evidence::one_rule,
     .partings = "wrong_step mirrored"},
    {.name = "divides_by_zero",
     .sentence = "it divided by the smaller coordinate, which can be 0.",
     .variants = {divides_by_zero, divides_by_zero_unless_past},
     .crash_signs = "zero|Zero|Floating point",
     .evidence = Evidence::one_rule},
    {.name = "halves_odd_numbers",
     .sentence = "it halved an odd coordinate, which no doubling can have made.",
     .variants = {halves_odd_numbers},
     .evidence = Evidence::one_rule,
     .partings = "goes_on"},
    {"euclid", "every move added the smaller coordinate, as in Euclid's algorithm.", {euclid}},
    {.name = "only_subtracts",
     .sentence = "it always subtracted, and never halved.",
     .variants = {only_subtracts<false>, only_subtracts<true>},
     .evidence = Evidence::one_rule,
     .partings = "wrong_step goes_on"},
    {.name = "halves_whatever_is_even",
     .sentence = "it halved whatever is even, even below twice the other.",
     .variants = {halves_an_even_larger<true>, halves_an_even_larger<false>, halves_any_even},
     .evidence = Evidence::one_rule,
     .partings = "wrong_step goes_on"},
    {.name = "subtracts_from_odd",
     .sentence = "it subtracted from an odd coordinate that it could not halve.",
     .variants = {subtracts_from_odd},
     .evidence = Evidence::one_rule,
     .partings = "goes_on"},
    {"finish_by_divisibility",
     "it divided the rest of the way once one coordinate matched the start, but those moves "
     "double.",
     {finish_by_divisibility}},

    {.name = "and_in_the_loop",
     .sentence =
         "its loop ended once either coordinate matched the start, as with `and` for `or` in the "
         "condition.",
     .variants = {and_in_the_loop<true, true>, and_in_the_loop<false, true>,
                  and_in_the_loop<false, false>},
     .evidence = Evidence::loop_with_and,
     .partings = "stops_early"},
    {.name = "no_check_after_the_loop",
     .sentence = "it returned its count without checking that the walk ended at the start.",
     .variants = {counts_until_neither_is_above<true>, counts_until_neither_is_above<false>,
                  counts_a_failed_walk<false>, counts_a_failed_walk<true>},
     .evidence = Evidence::loop,
     .partings = "never stops_early goes_on"},
    {.name = "adds_one_to_minus_one",
     .sentence = "it added its steps to the -1 of a walk that failed.",
     .variants = {adds_one_to_minus_one},
     .evidence = Evidence::one_rule,
     .partings = "never stops_early goes_on"},
    {.name = "returns_infinity",
     .sentence = "it returned infinity, or a number that stands for it, in the place of -1.",
     .variants = {infinity_when<true, true>, infinity_when<true, false>,
                  infinity_when<false, true>},
     .evidence = Evidence::one_rule,
     .partings = "never stops_early goes_on"},

    {"trusts_log2",
     "it counted doublings by subtracting logarithms, which are rounded, so a whole count may not "
     "look whole.",
     {trusts_log2}},
    {"floors_the_ratio",
     "it counted doublings from a ratio that is rounded down, and never looked at the remainder.",
     {floors_the_ratio}},
    {"shift_wraps",
     "it tested a run of doublings with a shift, which loses the bits beyond 32.",
     {shift_wraps}},
    {"counts_trailing_zeros",
     "it counted doublings by trailing zeros, and never compared the bits above them.",
     {counts_trailing_zeros}},

    {"overflows_int",
     "it multiplied coordinates, and the product did not fit in 32 bits.",
     {overflows_int},
     "integer overflow|with overflow"},
    {"product_wraps",
     "it took sx * sy == 0 to mean that one of them is 0, but in 32 bits other products wrap to 0 "
     "too.",
     {product_wraps}},
    {"sum_wraps",
     "it added the four numbers, and in 32 bits the sum can wrap below zero.",
     {sum_wraps}},
    {"squares_wrap",
     "it tested for the start by a squared distance, which wraps to 0 in 32 bits.",
     {squares_wrap}},
    {"key_wraps",
     "it packed a point into a 32-bit key, which different points share.",
     {key_wraps}},
    {"rounds_to_float",
     "it compared coordinates as floats, which hold 24 of their 30 bits.",
     {rounds_to_float}},
    {"squares_round",
     "it compared sums of squares as doubles, which are rounded above 2^53.",
     {squares_round}},
    {"key_rounds",
     "it packed a point into one double, which loses its low bits above 2^53.",
     {key_rounds}},

    {"compares_boxes",
     "it compared boxed integers with ==, which holds for equal values only up to 127.",
     {compares_boxes}},
    {"compares_strings",
     "it compared coordinates as text, in which \"10\" comes before \"9\".",
     {compares_strings}},
    {"concatenates",
     "it joined x and y with nothing between them, so (1, 12) and (11, 2) look the same.",
     {concatenates}},

    {"caps_the_steps",
     "it stopped after 32 steps, but a route can have 43 moves.",
     {caps_the_steps}},
    {"bounds_the_moves",
     "it allowed one move for each bit of the target, but adding grows more slowly than doubling.",
     {bounds_the_moves}},
    {"prunes_by_gcd",
     "it took the gcd of the coordinates to stay the same, but that can double.",
     {prunes_by_gcd}},
    {"prunes_by_distance",
     "it ruled out a target that is max(sx, sy) away, which is exactly one move.",
     {prunes_by_distance}},

    {.name = "remembers_targets",
     .sentence = "it kept answers between calls by their target, but they depend on the start too.",
     .memo_key = target_alone},
    {.name = "lossy_memo",
     .sentence = "it kept answers between calls under 16 bits of each number, so that different "
                 "queries share one.",
     .memo_key = low_16_bits},

    {.name = "forward_search",
     .sentence = "it searched forwards. There the points double with each move, so a target near "
                 "10^9 has billions before it. Backwards there is "
                 "only one way, of at most 43 steps.",
     .is_too_large = is_wide,
     .size = "no route, and both tx and ty at least 10^7 times max(sx, sy) > 0"},
    {.name = "table_of_all_values",
     .sentence = "it kept a table of all coordinates, and one up to 10^9 does not fit.",
     .is_too_large = has_large_value,
     .size = "a coordinate of at least 6·10^8"},
};

}  // namespace

std::span<const Mistake> known_mistakes() { return mistakes; }

const Mistake& mistake_named(std::string_view name) {
  return *std::find_if(std::begin(mistakes), std::end(mistakes),
                       [&](const Mistake& mistake) { return mistake.name == name; });
}

std::vector<Model> models_of_wrong_answers() {
  std::vector<Model> all;
  for (const Mistake& mistake : mistakes) {
    for (std::size_t variant = 0; variant < mistake.variants.size(); ++variant) {
      const bool is_memo = variant == 0 && mistake.memo_key != nullptr;
      if (mistake.variants[variant] == nullptr && !is_memo) break;
      for (const bool mirror : {false, true}) all.emplace_back(mistake, mirror, variant);
    }
  }
  return all;
}

std::int64_t Model::answer(Case query) {
  if (mirror_) query = mirrored(query);
  if (const auto variant = mistake_.variants[variant_]) return variant(query);
  if (mistake_.is_too_large != nullptr) {
    return mistake_.is_too_large(query) ? crashes : true_answer(query);
  }
  return memo_.try_emplace(hash_of(mistake_.memo_key(query)), true_answer(query)).first->second;
}

}  // namespace minmoves
