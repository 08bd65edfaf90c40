// The known mistakes: one table for naming a learner's and for measuring a setter's data.
#pragma once

#include <span>
#include <string_view>
#include <unordered_map>

#include "cases/case.hpp"

namespace minmoves {

// Headings in docs/algorithm.md.
namespace sections {
inline constexpr std::string_view the_step = "The step back is forced";
inline constexpr std::string_view the_length = "How long it takes";
inline constexpr std::string_view published = "Two published methods that are wrong";
inline constexpr std::string_view shortcuts = "Shortcuts that go wrong";
}  // namespace sections

// What a model answers where the mistaken solution crashes.
inline constexpr std::int64_t crashes = INT64_MIN;

// Exactly one of `answer`, `memo_key` and `is_too_large` is set.
struct Mistake {
  std::string_view name;      // also its file's, in solutions/wrong/
  std::string_view sentence;  // for the learner
  std::string_view section;   // the heading in docs/algorithm.md that helps

  // What the mistaken solution answers.
  std::int64_t (*answer)(Case) = nullptr;
  // It keeps true answers between calls, under a key that different queries share.
  Case (*memo_key)(Case) = nullptr;
  // Its answers are right, but it runs out of time or memory on queries of this size.
  bool (*is_too_large)(const Case&) = nullptr;
  std::string_view size = {};  // is_too_large, in words
};

std::span<const Mistake> known_mistakes();

// The name must be in the table.
const Mistake& mistake_named(std::string_view name);

// Behaves like one process of a solution with a mistake, or of its mirror image.
class Model {
 public:
  Model(const Mistake& mistake, bool mirror) : mistake_(mistake), mirror_(mirror) {}

  std::int64_t answer(Case query);
  bool has_memo() const { return mistake_.memo_key != nullptr; }
  bool fails(const Case& query) { return answer(query) != true_answer(query); }

 private:
  const Mistake& mistake_;
  bool mirror_;
  std::unordered_map<std::uint64_t, std::int64_t> memo_;
};

}  // namespace minmoves
