// Many queries at once, on the widest vectors that the processor has. Link minmoves::batch.
#pragma once

#include <cstdint>
#include <span>

#include <minmoves/minmoves.hpp>

namespace minmoves {

// Sets answers[i] to the fewest moves for queries[i], or to -1 if no route exists. Exact over all
// of uint32_t. Runs on the calling thread and allocates nothing.
// Throws std::invalid_argument, and writes nothing, if the spans differ in length.
void min_moves(std::span<const Query<std::uint32_t>> queries, std::span<std::int32_t> answers);

}  // namespace minmoves
