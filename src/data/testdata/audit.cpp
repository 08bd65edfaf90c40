#include "data/testdata/audit.hpp"

#include <bit>

#include "common/query/number.hpp"

namespace minmoves {

std::optional<Case> allowed_case(const Entry& entry) {
  const auto* const q = std::get_if<Entry::InWords>(&entry.query);
  if (q == nullptr || !allowed(*q)) return std::nullopt;
  const auto value = [](std::uint64_t word) { return static_cast<std::int64_t>(word); };
  return Case{{value(q->start.x), value(q->start.y)}, {value(q->target.x), value(q->target.y)}};
}

Audit::Checked Audit::check(const Entry& entry, std::int64_t answer, bool is_run) {
  const std::optional<Case> query = allowed_case(entry);
  const auto* const claim = std::get_if<std::int64_t>(&*entry.claim);
  const bool is_right = claim != nullptr && *claim == answer;
  ++claims_;
  if (!is_right) ++wrong_;
  if (!is_run) return {is_right, query.has_value()};

  const auto* const words = std::get_if<Entry::InWords>(&entry.query);
  hashes_.push_back(words != nullptr ? hash_of(std::bit_cast<Case>(*words))
                                     : std::hash<std::string>()(json_members(entry.wide_query())));
  if (query) allowed_.push_back(*query);
  if (answer < 0) ++unreachable_;
  longest_ = std::max(longest_, answer);
  return {is_right, query.has_value()};
}

std::size_t Audit::duplicates() const {
  // Only hashes whose low bits come twice can be equal. They are few, and only they are sorted.
  const std::size_t buckets = std::bit_ceil(16 * hashes_.size());
  std::vector<bool> once(buckets);
  std::vector<bool> twice(buckets);
  for (const std::uint64_t hash : hashes_)
    (once[hash & (buckets - 1)] ? twice : once)[hash & (buckets - 1)] = true;
  std::vector<std::uint64_t> suspects;
  std::copy_if(hashes_.begin(), hashes_.end(), std::back_inserter(suspects),
               [&](std::uint64_t hash) { return twice[hash & (buckets - 1)]; });
  std::sort(suspects.begin(), suspects.end());
  return static_cast<std::size_t>(suspects.end() - std::unique(suspects.begin(), suspects.end()));
}

Audit::Strength Audit::strength(bool in_full) const {
  const bool is_sample = !in_full && allowed_.size() > 2 * sample_size;
  std::vector<Case> cases(allowed_.begin(),
                          is_sample ? allowed_.begin() + sample_size : allowed_.end());
  if (is_sample) cases.insert(cases.end(), allowed_.end() - sample_size, allowed_.end());
  return {survivors_of(cases), is_sample, !cases.empty()};
}

}  // namespace minmoves
