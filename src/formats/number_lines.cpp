#include "formats/number_lines.hpp"

#include <fmt/format.h>

#include "cases/case.hpp"
#include "query/record.hpp"
#include "text/strings.hpp"

namespace minmoves {

void NumberLines::add_number(std::size_t line, const Field& field, EntrySink& sink) {
  if (after_blank_) {
    has_groups_ = true;
    end_run(true, sink);
  }
  if (field.text.empty()) {
    next_label_ = field.label;
    return;
  }
  const Label label = std::exchange(next_label_, Label::none);
  if (run_size_++ == 0) run_line_ = line;
  if (has_groups_ && run_size_ > 5) return;  // end_run reports it
  held_.emplace_back(
      Value{line, field.label == Label::none ? label : field.label, std::string(field.text)});
  if (sink.purpose() == Purpose::queries && held_.size() == 4) {
    sink.add(read(held_, Purpose::queries));
    held_.clear();
  }
}

// A query stands at its first line, but an error at the line of its cause.
Result<Entry> NumberLines::read(std::span<const Value> values, Purpose purpose) {
  Record record;
  for (const Value& value : values) record.add(value.label, value.text);
  auto entry = record.read(purpose, values.front().line);
  if (entry) return entry;
  const auto cause = std::find_if(values.begin(), values.end(), [](const Value& value) {
    const auto number = parse_integer(value.text);
    return !number || *number < 0;
  });
  if (cause != values.end()) entry.error().line = cause->line;
  return entry;
}

bool NumberLines::fits_constraints_in(std::size_t stride) const {
  if (held_.size() % stride != 0) return false;
  for (std::size_t at = 0; at < held_.size(); at += stride) {
    const auto entry = read(std::span(held_).subspan(at, stride), Purpose::queries);
    const auto* const words = entry ? std::get_if<Entry::InWords>(&entry->query) : nullptr;
    if (words == nullptr || !allowed(*words)) return false;
  }
  return true;
}

void NumberLines::end_run(bool is_group, EntrySink& sink) {
  const bool is_one_case = run_size_ == 4 || run_size_ == 5;
  const bool in_fours = sink.purpose() == Purpose::queries || run_size_ == 4 ||
                        (fits_constraints_in(4) && !fits_constraints_in(5));
  const std::size_t stride = in_fours ? 4 : 5;
  std::span<const Value> left = held_;
  if (is_group && !is_one_case) {
    sink.reject({fmt::format("a group between blank lines holds 4 numbers, or 5 with the answer, "
                             "but this one has {}",
                             run_size_),
                 run_line_});
    left = {};
  }
  for (; left.size() >= stride; left = left.subspan(stride)) {
    sink.add(read(left.first(stride), sink.purpose()));
  }
  const bool only_the_answer_is_left = is_one_case && (is_group || after_blank_);
  if (!left.empty() && !only_the_answer_is_left) {
    sink.reject({fmt::format("{} left over: without blank lines between the cases, one number to "
                             "a line is read in {}",
                             counted(left.size(), "number is", "numbers are"),
                             in_fours ? "fours" : "fives"),
                 left.front().line});
  }
  held_.clear();
  run_size_ = 0;
  after_blank_ = false;
}

}  // namespace minmoves
