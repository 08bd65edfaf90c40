// The records in JSON that holds a model's answers, as HumanEval, EvalPlus and LiveCodeBench store
// them.
#pragma once

#include "discovery/discovery.hpp"
#include "formats/json_tree.hpp"

namespace minmoves {

struct AnswerRecord {
  std::size_t line;
  std::string id;     // empty if it has none
  std::string title;  // or else its id. A harness may give another problem the number 3609
  // A member that is missing, null or empty gives one empty answer.
  std::vector<std::string> answers;
  bool has_answer_member;
  std::vector<std::string> members;  // their names, if none of them holds answers
  KeptMembers kept;
};

// A record is an object, at any depth, with an id or with a member that holds answers. An object
// around such answers is none itself, but lends them its id and its other members.
std::vector<AnswerRecord> records_in(const JsonNode& value, const RecordOptions& options);

// The members that may hold answers.
std::vector<std::string> answer_members(const RecordOptions& options);

}  // namespace minmoves
