#include "cases/strength.hpp"

namespace minmoves {

void Strength::add(std::uint64_t hash, std::int64_t answer) {
  hashes_.push_back(hash);
  if (answer < 0) ++unreachable_;
  longest_ = std::max(longest_, answer);
}

void Strength::add_traits(const Case& query) {
  for (const std::string_view trait : traits(query)) traits_.insert(trait);
}

std::size_t Strength::duplicates() const {
  std::vector<std::uint64_t> sorted = hashes_;
  std::sort(sorted.begin(), sorted.end());
  return static_cast<std::size_t>(sorted.end() - std::unique(sorted.begin(), sorted.end()));
}

std::vector<TraitExample> Strength::missing() const {
  std::vector<TraitExample> examples = trait_examples();
  std::erase_if(examples,
                [&](const TraitExample& example) { return traits_.contains(example.trait); });
  return examples;
}

}  // namespace minmoves
