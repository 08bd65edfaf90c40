#include "check/recording/steps.hpp"

#include <fmt/format.h>

namespace minmoves {
namespace {

// Follows the calls that have not returned, and in each the statements that have not ended.
class CallStack {
 public:
  explicit CallStack(const Recording& recording) : recording_(recording) {}

  void take(const Mark& mark) {
    const Site& site = site_of(mark);
    const bool is_generator = recording_.function_of(site).is_generator;
    if (site.kind == Statement::entry) return is_generator ? void() : enter(mark);
    come_to(mark);
    if (!mark.is_end) return calls_.back().open.push_back({&mark});
    finish(mark);

    // No mark tells that a generator pauses, so it counts as running only within a statement.
    if (site.returns() || (is_generator && calls_.back().open.empty())) calls_.pop_back();
  }

  std::size_t count_of_steps() const { return steps_.size(); }

  std::vector<RunStep> take_steps(bool is_whole) {
    if (is_whole) leave_from(0, 0);
    return std::move(steps_);
  }

 private:
  struct Open {
    const Mark* begin;
    bool has_called = false;  // a step has told of that
    bool was_left = false;    // by a jump within it, as in Rust's `let x = if a { break } …`
  };

  struct Call {
    std::size_t frame;
    std::vector<Open> open = {};  // the innermost last
  };

  const Site& site_of(const Mark& mark) const { return recording_.sites()[mark.site]; }

  RunStep step_of(const Mark& mark, std::string outcome, std::size_t depth) const {
    const Site& site = site_of(mark);
    const ValuePaths& values = mark.is_end ? site.after : site.before;
    RunStep step{site.line, site.code, {}, std::move(outcome), depth};
    for (std::size_t i = 0; i < std::min(values.size(), mark.values.size()); ++i) {
      const ValuePath& value = values[i];
      const bool says_nothing = value.is_overwritten || mark.values[i].empty() ||
                                mark.values[i] == value.name;  // inf = inf
      const auto holds_it = [&](const auto& shown) { return shown.first == value.root; };
      const bool is_shown_whole = value.name.ends_with(']') &&
                                  std::any_of(step.values.begin(), step.values.end(), holds_it);
      if (!says_nothing && !is_shown_whole) step.values.emplace_back(value.name, mark.values[i]);
    }
    return step;
  }

  RunStep with_old_values(RunStep step, const Mark& begin) const {
    const ValuePaths& before = site_of(begin).before;
    for (const auto& [name, value] : step.values) {
      for (std::size_t i = 0; i < std::min(before.size(), begin.values.size()); ++i) {
        if (before[i].name == name && !begin.values[i].empty() && begin.values[i] != value)
          step.old_values.emplace_back(name, begin.values[i]);
      }
    }
    return step;
  }

  // One whose value cannot be shown has only its name.
  std::string arguments_of(const Mark& entry) const {
    std::vector<std::string> arguments;
    for (const ValuePath& parameter : site_of(entry).after) {
      const std::size_t i = arguments.size();
      arguments.push_back(
          joined({parameter.name, i < entry.values.size() ? entry.values[i] : ""}, " = "));
    }
    return joined(arguments, ", ");
  }

  // The step stands on the caller's line, if that names the function.
  void enter(const Mark& mark) {
    const std::string& name = recording_.function_of(site_of(mark)).name;
    RunStep step = step_of(mark, std::string(site_of(mark).outcome), calls_.size());
    if (!calls_.empty() && !calls_.back().open.empty()) {
      Open& caller = calls_.back().open.back();
      if (!name.empty() && contains(site_of(*caller.begin).code, name + '(')) {
        step = step_of(*caller.begin, fmt::format("calls {}({})", name, arguments_of(mark)),
                       calls_.size() - 1);
        caller.has_called = true;
      }
    }
    steps_.push_back(std::move(step));
    calls_.push_back({mark.frame});
  }

  // A mark shows which call runs now, and where. Whatever else was open has been left.
  void come_to(const Mark& mark) {
    const auto own = std::find_if(calls_.rbegin(), calls_.rend(),
                                  [&](const Call& call) { return call.frame == mark.frame; });
    if (own == calls_.rend()) return calls_.push_back({mark.frame});
    const auto still_runs = [&](const Open& open) {
      if (open.begin->site == mark.site) return mark.is_end;
      return site_of(*open.begin).wrapped.contains(site_of(mark).shown.begin);
    };
    const auto kept = std::find_if(own->open.rbegin(), own->open.rend(), still_runs);
    leave_from(static_cast<std::size_t>(calls_.rend() - own) - 1,
               static_cast<std::size_t>(own->open.rend() - kept));
  }

  // Keeps the calls up to this depth, and so many statements of the last. Of the others, only the
  // innermost gets a step: it is where the exception came from.
  void leave_from(std::size_t depth, std::size_t kept) {
    for (std::size_t inner = calls_.size(); inner-- > depth;) {
      const std::vector<Open>& open = calls_[inner].open;
      if (open.size() <= (inner == depth ? kept : 0) || open.back().was_left) continue;
      steps_.push_back(step_of(*open.back().begin, std::string(did_not_finish), inner));
      break;
    }
    if (calls_.empty()) return;
    calls_.resize(depth + 1);
    calls_.back().open.resize(kept);
  }

  void finish(const Mark& end) {
    const Site& site = site_of(end);
    const std::size_t depth = calls_.size() - 1;
    std::vector<Open>& open = calls_.back().open;
    if (site.has_one_mark()) {
      for (Open& outer : open) outer.was_left = outer.was_left || site.kind == Statement::jump;
      return steps_.push_back(step_of(end, std::string(site.outcome), depth));
    }
    if (open.empty() || open.back().begin->site != end.site) return;
    const Open ended = open.back();
    open.pop_back();
    if (site.kind == Statement::simple || site.kind == Statement::loop_update) {
      const bool is_mere_call = ended.has_called && site.outcome == "ran";
      if (!is_mere_call)
        steps_.push_back(
            with_old_values(step_of(end, std::string(site.outcome), depth), *ended.begin));
      return;
    }
    const bool has_value = !end.values.empty() && site.kind != Statement::items;
    steps_.push_back(
        step_of(*ended.begin,
                joined({std::string(site.outcome), has_value ? end.values[0] : ""}, " "), depth));
  }

  const Recording& recording_;
  std::vector<Call> calls_;
  std::vector<RunStep> steps_;
};

}  // namespace

RunSteps run_steps_of(std::span<const Mark> marks, const Recording& recording, bool is_whole) {
  CallStack stack(recording);
  RunSteps steps;
  for (const Mark& mark : marks) {
    steps.next_at_mark.push_back(stack.count_of_steps());
    stack.take(mark);
  }
  steps.all = stack.take_steps(is_whole);
  steps.next_at_mark.push_back(steps.all.size());
  return steps;
}

}  // namespace minmoves
