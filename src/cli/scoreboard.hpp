// What check prints: a full report or a row for each solution, in order, and then a summary.
#pragma once

#include <map>

#include "cli/summary.hpp"
#include "common/files/output.hpp"

namespace minmoves {

class Scoreboard {
 public:
  // `reports` is the folder of --reports, or null.
  Scoreboard(const CheckOptions& options, const Discovery& found, const OutputFolder* reports);

  // The entries of equal solutions, packed in one text so that another process can make them.
  std::string entries_for(const std::vector<std::size_t>& equals, const Report& report) const;

  // Prints each entry once all before it have come.
  void add(const std::vector<std::size_t>& equals, std::string_view entries);

  // Whether any entry shows a solution's own run.
  bool shows_runs() const {
    return reports_ != nullptr || options_.json || (!options_.csv && !is_table());
  }

  // Prints the summary, and returns the exit code.
  int finish() const;

 private:
  bool is_for_programs() const { return options_.json || options_.csv; }
  bool is_table() const { return found_.solutions.size() > 1 || options_.each; }
  std::string text_for(const Solution& solution, Report report) const;

  const CheckOptions& options_;
  const Discovery& found_;
  std::size_t name_width_ = 0;
  std::map<std::size_t, std::string> waiting_;
  std::size_t printed_ = 0;
  Summary summary_;
  const OutputFolder* reports_;
  std::vector<std::string> report_folders_;
};

}  // namespace minmoves
