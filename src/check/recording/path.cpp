#include "check/recording/path.hpp"

#include <cmath>

#include "check/recording/rounds.hpp"

namespace minmoves {
namespace {

using Rounds = std::vector<Round>;

HeldPoint mirror_of(const HeldPoint& point) { return {point.y, point.x}; }

// Two keys of Round::numbers.
struct KeyPair {
  std::string x, y;

  std::optional<HeldPoint> in(const Round& round) const {
    if (!round.numbers.contains(x) || !round.numbers.contains(y)) return std::nullopt;
    return HeldPoint{round.numbers.at(x).value, round.numbers.at(y).value};
  }

  bool is_one_variable() const { return x.ends_with("#0") && y == replaced(x, "#0", "#1"); }
};

// A point of a path, and the rounds that begin with it or with its mirror image.
struct Stay {
  HeldPoint point;
  std::size_t first_round, last_round;
};

struct Stays : std::vector<Stay> {
  bool is_cut_short = false;  // the pair came to hold what is no exact number
};

// Empty, unless the pair begins as the target. It may be set up in the first round.
Stays stays_of(const KeyPair& pair, const Rounds& rounds, const HeldPoint& target) {
  constexpr double largest_exact = 0x1p53;
  Stays stays;
  std::size_t rounds_before_target = 0;
  for (std::size_t i = 0; i < rounds.size() && rounds_before_target < 2; ++i) {
    const std::optional<HeldPoint> point = pair.in(rounds[i]);
    if (!point) continue;
    if (stays.empty() && *point != target) {
      ++rounds_before_target;
    } else if (!(std::abs(point->x) + std::abs(point->y) < largest_exact)) {
      stays.is_cut_short = true;
      break;
    } else if (stays.empty() ||
               (*point != stays.back().point && *point != mirror_of(stays.back().point))) {
      stays.push_back({*point, i, i});
    } else {
      stays.back().last_round = i;
    }
  }
  return stays;
}

// A search that comes back to try another branch holds a larger point again, below the target.
bool backtracks(const Stays& stays) {
  const double top = std::max(stays[0].point.x, stays[0].point.y);
  const auto is_inside = [&](const HeldPoint& p) {
    return std::min(p.x, p.y) >= 0 && std::max(p.x, p.y) <= top;
  };
  for (std::size_t i = 2; i < stays.size(); ++i) {
    const HeldPoint& from = stays[i - 1].point;
    const HeldPoint& to = stays[i].point;
    if (is_inside(from) && is_inside(to) && to.x + to.y > from.x + from.y) return true;
  }
  return false;
}

// For each stay up to the first that leaves the walk, its index among the walk's points. A mirror
// image counts, and so does a point that lies several steps on.
std::vector<std::size_t> places_on(const std::vector<HeldPoint>& walk, const Stays& stays) {
  std::vector<std::size_t> places;
  auto next = walk.begin();
  for (const Stay& stay : stays) {
    next = std::find_if(next, walk.end(), [&](const HeldPoint& point) {
      return point == stay.point || point == mirror_of(stay.point);
    });
    if (next == walk.end()) break;
    places.push_back(static_cast<std::size_t>(next++ - walk.begin()));
  }
  return places;
}

// ---- Which variables hold the point

struct PointHolder {
  std::size_t function;
  KeyPair point;
  std::size_t steps_followed = 0;  // on the controls
  bool ends_early_when_right = false;
  std::optional<KeyPair> start = {};
};

// The keys whose first value is this coordinate on each control, those that are seen first in
// front.
std::vector<std::string> keys_that_begin_as(std::int64_t (*coordinate)(const Case&),
                                            std::span<const Observed> controls,
                                            const std::vector<Rounds>& rounds) {
  std::map<std::string, std::set<std::size_t>> controls_of_key;
  std::set<std::pair<std::size_t, std::string>> in_order;
  for (std::size_t control = 0; control < controls.size(); ++control) {
    const auto wanted = static_cast<double>(coordinate(controls[control].query));
    for (std::size_t round = 0; round < std::min<std::size_t>(2, rounds[control].size()); ++round) {
      for (const auto& [key, held] : rounds[control][round].numbers) {
        const bool is_new = held.value == wanted && controls_of_key[key].insert(control).second;
        if (is_new && controls_of_key[key].size() == controls.size())
          in_order.emplace(held.since_mark, key);
      }
    }
  }
  std::vector<std::string> keys;
  keys.reserve(in_order.size());
  for (const auto& [mark, key] : in_order) keys.push_back(key);
  return keys;
}

// Nothing, unless the controls show that the pair walks.
std::optional<PointHolder> tried_on_controls(PointHolder holder, std::span<const Observed> controls,
                                             const std::vector<Rounds>& rounds) {
  bool has_x_changed = false;
  bool has_y_changed = false;
  for (std::size_t i = 0; i < controls.size(); ++i) {
    const std::vector<HeldPoint> walk = walk_as_held(controls[i].query);
    const Stays stays = stays_of(holder.point, rounds[i], walk[0]);
    if (stays.empty() || backtracks(stays)) return std::nullopt;
    const std::vector<std::size_t> places = places_on(walk, stays);
    if (controls[i].has_passed && places.size() < stays.size()) return std::nullopt;
    if (controls[i].has_passed && places.back() + 1 < walk.size())
      holder.ends_early_when_right = true;
    holder.steps_followed += places.size() - 1;
    for (const Stay& stay : stays) {
      has_x_changed = has_x_changed || stay.point.x != walk[0].x;
      has_y_changed = has_y_changed || stay.point.y != walk[0].y;
    }
  }
  const bool walks = has_x_changed && has_y_changed && holder.steps_followed > 0;
  return walks ? std::optional(holder) : std::nullopt;
}

std::set<std::size_t> loop_heads_of(std::span<const Observed> runs, const Recording& recording) {
  std::set<std::size_t> heads;
  for (const Observed& run : runs) heads.merge(loop_heads_in(run.marks, recording));
  return heads;
}

std::optional<PointHolder> best_holder(std::span<const Observed> controls,
                                       const Recording& recording,
                                       const std::set<std::size_t>& loop_heads) {
  if (controls.empty()) return std::nullopt;
  std::set<std::size_t> functions;
  for (const Mark& mark : controls[0].marks)
    functions.insert(recording.sites()[mark.site].function);
  std::optional<PointHolder> best;
  for (const std::size_t function : functions) {
    std::vector<Rounds> rounds;
    for (const Observed& control : controls)
      rounds.push_back(rounds_of(function, control.marks, recording, loop_heads));
    const auto keys = [&](std::int64_t (*coordinate)(const Case&)) {
      return keys_that_begin_as(coordinate, controls, rounds);
    };
    const auto of_sx = keys([](const Case& q) { return q.start.x; });
    const auto of_sy = keys([](const Case& q) { return q.start.y; });
    for (const std::string& x : keys([](const Case& q) { return q.target.x; })) {
      for (const std::string& y : keys([](const Case& q) { return q.target.y; })) {
        const KeyPair pair{x, y};
        if (contains(x + y, "#") && !pair.is_one_variable()) continue;
        auto holder = tried_on_controls({function, pair}, controls, rounds);
        if (!holder || (best && holder->steps_followed <= best->steps_followed)) continue;
        if (!of_sx.empty() && !of_sy.empty()) holder->start = {of_sx[0], of_sy[0]};
        best = holder;
      }
    }
  }
  return best;
}

// ---- Where its path parts

class Comparison {
 public:
  Comparison(const Observed& taught, const PointHolder& holder, Rounds rounds)
      : taught_(taught), holder_(holder), rounds_(std::move(rounds)) {}

