#include "check/runner/transcript.hpp"

#include "check/process/execute.hpp"
#include "common/text/strings.hpp"

namespace minmoves {

Transcript::Line Transcript::add(std::string_view line) {
  if (!eat(line, "\x1e\x1f")) {
    const bool in_report = verdict_ || !report_.empty();
    const std::size_t report_begin = in_report ? 0 : find_any(line, report_starts_);
    printed_ += line.substr(0, report_begin);
    std::string& text = report_begin == npos ? printed_ : report_.append(line.substr(report_begin));
    keep_both_ends(text += '\n');
    return Line::printed;
  }
  // The solution went on, so what looked like a report was only printed.
  printed_ += report_;
  report_.clear();
  if (printed_.ends_with('\n')) printed_.pop_back();  // it belongs to the message
  if (eat(line, "#")) {
    if (!is_ready_) return Line::printed;
    marks_.push_back(mark_in(line));
    return Line::mark;
  }
  if (!line.starts_with('=') && line != "ready") {
    note_ending(line);
    return Line::printed;
  }
  printed_before_.swap(printed_);
  printed_.clear();
  is_ready_ = true;
  if (!eat(line, "=")) return Line::ready;
  last_answer_ = line;
  return Line::answer;
}

void Transcript::note_ending(std::string_view message) {
  if (eat(message, "cause ")) {
    cause_ = message;
  } else if (eat(message, "advice ")) {
    advice_ = message;
  } else if (eat(message, "errno ")) {
    error_number_ = std::atoi(std::string(message).c_str());
  } else if (message == "lacks-file") {
    may_lack_file_ = true;
  } else {
    verdict_ = verdict_named(message);
  }
}

std::optional<Ruling> Transcript::ruling() const {
  if (!verdict_) return std::nullopt;
  return Ruling{
      .verdict = *verdict_, .cause = cause_, .advice = advice_, .may_lack_file = may_lack_file_};
}

std::string Transcript::printed(bool on_last_answer) const {
  return on_last_answer ? printed_before_ : printed_;
}

}  // namespace minmoves
