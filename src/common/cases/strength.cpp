#include "common/cases/strength.hpp"

#include "common/cases/suite.hpp"

namespace minmoves {
namespace {

bool passes(Model model, std::span<const Case> cases) {
  return std::none_of(cases.begin(), cases.end(), [&](const Case& q) { return model.fails(q); });
}

// The smallest case of the core that stops the model. A memo takes two: the first fills it.
std::vector<Case> stoppers_of(const Model& model) {
  std::vector<Case> core = queries_of(core_cases());
  std::sort(core.begin(), core.end(), smaller);
  for (const Case& q : core) {
    if (!passes(model, {&q, 1})) return {q};
  }
  for (const Case& second : core) {
    for (const Case& first : core) {
      std::vector<Case> pair{first, second};
      if (!passes(model, pair)) return pair;
    }
  }
  return {};
}

}  // namespace

std::vector<Survivor> survivors_of(std::span<const Case> cases) {
  std::vector<Survivor> survivors;
  for (const Mistake& mistake : known_mistakes()) {
    Survivor survivor{&mistake, true, {}};
    for (const bool mirror : {false, true}) {
      const Model model(mistake, mirror);
      if (!passes(model, survivor.stoppers) || !passes(model, cases)) continue;
      if (!mirror) survivor.only_mirrored = false;
      for (const Case& q : stoppers_of(model)) survivor.stoppers.push_back(q);
    }
    if (!survivor.stoppers.empty()) survivors.push_back(std::move(survivor));
  }
  return survivors;
}

}  // namespace minmoves
