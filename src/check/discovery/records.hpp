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
  // A harness may give another problem the number 3609, so this outweighs the id.
  std::string title;
  Prompt prompt;
  // At least one. An error says why there is no text.
  std::vector<Result<std::string>> answers = {};
  bool has_answer_member = false;
  KeptMembers kept = {};
  std::string student = {};
};

struct AnswerRecords {
  std::vector<AnswerRecord> records;
  std::string form;  // such as "Anthropic's batch, with the answers in result.message.content"
};

inline auto blank_answer() { return error("the answer is blank", 0, Error::stub); }

// What to ask where several members may hold the answers, and where none does.
using MemberNames = std::set<std::string>;
std::string question_between(const MemberNames& members);
std::string question_for_field(std::string_view sought, const MemberNames& offered);

// Gathers the records of one file.
class RecordReader {
 public:
  explicit RecordReader(const RecordOptions& options) : options_(options) {}

  // `item` is a line of the file, or an item of its list. Fails if it is unclear which member holds
  // the answers.
  Result<> add(const JsonNode& item, const AnswerForm& form);

  AnswerRecords take();

  // For an error where no answer was found.
  std::string question() const;

 private:
  using Names = MemberNames;

  Result<> add_at_any_depth(const JsonNode& node, Names solvers_around);
  Result<> check_one_answer(const JsonNode& record, Names solvers) const;
  bool has_answers(const JsonNode& object) const;
  bool has_answers_within(const JsonNode& node) const;
  void add_record(const JsonNode& node);
  Result<std::string> text_of_answer(const JsonNode& answer) const;
  std::optional<std::string> nearest(AnswerForm::Path path) const;

  const RecordOptions& options_;
  AnswerForm form_{};  // of the current item, with the path of --field
  JsonNodes around_;   // the current record, and before it what stands around it
  std::size_t items_ = 0;
  std::optional<std::string> first_round_;

  std::vector<AnswerRecord> records_;
  std::map<std::string_view, Names> members_by_form_;
  Names sought_, offered_;
};

}  // namespace minmoves
