#include "cases/suite.hpp"

#include <set>

#include "cases/families.hpp"
#include "cases/traits.hpp"

namespace minmoves {
namespace {

constexpr std::int64_t billion = statement_limit;
constexpr std::int64_t float_gap = (1 << 24) + 1;  // the first integer that a float cannot hold

// Each of these enters the core in both orientations. The first few catch the most.
constexpr NamedCase traps[] = {
    {{{0, 1}, {433'494'437, 701'408'733}}, "route"},
    {{{1, 1}, {3, 1}}, "false-move"},
    {{{1, 1}, {billion, billion - 1}}, "limit"},  // the widest forward search
    {{{499'999'998, 499'999'999}, {999'999'997, 499'999'999}}, "boundary"},
    {{{0, 1}, {1 << 29, 1 << 29}}, "diagonal"},
    {{{0, 0}, {0, billion}}, "axis"},
    {{{0, 1}, {0, 1 << 29}}, "axis"},
    {{{1, 1}, {1 << 29, 1}}, "power-of-two"},
    {{{0, 1'953'125}, {billion, billion}}, "limit"},
    {{{billion / 2, billion - 1}, {billion, billion - 1}}, "limit"},
    {{{1, billion - 1}, {billion, billion - 1}}, "limit"},
    // A walk that rounds a half, subtracts where it must halve or mixes up x and y finds these.
    {{{2, 1}, {3, 1}}, "false-move"},
    {{{3, 1}, {7, 1}}, "false-move"},
    {{{4, 2}, {6, 2}}, "false-move"},
    {{{3, 4}, {6, 4}}, "false-move"},
    {{{0, 1}, {0, 3}}, "false-move"},
    {{{2, 1}, {5, 4}}, "near-miss"},
    {{{1, 0}, {4, 1}}, "near-miss"},
    {{{0, 2}, {3, 2}}, "near-miss"},
    {{{1, 2}, {2, 2}}, "diagonal"},
    // hi = 2·lo and its neighbours, and other numbers that a float cannot tell apart.
    {{{499'999'999, 499'999'999}, {999'999'998, 499'999'999}}, "boundary"},
    {{{499'999'999, 499'999'999}, {999'999'999, 499'999'999}}, "boundary"},
    {{{500'000'000, 499'999'999}, {999'999'999, 499'999'999}}, "boundary"},
    {{{500'000'000, 499'999'999}, {billion, 499'999'999}}, "boundary"},
    {{{499'999'998, 500'000'000}, {999'999'998, 500'000'000}}, "boundary"},
    {{{float_gap, 3}, {2 * float_gap, 3}}, "high-bits"},
    {{{billion - 1, billion}, {billion, billion}}, "high-bits"},
    // Start and target agree in their low bits.
    {{{3, 5}, {3 + (1 << 29), 5}}, "low-bits"},
    {{{3, 5 + (1 << 24)}, {8 + (1 << 25), 5 + (1 << 24)}}, "low-bits"},
    {{{1 << 16, 1 << 17}, {3 << 16, 1 << 17}}, "low-bits"},
    {{{0, 1 << 24}, {1 << 24, 1 << 24}}, "low-bits"},
};

std::vector<NamedCase> build_core() {
  std::vector<NamedCase> core{
      {{{1, 2}, {5, 4}}, "example"}, {{{0, 1}, {2, 3}}, "example"}, {{{1, 1}, {2, 2}}, "example"}};
  const auto add = [&](const Case& q, std::string_view family) {
    const auto same = [&](const NamedCase& other) { return other.query == q; };
    if (std::none_of(core.begin(), core.end(), same)) core.push_back({q, family});
  };
  for (const auto& [q, family] : traps) {
    add(q, family);
    add(mirrored(q), family);
  }
  add({{billion, billion}, {billion, billion}}, "limit");

  // The smallest query for each pair of successive traits: reachable ones first, since a wrong
  // step on the way to -1 goes unseen.
  std::set<std::pair<std::string_view, std::string_view>> pairs;
  std::vector<Case> small = all_cases(8);
  std::stable_partition(small.begin(), small.end(),
                        [](const Case& q) { return true_answer(q) >= 0; });
  for (const Case& q : small) {
    const std::size_t known = pairs.size();
    std::string_view previous;
    for (const std::string_view trait : traits(q)) {
      pairs.emplace(std::exchange(previous, trait), trait);
    }
    if (pairs.size() > known) add(q, "small");
  }

  Random random(0);
  for (int length = longest_route; length > 0; --length) {
    if (std::any_of(core.begin(), core.end(),
                    [&](const NamedCase& c) { return true_answer(c.query) == length; })) {
      continue;
    }
    const Case q = route_of_length(length, random);
    add(length % 2 == 0 ? q : mirrored(q), "route");
  }
  return core;
}

}  // namespace

const std::vector<NamedCase>& core_cases() {
  static const std::vector<NamedCase> core = build_core();
  return core;
}

bool Suite::is_new(const Case& q) {
  auto bit = seen_[hash_of(q) % seen_.size()];
  if (bit) return false;
  bit = true;
  return true;
}

NamedCase Suite::next() {
  if (given_ < core_cases().size()) {
    const NamedCase& fixed = core_cases()[given_++];
    is_new(fixed.query);
    return fixed;
  }
  const bool reachable = given_++ % 2 == 0;
  for (;;) {
    // A family that has no fresh member of the wanted kind at hand yields to the next.
    const Family& family = families()[turn_++ % families().size()];
    for (int attempt = 0; attempt < 8; ++attempt) {
      Case q = family.draw(random_);
      if (random_.coin()) q = mirrored(q);
      if (allowed(q) && (true_answer(q) >= 0) == reachable && is_new(q)) return {q, family.name};
    }
  }
}

}  // namespace minmoves
