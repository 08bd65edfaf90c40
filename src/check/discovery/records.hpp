// The records in JSON that holds answers, as the table of forms describes them.
#pragma once

#include <map>
#include <set>

#include "check/discovery/answer_forms.hpp"
#include "check/discovery/discovery.hpp"
#include "check/discovery/model_answer.hpp"

namespace minmoves {

struct AnswerRecord {
  std::size_t line;
  Ids ids;
  std::string id;  // empty if it has none
  std::string
      title;  // a harness may give another problem the number 3609, so this outweighs the id
  Prompt prompt;
  std::vector<Result<std::string>> answers =
      {};  // at least one; an error says why there is no text
  bool has_answer_member = false;
  KeptMembers kept = {};
};

// Gathers the records of one file.
class RecordReader {
 public:
  explicit RecordReader(const RecordOptions& options) : options_(options) {}

  // `item` is a line of the file, or an item of its list. Fails if it is unclear which member holds
  // the answers.
  Result<> add(const JsonNode& item, const AnswerForm& form);

  const std::vector<AnswerRecord>& records() const { return records_; }

  // "Anthropic's batch, by result.message.content".
  std::string how_it_was_read() const;

  // For an error where no answer was found: what was looked for, and what --field could name.
  std::string question_for_field() const;

 private:
  using Names = std::set<std::string>;

  Result<> add_at_any_depth(const JsonNode& node, Names solvers_around);
  Result<> check_one_answer(const JsonNode& record, Names solvers) const;
  bool has_answers(const JsonNode& object) const;
  bool has_answers_within(const JsonNode& node) const;
  void add_record(const JsonNode& node);
  Result<std::string> text_of_answer(const JsonNode& answer) const;
  std::optional<std::string> nearest(AnswerForm::Path path) const;

  const RecordOptions& options_;
  AnswerForm form_{};  // of the current item, with the path of --field
  std::string chosen_member_;
  JsonNodes around_;  // the current record, and before it what stands around it
  std::size_t items_ = 0;
  std::optional<std::string> first_round_;

  std::vector<AnswerRecord> records_;
  std::map<std::string_view, Names> members_by_form_;
  Names sought_, offered_;
};

}  // namespace minmoves