  std::optional<Path> take(RunSteps& steps) {
    if (stays_.empty() || backtracks(stays_) || !find_parting()) return std::nullopt;
    // A right solution may stop early, or overshoot, wherever that cannot change its answer.
    if (taught_.has_passed && !path_.keeps_to_walk()) return std::nullopt;
    const KeyPair& pair = holder_.point;
    path_.names = {pair.x, pair.y};
    if (pair.is_one_variable()) path_.names = {replaced(pair.x, "#0", "")};
    for (const Stay& stay : stays_) path_.points.push_back(stay.point);
    note_points(steps);
    note_parting_round(steps);
    return path_;
  }

 private:
  // The problem is the same with x and y swapped, but only if the start's are swapped too.
  bool has_swapped_start(const Stay& stay) const {
    const auto [x, y] = taught_.query.start;
    const HeldPoint swapped{static_cast<double>(y), static_cast<double>(x)};
    return x == y || (holder_.start && holder_.start->in(rounds_[stay.first_round]) == swapped);
  }

  // Returns false where that is in doubt.
  bool find_parting() {
    const std::vector<std::size_t> places = places_on(walk_, stays_);
    const auto part_after = [&](std::size_t stay, Parting parting) {
      path_.parts = parting;
      path_.last_shared = stay;
      path_.places = places;
      return true;
    };
    std::optional<std::size_t> first_swap;
    for (std::size_t i = 1; i < places.size(); ++i) {
      if (stays_[i].point == walk_[places[i]]) continue;
      const bool is_next = places[i] == places[i - 1] + 1;
      if (!has_swapped_start(stays_[i]))
        return part_after(i - 1, is_next ? Parting::mirrored : Parting::wrong_step);
      first_swap = first_swap.value_or(i);
    }
    const std::size_t last = places.size() - 1;
    const bool has_walk_ended = places.back() + 1 == walk_.size();
    if (places.size() < stays_.size())
      return part_after(last, has_walk_ended ? Parting::goes_on : Parting::wrong_step);
    if (stays_.is_cut_short) return false;
    if (taught_.was_stopped) {
      const std::size_t idle_rounds = stays_.back().last_round - stays_.back().first_round;
      return 2 * idle_rounds > rounds_.size() && part_after(last, Parting::stuck);
    }
    if (!has_walk_ended)
      return !holder_.ends_early_when_right && part_after(last, Parting::stops_early);
    path_.only_swaps = first_swap.has_value();
    return first_swap ? part_after(*first_swap - 1, Parting::mirrored)
                      : part_after(last, Parting::never);
  }

