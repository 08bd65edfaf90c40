// The values of one test case. Every reader fills this, and only this decides which value is what.
#pragma once

#include <array>

#include "common/query/entry.hpp"
#include "common/query/label.hpp"
#include "common/query/number.hpp"

namespace minmoves {

// Holds views of the values' text, and allocates nothing while they are plain digits.
class CaseValues {
 public:
  // Source code spells numbers in its own way.
  using Parser = Result<Number> (*)(std::string_view);
  explicit CaseValues(Parser parser = parse_integer) : parser_(parser) {}

  // One value. Those labelled start, target or input fill their coordinates in turn. Those with no
  // label fill what is left, in the order sx, sy, tx, ty, answer.
  void add(Label label, std::string_view text) {
    if (is_coordinate(label) || is_answer(label)) {
      has_coordinate_names_ |= is_coordinate(label);
      set(static_cast<std::size_t>(label), text);
    } else if (label == Label::none) {
      if (unlabelled_count_ < unlabelled_.size()) unlabelled_[unlabelled_count_] = Text(text);
      ++unlabelled_count_;
    } else if (label != Label::other) {
      add_in_turn(label, text);
    }
  }

  // Text that may hold several values, with or without labels: "(1, 2)", or "sx = 1, sy = 2, …".
  void add_text(Label label, std::string_view text);

  // Whether the label, or the first coordinate that it stands for, has a value.
  bool has(Label label) const;
  bool has_whole_query() const;

  Result<Entry> read(Purpose purpose, std::size_t line) const;

 private:
  // A view that costs nothing until it is set, as a record is made for every row.
  struct Text {
    Text() = default;
    explicit Text(std::string_view text) : data(text.data()), size(text.size()) {}
    std::string_view view() const { return {data, size}; }

    const char* data;
    std::size_t size;
  };

  // The roles are sx, sy, tx, ty, expected and output, in the order of their labels.
  static constexpr std::size_t roles = 6;
  bool is_given(std::size_t role) const { return (given_ >> role & 1) != 0; }

  void set(std::size_t role, std::string_view text) {
    if (is_given(role)) return set_again(role, text);
    named_[role] = Text(text);
    given_ |= 1U << role;
  }
  void set_again(std::size_t role, std::string_view text);
  void add_in_turn(Label label, std::string_view text);

  using Coordinates = std::array<std::string_view, 4>;
  Error wrong_count() const;
  Error conflict(std::size_t role) const;
  Result<> read_wide_query(const Coordinates& texts, Entry& entry) const;
  Result<> read_into(Entry& entry, Purpose purpose) const;

  Parser parser_;
  std::array<Text, roles> named_;
  std::array<Text, roles> rivals_;  // a second, different value for the same role
  std::array<Text, 5> unlabelled_;
  unsigned given_ = 0;      // a bit for each role in named_
  unsigned contested_ = 0;  // a bit for each role in rivals_
  unsigned unlabelled_count_ = 0;
  std::uint8_t start_count_ = 0, target_count_ = 0, input_count_ = 0;
  bool has_coordinate_names_ = false;
  bool in_arrays_ = false;
  std::string_view misfit_;  // text under start, target or input with the wrong count of values
};

// An answer that someone gives: any integer, as a wrong one is still a claim. Empty text is none.
Result<> add_claim(Entry& entry, std::string_view text, CaseValues::Parser parser = parse_integer);

// The first coordinate that these columns do not give, if there is one.
std::optional<std::string_view> missing_coordinate(std::span<const Label> columns);

// The label of a member of a start or a target, such as the "y" of {"x": 1, "y": 2}.
Label label_within(Label outer, std::string_view name);

}  // namespace minmoves
