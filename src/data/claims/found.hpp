// What each search for claims in a text gives.
#pragma once

#include <vector>

#include "common/query/entry.hpp"

namespace minmoves {

struct FoundClaim {
  std::string_view place;  // the text that it was read from; it stands at the line of its start
  Result<Entry> entry;
  std::vector<std::string_view> borrowed = {};  // values that it takes from variables elsewhere
  // It is five numbers in a table that nothing ties to the solver.
  bool is_unsure = false;
};

using FoundClaims = std::vector<FoundClaim>;

}  // namespace minmoves
