#include "data/formats/number_lines.hpp"

#include <fmt/format.h>

#include "common/cases/case.hpp"
#include "common/query/case_values.hpp"
#include "common/query/digits.hpp"
#include "common/text/strings.hpp"
#include "data/formats/answers.hpp"

namespace minmoves {

namespace {

constexpr std::size_t fours_and_fives = 20;  // the fewest numbers that can be read as either

}  // namespace

void NumberLines::add_number(std::size_t line, const Field& field, EntrySink& sink) {
  if (is_refused_) return;
  if (after_blank_) {
    has_groups_ = true;
    end_stretch(true, sink);
  }
  if (field.text.empty()) {
    next_label_ = field.label;
    return;
  }
  const Label label = std::exchange(next_label_, Label::none);
  if (stretch_size_++ == 0) stretch_line_ = line;
  if (has_groups_ && stretch_size_ > 5) return;  // end_stretch reports it
  if (held_count_ == held_.size()) held_.emplace_back();
  Value& value = held_[held_count_++];
  value.line = line;
  value.label = field.label == Label::none ? label : field.label;
  value.text = field.text;
  if (sink.purpose() != Purpose::queries) return;
  if (!has_groups_ && stretch_size_ <= fours_and_fives) {
    opening_.push_back(value);
    if (stretch_size_ < fours_and_fives) return;
    is_refused_ = opens_with_claims();
  }
  if (!is_refused_) return release_queries(sink);
  held_count_ = 0;
  sink.reject(
      {"every fifth number is the answer to the four before it, but one number to a line is "
       "read in fours here; put a blank line after each answer",
       stretch_line_});
}

void NumberLines::release_queries(EntrySink& sink) {
  if (sink.purpose() != Purpose::queries || held_count_ < 4) return;
  std::size_t given = 0;
  for (; given + 4 <= held_count_; given += 4)
    sink.add(read(held().subspan(given, 4), Purpose::queries));
  std::rotate(held_.begin(), held_.begin() + given, held_.begin() + held_count_);
  held_count_ -= given;
}

// Most of them, since some answers may be wrong. Where all is 0, the reading makes no difference.
bool NumberLines::opens_with_claims() const {
  std::size_t right = 0;
  for (std::size_t at = 0; at < fours_and_fives; at += 5)
    right += is_right_claim(read(std::span(opening_).subspan(at, 5), Purpose::claims)) ? 1 : 0;
  const auto is_zero = [](const Value& value) { return value.text == "0"; };
  return right >= 3 && !std::all_of(opening_.begin(), opening_.end(), is_zero);
}

std::size_t NumberLines::add_plain_lines(std::string_view& block, std::size_t first_line,
                                         EntrySink& sink) {
  std::size_t line = first_line;
  for (; !sink.has_enough(); ++line) {
    std::string_view rest = block;
    const std::string_view digits(block.data(), digits_end(block, 0));
    rest.remove_prefix(digits.size());
    if (!eat(rest, "\n") && !eat(rest, "\r\n")) break;
    digits.empty() ? add_blank() : add_number(line, {Label::none, digits}, sink);
    block = rest;
  }
  return line - first_line;
}

// A query stands at its first line, but an error at the line of its cause.
Result<Entry> NumberLines::read(std::span<const Value> values, Purpose purpose) {
  CaseValues case_values;
  for (const Value& value : values) case_values.add(value.label, value.text);
  auto entry = case_values.read(purpose, values.front().line);
  if (entry) return entry;
  const auto cause = std::find_if(values.begin(), values.end(), [](const Value& value) {
    const auto number = parse_integer(value.text);
    return !number || *number < 0;
  });
  if (cause != values.end()) entry.error().line = cause->line;
  return entry;
}

bool NumberLines::fits_constraints_in(std::size_t stride) const {
  if (held_count_ % stride != 0) return false;
  for (std::size_t at = 0; at < held_count_; at += stride) {
    const auto entry = read(held().subspan(at, stride), Purpose::queries);
    const auto* const words = entry ? std::get_if<Entry::InWords>(&entry->query) : nullptr;
    if (words == nullptr || !allowed(*words)) return false;
  }
  return true;
}

void NumberLines::end_stretch(bool is_group, EntrySink& sink) {
  release_queries(sink);
  const bool is_one_case = stretch_size_ == 4 || stretch_size_ == 5;
  const bool in_fours = sink.purpose() == Purpose::queries || stretch_size_ == 4 ||
                        (fits_constraints_in(4) && !fits_constraints_in(5));
  const std::size_t stride = in_fours ? 4 : 5;
  std::span<const Value> left = held();
  if (is_group && !is_one_case) {
    sink.reject({fmt::format("a group between blank lines holds 4 numbers, or 5 with the answer, "
                             "but this one has {}",
                             stretch_size_),
                 stretch_line_});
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
  held_count_ = 0;
  stretch_size_ = 0;
  after_blank_ = false;
}

}  // namespace minmoves
