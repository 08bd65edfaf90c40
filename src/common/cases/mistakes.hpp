// The known mistakes: one table for naming a learner's and for measuring a setter's data.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <unordered_map>

#include "common/cases/case.hpp"

namespace minmoves {

// What a model answers where the mistaken solution crashes.
inline constexpr std::int64_t crashes = INT64_MIN;

// What it answers in the place of infinity, or of any number that stands for it.
inline constexpr std::int64_t infinite = INT64_MAX;

// What it takes to tell a learner of a mistake. Most sentences speak of code, and a match on the
// queries of one rule says too little about that.
enum class Evidence {
  one_rule,       // its sentence says no more than the answers show
  whole,          // the whole solution answers as the model does
  loop,           // and it has a loop
  loop_with_and,  // with `and` in its condition
};

// Exactly one of `variants`, `memo_key` and `is_too_large` is set.
struct Mistake {
  std::string_view name;      // also its file's, in solutions/wrong/
  std::string_view sentence;  // for the learner; it follows "It answers as if"

  // What the mistaken solution answers. The first is the file's, and any others are further ways in
  // which people write the same mistake.
  std::array<std::int64_t (*)(Case), 4> variants = {};
  // If it crashes, the message has one of these, which stand between `|`.
  std::string_view crash_signs = {};
  Evidence evidence = Evidence::whole;
  // How the path of a solution with this mistake may part from the walk, between spaces. If this is
  // empty, it may in any way.
  std::string_view partings = {};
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
  Model(const Mistake& mistake, bool mirror, std::size_t variant = 0)
      : mistake_(mistake), mirror_(mirror), variant_(variant) {}

  const Mistake& mistake() const { return mistake_; }
  std::int64_t answer(Case query);
  bool has_memo() const { return mistake_.memo_key != nullptr; }
  bool fails(const Case& query) { return answer(query) != true_answer(query); }

 private:
  const Mistake& mistake_;
  bool mirror_;
  std::size_t variant_;
  std::unordered_map<std::uint64_t, std::int64_t> memo_;
};

// Every variant and its mirror image, of each mistake that shows in the answers.
std::vector<Model> models_of_wrong_answers();

}  // namespace minmoves
