// What check says of all its solutions together, and its exit code.
#pragma once

#include <map>

#include "check/discovery/discovery.hpp"
#include "check/judge/verdict.hpp"
#include "cli/commands.hpp"

namespace minmoves {

class Summary {
 public:
  Summary(const CheckOptions& options, const Discovery& found) : options_(options), found_(found) {}

  // `broken_rules` has spaces between them.
  void count(const Solution& solution, Verdict verdict, std::string_view broken_rules);

  // Whether it says more than the rows do.
  bool has_news() const;

  std::vector<std::string> lines() const;
  std::string rules_broken() const;  // whole lines, or nothing
  int exit_code() const;

 private:
  struct Share {
    std::size_t accepted = 0, total = 0;
  };

  const CheckOptions& options_;
  const Discovery& found_;
  std::map<Verdict, std::size_t> tally_;
  std::array<std::size_t, walk_rules.size()> times_broken_{};
  std::map<std::string, Share> shares_;  // by the value of --by
};

}  // namespace minmoves
