#include "io/column.hpp"

#include <fmt/core.h>

#include "text/strings.hpp"

namespace minmoves {

void Column::add_number(std::size_t line, const Field& field) {
  if (after_blank_) end_run(grouped_ = true);
  if (run_++ == 0) run_line_ = line;
  if (grouped_ && run_ > 5) return;  // end_run reports it
  // A query stands at its first line, but an error at the line of its cause.
  const bool first_fault =
      !spoilt_ && !(held_.size() < 4 ? parse_number(field.text) : parse_claim(field.text));
  if (held_.empty() || first_fault) held_line_ = line;
  spoilt_ = spoilt_ || first_fault;
  held_.emplace_back(field.role, field.text);
  if (held_.size() == (rows_.want == Want::claims ? 5 : 4)) flush();
}

void Column::flush() {
  std::vector<Field> fields;
  fields.reserve(held_.size());
  for (const auto& [role, text] : held_) fields.push_back({role, text});
  rows_.add(held_line_, fields);
  held_.clear();
  spoilt_ = false;
}

void Column::end_run(bool is_group) {
  const bool whole = run_ == 4 || run_ == 5;
  if (is_group && !whole) {
    rows_.refuse(run_line_, fmt::format("a group between blank lines holds 4 numbers, or 5 with "
                                        "the answer, but this one has {}",
                                        run_));
  } else if (held_.size() == 4 && run_ == 4) {
    flush();
  } else if (!held_.empty() && !(whole && (is_group || after_blank_))) {
    rows_.refuse(held_line_, fmt::format("{} left over: without blank lines between the cases, one "
                                         "number to a line is read in {}",
                                         counted(held_.size(), "number is", "numbers are"),
                                         rows_.want == Want::claims ? "fives" : "fours"));
  }
  held_.clear();
  spoilt_ = false;
  run_ = 0;
  after_blank_ = false;
}

}  // namespace minmoves
