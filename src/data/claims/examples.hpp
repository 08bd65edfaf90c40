// Values with their labels in running text: "Input: … Output: …", LeetCode's failure screen, and
// the records of YAML and TOML.
#pragma once

#include "data/claims/found.hpp"

namespace minmoves {

// `plain` is from plain_text. With `is_data`, every record counts, and keys come in any order.
FoundClaims find_examples(std::string_view plain, bool is_data, Purpose purpose);

}  // namespace minmoves
