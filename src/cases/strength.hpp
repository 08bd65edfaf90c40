// How much a set of test cases exercises.
#pragma once

#include <set>

#include "cases/traits.hpp"

namespace minmoves {

class Strength {
 public:
  // `hash` stands for the query.
  void add(std::uint64_t hash, std::int64_t answer);

  // For those cases that fit in words.
  void add_traits(const Case& query);

  std::size_t cases() const { return hashes_.size(); }
  std::size_t unreachable() const { return unreachable_; }
  std::int64_t longest() const { return longest_; }  // -1 if no case has a route
  std::size_t duplicates() const;
  std::vector<TraitExample> missing() const;

 private:
  std::vector<std::uint64_t> hashes_;
  std::size_t unreachable_ = 0;
  std::int64_t longest_ = -1;
  std::set<std::string_view> traits_;
};

}  // namespace minmoves
