// What a running solution writes, sorted into answers, what it printed, and how it ended.
// drivers/README.md describes the messages of a driver.
#pragma once

#include "check/judge/batch.hpp"

namespace minmoves {

class Transcript {
 public:
  enum class Line { printed, ready, answer, mark };

  // With one of `report_starts`, the runtime begins its report on a crash.
  explicit Transcript(std::string_view report_starts) : report_starts_(report_starts) {}

  Line add(std::string_view line);

  const std::string& last_answer() const { return last_answer_; }

  // On the query that was answered last, or else on the one after it.
  std::string printed(bool on_last_answer) const;

  // Since it was ready.
  const std::vector<Mark>& marks() const { return marks_; }

  // What the driver or the runtime said as the solution died.
  std::optional<Ruling> ruling() const;
  const std::string& report() const { return report_; }
  int error_number() const { return error_number_; }  // of a system call that failed; or 0

 private:
  void note_ending(std::string_view message);

  std::string_view report_starts_;
  std::string last_answer_;
  std::string printed_before_;
  std::string printed_;
  std::optional<Verdict> verdict_;
  std::string cause_;
  std::string advice_;
  int error_number_ = 0;
  bool may_lack_file_ = false;
  std::string report_;
  bool is_ready_ = false;
  std::vector<Mark> marks_;
};

}  // namespace minmoves
