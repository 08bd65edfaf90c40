// The forms in which harnesses store answers. To know another one, add a row.
#pragma once

#include <optional>

#include "check/discovery/json_path.hpp"

namespace minmoves {

// What a record's id stands for.
enum class Ids {
  problems,   // records that share one are about the same problem
  positions,  // the same, but the id is the record's place in the file
  requests,   // no two are equal
  students,   // every record is about this problem
};

// A path is as json_path.hpp says. One that is not given leads nowhere.
struct AnswerForm {
  using Path = std::optional<std::string_view>;

  std::string_view name;
  bool (*fits)(const JsonNode& item);  // a line of the file, or an item of its list
  Path records;                        // from the item. If not given, they stand at any depth
  Ids ids = Ids::problems;

  // From a record.
  std::string_view answers = {};
  Path failure = {};  // why a record has no answer

  // From an answer.
  std::string_view text = {};  // a text, or blocks of text that are joined
  Path refusal = {};

  // From a record, or else from what stands around it.
  Path id = {};
  Path title = {};  // whatever may name the problem
  Path prompt = {};
  Path language = {};
  Path model = {};
  Path round = {};  // the records are written again for each of its values
};

// The first that fits. The last one, for home-made files, fits anything.
const AnswerForm& form_of(const JsonNode& item);

}  // namespace minmoves
