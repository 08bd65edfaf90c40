#include "common/cases/suite.hpp"

#include <functional>
#include <set>

#include "common/cases/families.hpp"
#include "common/cases/traits.hpp"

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
    {{{499'999'999, 0}, {999'999'998, 0}}, "high-bits"},
    // Start and target agree in their low bits.
    {{{3, 5}, {3 + (1 << 29), 5}}, "low-bits"},
    {{{3, 5 + (1 << 24)}, {8 + (1 << 25), 5 + (1 << 24)}}, "low-bits"},
    {{{1 << 16, 1 << 17}, {3 << 16, 1 << 17}}, "low-bits"},
    {{{0, 1 << 24}, {1 << 24, 1 << 24}}, "low-bits"},
    // Runs of doublings, on an axis and off it, on which logarithms round the wrong way.
    {{{1604, 0}, {1604 << 7, 0}}, "doublings"},
    {{{13, 0}, {13 << 15, 0}}, "doublings"},
    {{{10'709, 2492}, {10'709 << 13, 2492}}, "doublings"},
    {{{11, 1}, {11 << 5, 1}}, "doublings"},
    // No such runs, though a ratio, a count of bits or a wrapped shift makes them look so.
    {{{435'375'725, 0}, {2 * 435'375'725 - 1, 0}}, "doublings"},
    {{{1, 0}, {(1 << 29) - 2, 0}}, "doublings"},
    {{{3, 3}, {(3 << 26) - 6, 3}}, "doublings"},
    {{{27, 0}, {46, 0}}, "doublings"},
    {{{138'199'334, 2'649'597}, {280'592'972, 2'649'597}}, "doublings"},
    {{{float_gap, 0}, {1 << 26, 0}}, "doublings"},
    {{{float_gap, 0}, {1 << 29, 0}}, "doublings"},
    {{{65'537, 24'360}, {1 << 17, 24'360}}, "doublings"},
    // Products that wrap to 0, squares that round, and digits that run together.
    {{{1 << 15, 1 << 17}, {1 << 17, 1 << 17}}, "wrap"},
    {{{0, 0}, {1 << 16, 1 << 16}}, "wrap"},
    {{{96, 1 << 25}, {96 + (1 << 27), 1 << 27}}, "wrap"},
    {{{1 << 28, 1}, {1 << 28, 2}}, "wrap"},
    {{{1, 11}, {11, 12}}, "digits"},
    // The longest route off the axes, and gcds that grow or have an odd factor.
    {{{1, 1}, {701'408'733, 433'494'437}}, "route"},
    {{{42, 4096}, {8'474'624, 4096}}, "gcd"},
    {{{6116, 6116}, {464'816, 195'712}}, "gcd"},
};

// People pack a point as x·k + y, and not the other way round, so these enter only as they stand.
constexpr NamedCase key_traps[] = {
    // In 32 bits, the target has the start's key: for k = 31 and 10^9 + 7, and for k = 10^9 + 1.
    {{{1, 1}, {(1 << 29) + 1, (1 << 29) + 1}}, "key"},
    {{{1, 1}, {18, 179'869'168}}, "key"},
    // The same for k = 10^9, modulo 10^9 + 7.
    {{{1, 1}, {2, 8}}, "key"},
    // The walk passes (k + 1, 0), which has the key of (k, k).
    {{{1000, 1000}, {1001, 1001}}, "key"},
    {{{1 << 16, 1 << 16}, {(1 << 16) + 1, (1 << 16) + 1}}, "key"},
    {{{100'000, 100'000}, {100'001, 100'001}}, "key"},
    {{{1'000'000, 1'000'000}, {1'000'001, 1'000'001}}, "key"},
    {{{1 << 20, 1 << 20}, {(1 << 20) + 1, (1 << 20) + 1}}, "key"},
    // A memo that keeps 16 bits of each number takes this for the first example.
    {{{1, 2}, {5 + (1 << 16), 4}}, "key"},
};

std::vector<NamedCase> build_core() {
  std::vector<NamedCase> core;
  for (const Case& example : statement_examples) core.push_back({example, "example"});
  const auto add = [&](const Case& q, std::string_view family) {
    const auto same = [&](const NamedCase& other) { return other.query == q; };
    if (std::none_of(core.begin(), core.end(), same)) core.push_back({q, family});
  };
  for (const auto& [q, family] : traps) {
    add(q, family);
    add(mirrored(q), family);
  }
  for (const auto& [q, family] : key_traps) add(q, family);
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

  // A route of each length that is still missing. Half of the shorter ones only double, since each
  // library's logarithm rounds wrongly on other numbers.
  Random random(0);
  for (int length = longest_route; length > 0; --length) {
    const auto has_length = [&](const NamedCase& c) { return true_answer(c.query) == length; };
    if (std::any_of(core.begin(), core.end(), has_length)) continue;
    const bool only_doubles = length < 28 && random.coin();
    const Case q = only_doubles ? doublings(length, random) : route_of_length(length, random);
    add(length % 2 == 0 ? q : mirrored(q), only_doubles ? "doublings" : "route");
  }
  return core;
}

}  // namespace

const std::vector<NamedCase>& core_cases() {
  static const std::vector<NamedCase> core = build_core();
  return core;
}

std::vector<Case> queries_of(const std::vector<NamedCase>& cases) {
  std::vector<Case> queries(cases.size());
  std::transform(cases.begin(), cases.end(), queries.begin(), std::mem_fn(&NamedCase::query));
  return queries;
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
