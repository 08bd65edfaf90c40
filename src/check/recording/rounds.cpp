#include "check/recording/rounds.hpp"

#include <cmath>

namespace minmoves {
namespace {

// As in `8`, `4.0`, `(8, 3)` or `Point(x1=8, y1=3)`.
std::vector<double> numbers_in(const std::string& text) {
  std::vector<double> numbers;
  for (std::string_view rest = text; !rest.empty();) {
    if (is_digit(rest[0]) || (rest.size() > 1 && rest[0] == '-' && is_digit(rest[1]))) {
      char* end = nullptr;
      numbers.push_back(std::strtod(rest.data(), &end) + 0.0);  // the sum turns -0 into 0
      rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    } else if (eat_while(rest, is_word).empty()) {
      rest.remove_prefix(1);
    }
  }
  return numbers;
}

// Whether the mark comes before its statement has done anything.
bool is_arrival(const Mark& mark, const Site& site) { return !mark.is_end || site.has_one_mark(); }

// A mark has only the values that its statement names. So a variable holds what it was last seen to
// hold, unless a round reads it before setting it: a pointer or a helper may have changed it.
class RoundKeeper {
 public:
  void begin(Round::Kind kind, std::size_t site, std::size_t mark) {
    if (kind == Round::call) latest_.clear();
    rounds.push_back({kind, site, mark, latest_});
    seen_in_round_.clear();
  }

  void take(const Mark& mark, std::size_t index, const Site& site) {
    // The end of a test or a `return` has only its outcome.
    const ValuePaths& paths = mark.is_end ? site.after : site.before;
    for (std::size_t i = 0; i < std::min(paths.size(), mark.values.size()); ++i) {
      const std::string& name = paths[i].name;
      const std::string& text = mark.values[i];
      const std::vector<double> numbers = numbers_in(text);
      const auto see = [&](const std::string& key, double value) {
        note(key, {value, index}, is_arrival(mark, site));
      };
      if (numbers.size() == 2) {
        see(name + "#0", numbers[0]);
        see(name + "#1", numbers[1]);
      } else if (numbers.size() == 1 && (is_digit(text[0]) || text[0] == '-')) {
        see(name, numbers[0]);
      } else if (latest_.contains(name)) {
        see(name, NAN);
      }
    }
  }

  std::vector<Round> rounds;

 private:
  void note(const std::string& key, HeldNumber seen, bool is_read) {
    const auto [latest, is_new] = latest_.try_emplace(key, seen);
    if (latest->second.value != seen.value) latest->second = seen;
    const bool is_first_in_round = seen_in_round_.insert(key).second;
    if (is_first_in_round && (is_read || is_new)) rounds.back().numbers[key] = latest->second;
  }

  std::map<std::string, HeldNumber> latest_;
  std::set<std::string> seen_in_round_;
};

}  // namespace

std::set<std::size_t> loop_heads_in(std::span<const Mark> marks, const Recording& recording) {
  std::set<std::size_t> heads;
  std::map<std::size_t, std::size_t> latest_site_of_frame;
  for (const Mark& mark : marks) {
    const Site& site = recording.sites()[mark.site];
    // These two run after code that stands below them.
    const bool is_out_of_order =
        site.kind == Statement::exit || site.kind == Statement::loop_update;
    if (!is_arrival(mark, site) || is_out_of_order) continue;
    const auto [latest, is_new] = latest_site_of_frame.try_emplace(mark.frame, mark.site);
    if (!is_new && mark.site <= std::exchange(latest->second, mark.site)) heads.insert(mark.site);
  }
  return heads;
}

std::vector<Round> rounds_of(std::size_t function, std::span<const Mark> marks,
                             const Recording& recording, const std::set<std::size_t>& loop_heads) {
  RoundKeeper keeper;
  std::optional<std::size_t> frame;  // of its innermost call
  bool has_returned = false;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Mark& mark = marks[i];
    const Site& site = recording.sites()[mark.site];
    if (site.function != function) continue;
    if (site.kind == Statement::entry) {
      if (has_returned) return {};
      frame = mark.frame;
      keeper.begin(Round::call, mark.site, i);
    }
    has_returned = has_returned || mark.frame != frame || (mark.is_end && site.returns());
    if (mark.frame != frame) continue;
    if (is_arrival(mark, site) && loop_heads.contains(mark.site))
      keeper.begin(Round::turn, mark.site, i);
    keeper.take(mark, i, site);
  }
  if (frame) keeper.begin(Round::end, npos, marks.size());
  return std::move(keeper.rounds);
}

}  // namespace minmoves
