// Answers as lines of text.
#pragma once

#include "common/query/entry.hpp"

namespace minmoves {

enum class Format { plain, csv, jsonl };

// The fewest moves for each, or -1. Those within 32 bits go to the vector kernel together.
std::vector<std::int64_t> answers_of(std::span<const Entry> entries);

// What comes before the first answer.
std::string_view heading(Format format);

// The members of a query's JSON object: its coordinates, "moves" and "route".
std::string json_members(const Query<Number>& query, const std::optional<std::vector<Move>>& route);

// What stands in the place of a bad row.
std::string error_line(Format format, std::string_view message);

// Answers queries into lines of text, in order. Those within 32 bits wait for others, and go to the
// vector kernel together.
class AnswerLines {
 public:
  explicit AnswerLines(Format format) : format_(format) {}

  void add(const Entry& entry);
  void add(std::span<const Query<std::uint32_t>> queries);

  // The lines of all that was added since the last clear().
  std::string_view text();
  void clear() { text_.clear(); }

 private:
  // A line that is ready, and belongs before the waiting query with this index.
  struct Ready {
    std::size_t before;
    std::size_t end;  // in ready_text_
  };

  void answer_waiting();

  Format format_;
  std::string text_;
  std::vector<Query<std::uint32_t>> waiting_;
  std::vector<std::int32_t> answers_;
  std::vector<Ready> ready_;
  std::string ready_text_;
};

// Whether the entry was read, and claims the true answer.
bool is_right_claim(const Result<Entry>& entry);

}  // namespace minmoves
