// Files with one number to a line.
#pragma once

#include "common/query/fields.hpp"

namespace minmoves {

// Blank lines give the groups, each of four numbers or of five with the answer. Without blank
// lines, queries come in fours, and are refused if the first numbers make right claims in fives.
// Claims come in fives, unless only fours make sense of the numbers.
class NumberLines {
 public:
  // A field with no text is a label such as "sx =", whose value is on the next line.
  void add_number(std::size_t line, const Field& field, EntrySink& sink);
  // Removes lines of digits alone, and empty ones, from the front of the block. Returns their
  // count.
  std::size_t add_plain_lines(std::string_view& block, std::size_t first_line, EntrySink& sink);
  void add_blank() { after_blank_ = stretch_size_ > 0; }
  // Gives out the queries that wait to show whether they are meant in fives.
  void release_queries(EntrySink& sink);
  void finish(EntrySink& sink) { end_stretch(has_groups_, sink); }

 private:
  struct Value {
    std::size_t line;
    Label label;
    std::string text;
  };

  static Result<Entry> read(std::span<const Value> values, Purpose purpose);
  std::span<const Value> held() const { return {held_.data(), held_count_}; }
  bool fits_constraints_in(std::size_t stride) const;
  bool opens_with_claims() const;
  void end_stretch(bool is_group, EntrySink& sink);

  std::vector<Value> held_;  // the first held_count_ count; the others keep their memory for reuse
  std::size_t held_count_ = 0;
  std::vector<Value> opening_;  // the first numbers of the file
  bool is_refused_ = false;
  Label next_label_ = Label::none;
  std::size_t stretch_size_ = 0;  // numbers since the last blank line
  std::size_t stretch_line_ = 0;
  bool after_blank_ = false;
  bool has_groups_ = false;
};

}  // namespace minmoves
