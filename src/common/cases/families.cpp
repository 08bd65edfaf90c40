#include "common/cases/families.hpp"

#include <array>

namespace minmoves {
namespace {

constexpr std::int64_t limit = statement_limit;

// Whether `moves` more moves can stay within the limit. Growing the smaller coordinate is slowest.
bool has_room(CasePoint at, std::int64_t moves) {
  for (; moves > 0 && std::max(at.x, at.y) <= limit; --moves) {
    at = after(at, at.x < at.y ? Move::right : Move::up);
  }
  return std::max(at.x, at.y) <= limit;
}

// Up to `moves` random moves; all of them, if there is room.
CasePoint wander(CasePoint at, std::int64_t moves, Random& random) {
  while (moves > 0 && !has_room(at, moves)) --moves;
  const std::int64_t rightward = random.between(0, 8);  // some routes are long runs of one move
  while (moves-- > 0) {
    const bool right = random.between(0, 7) < rightward;
    const CasePoint next = after(at, right ? Move::right : Move::up);
    at = has_room(next, moves) ? next : after(at, right ? Move::up : Move::right);
  }
  return at;
}

// Mostly few, sometimes many.
std::int64_t some_moves(Random& random) { return random.between(0, random.coin() ? 2 : 30); }

// A route through `point`, as far back as one can go.
Case through(const CasePoint& point, Random& random) {
  if (std::min(point.x, point.y) < 0) return {point, point};
  const std::vector<CasePoint> back = points_back({{0, 1}, point});
  const auto steps = std::min(static_cast<std::size_t>(1 + some_moves(random)), back.size() - 1);
  return {back[steps], wander(point, some_moves(random), random)};
}

// Half of the time, moves one of the four numbers by `by`.
Case maybe_moved(Case q, std::int64_t by, Random& random) {
  const std::array numbers{&q.start.x, &q.start.y, &q.target.x, &q.target.y};
  const auto which = static_cast<std::size_t>(random.between(0, 7));
  if (which < numbers.size()) *numbers[which] += random.coin() ? by : -by;
  return q;
}

Case any_route(Random& random) {
  return route_of_length(static_cast<int>(random.between(0, longest_route)), random);
}

Case axis(Random& random) {
  const CasePoint start{0, random.any_size(limit)};
  const CasePoint along{0, start.y << some_moves(random)};
  const Case q{start, wander(along, some_moves(random), random)};
  if (random.between(0, 7) == 0) return {{0, 0}, q.target};
  return maybe_moved(q, 1, random);
}

Case diagonal(Random& random) {
  const std::int64_t a = random.any_size(limit);
  const std::int64_t far = a << some_moves(random);
  const std::array<CasePoint, 4> starts{{{0, a}, {a, a}, {a, far}, {far, far}}};
  const CasePoint start = starts[static_cast<std::size_t>(random.between(0, 3))];
  return {start, wander({far, far}, some_moves(random), random)};
}

Case near_miss(Random& random) {
  const Case q = any_route(random);
  if (random.between(0, 3) == 0) return {mirrored(q).start, q.target};
  return maybe_moved(q, 1, random);
}

// A route with one move that only a wrong solution would take back.
Case false_move(Random& random) {
  const Case q = route_of_length(static_cast<int>(some_moves(random)), random);
  const std::int64_t hi = std::max(q.target.x, q.target.y);
  const std::int64_t lo = std::min(q.target.x, q.target.y);
  const std::array grown{2 * hi + 1, 2 * hi - 1, hi + lo, 3 * hi, 2 * hi};
  CasePoint next = q.target;
  (next.x > next.y ? next.x : next.y) = grown[static_cast<std::size_t>(random.between(0, 4))];
  return {q.start, wander(next, some_moves(random), random)};
}

Case boundary(Random& random) {
  const std::int64_t lo = random.coin() ? random.any_size(limit / 2) : random.between(1, limit / 2);
  const std::int64_t hi = 2 * lo + random.between(-2, 2);
  if (random.coin()) return through({hi, lo}, random);
  return {{random.coin() ? hi / 2 : hi - lo, lo}, wander({hi, lo}, some_moves(random), random)};
}

Case power_of_two(Random& random) {
  const auto near_power = [&] {
    const std::int64_t power = std::int64_t{1} << random.between(0, 29);
    return power + (random.coin() ? 0 : random.between(-1, 1));
  };
  const CasePoint point{near_power(), random.coin() ? near_power() : random.any_size(limit)};
  if (random.coin()) return {point, wander(point, some_moves(random), random)};
  return maybe_moved(through(point, random), 1, random);
}

Case large_start(Random& random) {
  const CasePoint start{random.between(1 << 24, limit / 2), random.between(1, limit / 2)};
  return maybe_moved({start, wander(start, random.between(0, 6), random)}, 1, random);
}

Case at_the_limit(Random& random) {
  const std::array others{random.between(0, limit), random.any_size(limit), random.between(0, 2),
                          limit - random.between(0, 2), limit / 2 + random.between(-1, 1)};
  const CasePoint target{limit - random.between(0, 3) / 3,
                         others[static_cast<std::size_t>(random.between(0, 4))]};
  if (random.between(0, 3) == 0) return {{random.between(0, 2), random.between(0, 2)}, target};
  return maybe_moved(through(target, random), 1, random);
}

// A truncated comparison takes the start for a point of the walk.
Case low_bits(Random& random) {
  const std::int64_t unit = std::int64_t{1}
                            << (random.coin() ? 8 * random.between(1, 3) : random.between(5, 28));
  CasePoint start{random.any_size(limit / 2), random.any_size(limit / 2)};
  if (random.coin()) start = {start.x / unit * unit, (start.y / unit + 1) * unit};
  return maybe_moved({start, wander(start, some_moves(random), random)}, unit, random);
}

// A rounded comparison takes the start for a point of the walk.
Case high_bits(Random& random) {
  const std::int64_t large = random.between(1 << 24, limit);
  const CasePoint start{large,
                        random.coin() ? random.between(0, 16) : large - random.between(0, 16)};
  const Case q{start, wander(start, random.between(0, 3), random)};
  return maybe_moved(q, random.between(1, 8), random);
}

// A run of doublings, or what a ratio, a shift or a count of bits takes for one.
Case near_doublings(Random& random) {
  const auto length = static_cast<int>(random.between(1, 29));
  Case q = doublings(length, random);
  const std::int64_t high_bit = std::int64_t{1} << random.between(0, 29);
  switch (random.between(0, 5)) {
    case 0:  // the ratio is almost a power of two
      q.target.x += random.between(-2, 2);
      break;
    case 1:  // it is whole, and almost a power of two
      q.target.x += q.start.x * random.between(-2, 2);
      break;
    case 2:  // a shift may push this bit out
      q.start.x += high_bit;
      break;
    default:
      break;
  }
  return {q.start, wander(q.target, some_moves(random), random)};
}

// Coordinates with so many trailing zeros that their products and squares wrap to 0.
Case wraps_to_zero(Random& random) {
  const auto round_number = [&] {
    const std::int64_t factor = random.between(1, 5);
    return factor << random.between(4, 26);
  };
  const CasePoint start{round_number(), round_number()};
  const std::int64_t hi = std::max(start.x, start.y);
  const std::array<CasePoint, 3> next{{start, {hi, hi}, {start.x + round_number(), start.y}}};
  const CasePoint from = next[static_cast<std::size_t>(random.between(0, 2))];
  return {start, wander(from, some_moves(random), random)};
}

// Two points that share the key x·k + y, exactly or in 32 bits, for the factors that people choose.
Case shared_key(Random& random) {
  constexpr std::array<std::int64_t, 14> factors{31,        1000,      10'000,    100'000,  100'003,
                                                 1'000'000, 1'000'003, 1 << 15,   1 << 16,  1 << 20,
                                                 1 << 30,   limit,     limit + 1, limit + 7};
  const std::int64_t k = factors[static_cast<std::size_t>(random.between(0, factors.size() - 1))];
  const CasePoint start{random.any_size(limit), random.any_size(limit)};
  const std::int64_t wraps = random.between(0, 40) << 32;
  switch (random.between(0, 2)) {
    case 0:
      return {start, {start.x + wraps / k, start.y + wraps % k}};
    case 1:  // one step back from the target is (x + 1, y − k)
      return {{start.x + k, k}, {start.x + k + 1, start.x + k + 1}};
    default:
      return {{start.x, k}, wander({start.x, k}, some_moves(random), random)};
  }
}

}  // namespace

Case doublings(int length, Random& random) {
  const std::int64_t x = random.between(1, limit >> length);
  const std::int64_t y = random.coin() ? 0 : random.between(1, x);
  return {{x, y}, {x << length, y}};
}

Case route_of_length(int length, Random& random) {
  CasePoint start{random.any_size(limit), random.any_size(limit)};
  while (!has_room(start, length)) start = {start.x / 2, (start.y + 1) / 2};
  return {start, wander(start, length, random)};
}

std::span<const Family> families() {
  static constexpr Family all[] = {
      {"route", any_route},
      {"near-miss", near_miss},
      {"false-move", false_move},
      {"boundary", boundary},
      {"axis", axis},
      {"diagonal", diagonal},
      {"power-of-two", power_of_two},
      {"large-start", large_start},
      {"limit", at_the_limit},
      {"low-bits", low_bits},
      {"high-bits", high_bits},
      {"doublings", near_doublings},
      {"wrap", wraps_to_zero},
      {"key", shared_key},
  };
  return all;
}

}  // namespace minmoves
