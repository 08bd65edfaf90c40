// The definition of the problem: a breadth-first search forwards. It shares no logic with the walk.
#pragma once

#include <deque>
#include <map>

#include <minmoves/minmoves.hpp>

namespace minmoves {

// Every point that `start` reaches without passing `corner`, with a shortest route to it.
template <class Int>
class Search {
 public:
  // Stops at the corner itself if `to_corner` is set. Gives up once it holds more than `budget`
  // points.
  Search(const Point<Int>& start, const Point<Int>& corner, std::size_t budget,
         bool to_corner = false) {
    if (start.x > corner.x || start.y > corner.y) return;
    std::deque<const Entry*> queue{&*seen_.emplace(Key(start.x, start.y), Arrival{}).first};
    for (; !queue.empty(); queue.pop_front()) {
      const auto& [x, y] = queue.front()->first;
      gave_up_ = seen_.size() > budget;
      if (gave_up_ || (to_corner && x == corner.x && y == corner.y)) return;
      const auto visit = [&](Key next, Move move) {
        const auto [entry, is_new] = seen_.emplace(std::move(next), Arrival{queue.front(), move});
        if (is_new) queue.push_back(&*entry);
      };
      const Int& m = x > y ? x : y;
      if (m <= corner.x - x) visit({x + m, y}, Move::right);
      if (m <= corner.y - y) visit({x, y + m}, Move::up);
    }
  }

  bool gave_up() const { return gave_up_; }

  std::optional<std::vector<Move>> route_to(const Point<Int>& target) const {
    const auto found = seen_.find({target.x, target.y});
    if (found == seen_.end()) return std::nullopt;
    std::vector<Move> moves;
    for (const Entry* at = &*found; at->second.from != nullptr; at = at->second.from) {
      moves.push_back(at->second.move);
    }
    return std::vector<Move>(moves.rbegin(), moves.rend());
  }

  std::vector<Point<Int>> points() const {
    std::vector<Point<Int>> all;
    all.reserve(seen_.size());
    for (const Entry& entry : seen_) all.push_back({entry.first.first, entry.first.second});
    return all;
  }

 private:
  struct Arrival;
  using Key = std::pair<Int, Int>;
  using Entry = std::pair<const Key, Arrival>;
  struct Arrival {
    const Entry* from = nullptr;
    Move move = Move::right;
  };

  std::map<Key, Arrival> seen_;
  bool gave_up_ = false;
};

}  // namespace minmoves
