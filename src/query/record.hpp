// The values of one test case. Every reader fills this, and only this decides which value is what.
#pragma once

#include <array>

#include "query/entry.hpp"
#include "query/label.hpp"
#include "query/number.hpp"

namespace minmoves {

// Holds views of the values' text, and allocates nothing while they are plain digits.
class Record {
 public:
  // Source code spells numbers in its own way.
  using Parser = Result<Number> (*)(std::string_view);
  explicit Record(Parser parser = parse_integer) : parser_(parser) {}

  // One value. Those labelled start, target or input fill their coordinates in turn. Those with no
  // label fill what is left, in the order sx, sy, tx, ty, answer.
  void add(Label label, std::string_view text);

  // Text that may hold several values, with or without labels: "(1, 2)", or "sx = 1, sy = 2, …".
  void add_text(Label label, std::string_view text);

  // Whether the label, or the first coordinate that it stands for, has a value.
  bool has(Label label) const;
  bool has_whole_query() const;

  Result<Entry> read(Purpose purpose, std::size_t line) const;

 private:
  // For sx, sy, tx, ty, expected and output. A value that was not given has no data at all, which
  // tells it from an empty cell.
  using Values = std::array<std::string_view, 6>;

  void set(std::size_t role, std::string_view text);
  Result<Values> values_in_order() const;
  Result<> check_rival(std::size_t role) const;
  Result<> read_wide_query(const Values& values, Entry& entry) const;

  Parser parser_;
  Values named_;
  Values rivals_;  // a second value for the same role
  std::array<std::string_view, 5> unlabelled_;
  unsigned unlabelled_count_ = 0, start_count_ = 0, target_count_ = 0, input_count_ = 0;
  bool has_coordinate_names_ = false;
  bool in_arrays_ = false;
  std::string_view misfit_;  // text under start, target or input with the wrong count of values
};

// An answer that someone gives: any integer, as a wrong one is still a claim. Empty text is none.
Result<> add_claim(Entry& entry, std::string_view text, Record::Parser parser = parse_integer);

// The first coordinate that these columns do not give, if there is one.
std::optional<std::string_view> missing_coordinate(std::span<const Label> columns);

// The label of a member of a start or a target, such as the "y" of {"x": 1, "y": 2}.
Label label_within(Label outer, std::string_view name);

}  // namespace minmoves
