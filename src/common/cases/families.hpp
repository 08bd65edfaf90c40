// Families of queries, each aimed at a kind of mistake. Every family has reachable members, since
// a wrong solution's usual answer is -1.
#pragma once

#include <span>
#include <string_view>

#include "common/cases/case.hpp"
#include "common/cases/random.hpp"

namespace minmoves {

struct Family {
  std::string_view name;
  Case (*draw)(Random&);  // the result may be outside the statement's constraints
};

std::span<const Family> families();

// An allowed query whose answer is `length`, which is at most longest_route.
Case route_of_length(int length, Random& random);

// The same for a route that only doubles x, on the axis or off it. `length` is below 30.
Case doublings(int length, Random& random);

}  // namespace minmoves
