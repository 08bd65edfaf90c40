#include "testdata/audit.hpp"

#include <bit>

#include "query/number.hpp"

namespace minmoves {

std::optional<Case> allowed_case(const Entry& entry) {
  const auto* const q = std::get_if<Entry::InWords>(&entry.query);
  if (q == nullptr || !allowed(*q)) return std::nullopt;
  const auto value = [](std::uint64_t word) { return static_cast<std::int64_t>(word); };
  return Case{{value(q->start.x), value(q->start.y)}, {value(q->target.x), value(q->target.y)}};
}

Audit::Checked Audit::check(const Entry& entry) {
  const auto* const words = std::get_if<Entry::InWords>(&entry.query);
  const auto moves =
      std::visit([](const auto& q) { return min_moves(q.start, q.target); }, entry.query);
  const std::int64_t answer = moves ? static_cast<std::int64_t>(*moves) : -1;
  hashes_.push_back(words != nullptr ? hash_of(std::bit_cast<Case>(*words))
                                     : std::hash<std::string>()(json_members(entry.wide_query())));
  const std::optional<Case> query = allowed_case(entry);
  if (query) allowed_.push_back(*query);

  const auto* const claim = std::get_if<std::int64_t>(&*entry.claim);
  const bool is_right = claim != nullptr && *claim == answer;
  if (!is_right) ++wrong_;
  if (answer < 0) ++unreachable_;
  longest_ = std::max(longest_, answer);
  return {answer, is_right, query.has_value()};
}

std::size_t Audit::duplicates() const {
  std::vector<std::uint64_t> sorted = hashes_;
  std::sort(sorted.begin(), sorted.end());
  return static_cast<std::size_t>(sorted.end() - std::unique(sorted.begin(), sorted.end()));
}

Audit::Strength Audit::strength(bool in_full) const {
  if (in_full || allowed_.size() <= 2 * sample_size)
    return {survivors_of(allowed_), allowed_.size(), false};
  std::vector<Case> sample(allowed_.begin(), allowed_.begin() + sample_size);
  sample.insert(sample.end(), allowed_.end() - sample_size, allowed_.end());
  return {survivors_of(sample), sample.size(), true};
}

}  // namespace minmoves
