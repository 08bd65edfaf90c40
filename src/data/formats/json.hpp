// Queries in JSON: objects that name their values, arrays of values in order, tables by row or by
// column, and lists of these at any depth.
#pragma once

#include <functional>

#include "common/files/input.hpp"
#include "common/query/entry.hpp"
#include "data/formats/json_tree.hpp"

namespace minmoves {

// Reads the values of a file, one after another.
class JsonReader {
 public:
  // `text` is one array or object. If it is a header row, it replaces `columns`, which name the
  // values of the rows that follow. Returns the error of broken JSON.
  Result<> read(std::string_view text, std::size_t line, std::vector<Label>& columns,
                EntrySink& sink);

  // After a list of queries with no answers, the next value may be the list of those answers.
  bool awaits_answers() const { return !unanswered_.empty(); }
  void finish(EntrySink& sink);

 private:
  void add_answers(const JsonNode& answers, EntrySink& sink);

  JsonParser parser_;
  std::vector<Result<Entry>> unanswered_;
};

// Whether a file that starts with this line is JSON that cannot be read line by line.
bool opens_json_document(std::string_view line);

// Calls `after_each` whenever a whole value has been read.
Result<> read_json_document(Input& input, EntrySink& sink, const std::function<void()>& after_each);

}  // namespace minmoves
