#include "cli/summary.hpp"

#include <fmt/format.h>

#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

// Only all of them are 100%.
std::string percent(std::size_t part, std::size_t total) {
  const double share = 100.0 * static_cast<double>(part) / static_cast<double>(total);
  return fmt::format("{:.3g}%", part < total ? std::min(share, 99.9) : share);
}

}  // namespace

void Summary::count(const Solution& solution, Verdict verdict, std::string_view broken_rules) {
  ++tally_[verdict];
  for (std::size_t rule = 0; rule < walk_rules.size(); ++rule) {
    if (is_listed(walk_rules[rule], broken_rules)) ++times_broken_[rule];
  }
  if (options_.by.empty()) return;
  const bool has_value = !solution.kept.empty() && solution.kept.back();
  Share& share =
      shares_[has_value ? options_.by + ' ' + *solution.kept.back() : "no " + options_.by];
  ++share.total;
  if (verdict == Verdict::accepted) ++share.accepted;
}

bool Summary::has_news() const {
  return found_.files_passed_over + found_.records_passed_over > 0 || !found_.forms_read.empty() ||
         !shares_.empty();
}

std::vector<std::string> Summary::lines() const {
  const std::size_t total = found_.solutions.size();
  const std::size_t accepted =
      tally_.contains(Verdict::accepted) ? tally_.at(Verdict::accepted) : 0;
  std::string text = fmt::format("{}: {} accepted ({})", counted(total, "solution", "solutions"),
                                 with_commas(accepted), percent(accepted, total));
  for (const auto& [verdict, count] : tally_) {
    if (verdict != Verdict::accepted)
      text += fmt::format(", {} {}", with_commas(count), name_of(verdict));
  }
  if (const std::size_t files = found_.files_passed_over; files > 0)
    text += fmt::format("; {} passed over", counted(files, "file", "files"));
  if (const std::size_t records = found_.records_passed_over; records > 0)
    text += fmt::format("; {} passed over",
                        counted(records, "record of another problem", "records of other problems"));
  if (!found_.errors.empty())
    text +=
        fmt::format("; {} could not be read", counted(found_.errors.size(), "record", "records"));

  std::vector<std::string> lines = found_.forms_read;
  lines.push_back(text + '.');
  for (const auto& [group, share] : shares_) {
    lines.push_back(fmt::format("  {}: {} of {} accepted ({})", group, with_commas(share.accepted),
                                with_commas(share.total), percent(share.accepted, share.total)));
  }
  return lines;
}

std::string Summary::rules_broken() const {
  std::string lines;
  for (std::size_t rule = 0; rule < walk_rules.size(); ++rule) {
    if (times_broken_[rule] > 0)
      lines +=
          fmt::format("  {} where {}\n", with_commas(times_broken_[rule]), kinds_of_query[rule]);
  }
  return lines.empty() ? "" : "How many fail each kind of query:\n" + lines;
}

int Summary::exit_code() const {
  const auto is_wrong = [](const auto& row) { return is_against(row.first); };
  if (std::any_of(tally_.begin(), tally_.end(), is_wrong)) return exit_found_wrong;
  return tally_.contains(Verdict::not_judged) || !found_.errors.empty() ? exit_trouble : exit_done;
}

}  // namespace minmoves
