// Holding claims to the truth, and measuring how strong they are as tests.
#pragma once

#include <deque>

#include "common/cases/strength.hpp"
#include "common/query/entry.hpp"

namespace minmoves {

class Audit {
 public:
  struct Checked {
    bool is_right;
    bool is_allowed;  // by the statement's constraints
  };

  // The entry has a claim, and `answer` is the true one. Only a case that is run adds strength.
  Checked check(const Entry& entry, std::int64_t answer, bool is_run);

  std::size_t claims() const { return claims_; }
  std::size_t cases() const { return hashes_.size(); }  // those that are run
  std::size_t wrong() const { return wrong_; }
  std::size_t unreachable() const { return unreachable_; }
  std::int64_t longest() const { return longest_; }  // -1 if no case has a route
  std::size_t duplicates() const;

  struct Strength {
    std::vector<Survivor> survivors;
    bool is_sample;
    bool is_measured;  // only cases within the constraints can be

    bool stops_all() const { return is_measured && survivors.empty(); }
  };

  // A mistake that passes costs a walk for each case. So unless `in_full` is set, only this many
  // cases at each end of the data are tried.
  static constexpr std::size_t sample_size = 2'500;
  Strength strength(bool in_full) const;

 private:
  std::vector<std::uint64_t> hashes_;
  std::deque<Case> allowed_;
  std::size_t claims_ = 0;
  std::size_t wrong_ = 0;
  std::size_t unreachable_ = 0;
  std::int64_t longest_ = -1;
};

// The query of an entry, if the statement allows it.
std::optional<Case> allowed_case(const Entry& entry);

}  // namespace minmoves
