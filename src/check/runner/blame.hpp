// Whether a solution's surroundings made it fail. Words alone never excuse it, since a solution can
// say any words too.
#pragma once

#include "check/judge/verdict.hpp"
#include "check/process/execute.hpp"

namespace minmoves {

// For a program that ended on this errno, as its driver tells.
std::optional<Ruling> ruling_on_error_number(int number, const Launch& launch);

// For a program that one of our limits ended, other than those on time and memory.
std::optional<Ruling> ruling_on_limit(const Outcome& outcome);

// For a program that speaks of a full disk, if ours is indeed nearly full.
std::optional<Ruling> ruling_on_disk(std::string_view said, const Launch& launch);

// Advice for a program that speaks of being refused something; or nothing.
std::string hint_at_sandbox(std::string_view said, const Launch& launch);

}  // namespace minmoves