  void note_points(RunSteps& steps) const {
    std::size_t end = steps.all.size();
    for (std::size_t point = stays_.size(); point-- > 1;) {
      const auto& numbers = rounds_[stays_[point].first_round].numbers;
      const std::size_t mark =
          std::max(numbers.at(holder_.point.x).since_mark, numbers.at(holder_.point.y).since_mark);
      for (; end > steps.next_at_mark[mark]; --end) steps.all[end - 1].point = point;
    }
  }

  // The first round that is shown, and the one after the last.
  std::pair<std::size_t, std::size_t> parting_rounds() const {
    const Stay& stay = stays_[path_.last_shared];
    const std::size_t end = rounds_.size() - 1;
    const auto find_round = [&](std::size_t from, std::size_t to, auto test) {
      while (from < to && !test(rounds_[from])) ++from;
      return from;
    };
    if (path_.last_shared + 1 < stays_.size()) {
      // Inner loops belong to the round, so it begins where the next one does.
      const std::size_t next = stays_[path_.last_shared + 1].first_round;
      std::size_t begin = stay.last_round;
      while (begin > stay.first_round && rounds_[begin].site != rounds_[next].site) --begin;
      return {rounds_[begin].site == rounds_[next].site ? begin : stay.last_round, next};
    }
    const auto is_turn = [](const Round& round) { return round.kind == Round::turn; };
    const std::size_t turn = find_round(stay.first_round, end, is_turn);
    if (path_.parts != Parting::stuck) return {std::min(turn, end - 1), end};
    const std::size_t begin = turn < end ? turn : stay.first_round;
    const auto repeats_it = [&](const Round& round) { return round.site == rounds_[begin].site; };
    return {begin, find_round(begin + 1, end, repeats_it)};
  }

  void note_parting_round(RunSteps& steps) {
    // The step that calls a function is the last of the caller's round.
    const auto first_step_of = [&](std::size_t index) {
      const Round& round = rounds_[index];
      return steps
          .next_at_mark[round.first_mark + (round.kind == Round::call && index > 0 ? 1 : 0)];
    };
    const auto [begin, end] = parting_rounds();
    std::set<std::size_t> lines;
    for (std::size_t i = first_step_of(begin); i < first_step_of(end); ++i) {
      steps.all[i].is_of_parting_round = true;
      lines.insert(steps.all[i].line);
    }
    path_.lines.assign(lines.begin(), lines.end());
  }

  const Observed& taught_;
  const PointHolder& holder_;
  Rounds rounds_;
  std::vector<HeldPoint> walk_ = walk_as_held(taught_.query);
  Stays stays_ = stays_of(holder_.point, rounds_, walk_[0]);
  Path path_;
};

}  // namespace

bool has_point(std::span<const Observed> controls, const Recording& recording) {
  return best_holder(controls, recording, loop_heads_of(controls, recording)).has_value();
}

std::optional<Path> path_of(const Observed& taught, std::span<const Observed> controls,
                            const Recording& recording, RunSteps& steps) {
  std::set<std::size_t> loop_heads = loop_heads_of(controls, recording);
  loop_heads.merge(loop_heads_in(taught.marks, recording));
  const std::optional<PointHolder> holder = best_holder(controls, recording, loop_heads);
  if (!holder) return std::nullopt;
  return Comparison(taught, *holder,
                    rounds_of(holder->function, taught.marks, recording, loop_heads))
      .take(steps);
}

}  // namespace minmoves
