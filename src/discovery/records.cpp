#include "discovery/records.hpp"

#include <ranges>

#include "text/quoting.hpp"

namespace minmoves {
namespace {

using Keys = std::vector<std::string>;

const Keys id_keys{"task_id", "question_id", "question_title"};
const Keys title_keys{"question_title", "task_id", "question_id"};

// The first of the members with these keys that is not null or empty; or else the first that is
// there.
const JsonNode* member_of(const JsonNode& object, const Keys& keys) {
  const JsonNode* empty = nullptr;
  for (const std::string& key : keys) {
    for (const JsonNode& member : object) {
      if (member.key != key) continue;
      if (!member.text.empty() || member.size > 0) return &member;
      if (empty == nullptr) empty = &member;
    }
  }
  return empty;
}

bool is_null(const JsonNode& node) { return node.kind == JsonNode::scalar && node.text.empty(); }

std::string in_json(const JsonNode& node) {
  if (node.kind == JsonNode::string) return json_string(node.text);
  if (!node.is_container()) return is_null(node) ? "null" : std::string(node.text);
  const bool is_object = node.kind == JsonNode::object;
  std::vector<std::string> parts;
  for (const JsonNode& child : node)
    parts.push_back((is_object ? json_string(child.key) + ':' : "") + in_json(child));
  return (is_object ? '{' : '[') + joined(parts, ",") + (is_object ? '}' : ']');
}

class RecordFinder {
 public:
  explicit RecordFinder(const RecordOptions& options)
      : options_(options), answer_keys_(answer_members(options)) {}

  std::vector<AnswerRecord> take(const JsonNode& value) {
    if (value.kind == JsonNode::array) {
      for (const JsonNode& element : value) visit_outermost(element);
    } else {
      visit_outermost(value);
    }
    return std::move(records_);
  }

 private:
  // Null, unless the member is a text, a list of texts, or null.
  const JsonNode* answers_in(const JsonNode& object) const {
    const JsonNode* const member = member_of(object, answer_keys_);
    const bool holds_objects =
        member != nullptr && (member->kind == JsonNode::object ||
                              member->any_child(std::mem_fn(&JsonNode::is_container)));
    return holds_objects ? nullptr : member;
  }

  bool has_answers_within(const JsonNode& node) const {
    return node.any_child([&](const JsonNode& child) {
      return answers_in(child) != nullptr || has_answers_within(child);
    });
  }

  // Of the innermost object on the way here that has such a member.
  std::optional<std::string> nearest(const Keys& keys) const {
    for (const JsonNode* const object : std::views::reverse(around_)) {
      const JsonNode* const member = member_of(*object, keys);
      if (member == nullptr || is_null(*member)) continue;
      return member->is_container() ? in_json(*member) : std::string(member->text);
    }
    return std::nullopt;
  }

  // One that holds no record counts as a record with no id and no answers, so that it is reported.
  void visit_outermost(const JsonNode& node) {
    const std::size_t known = records_.size();
    visit(node);
    if (records_.size() == known) add(node);
  }

  void visit(const JsonNode& node) {
    around_.push_back(&node);
    const bool has_id = member_of(node, id_keys) != nullptr;
    if (answers_in(node) != nullptr || (has_id && !has_answers_within(node))) {
      add(node);
    } else {
      for (const JsonNode& child : node) visit(child);
    }
    around_.pop_back();
  }

  void add(const JsonNode& object) {
    const JsonNode* const answers = answers_in(object);
    AnswerRecord record{object.line,
                        nearest(id_keys).value_or(""),
                        nearest(title_keys).value_or(""),
                        {},
                        answers != nullptr,
                        {},
                        {}};
    if (answers == nullptr) {
      for (const JsonNode& member : object) record.members.emplace_back(member.key);
    } else {
      for (const JsonNode& answer : *answers) record.answers.emplace_back(answer.text);
    }
    if (record.answers.empty())
      record.answers.emplace_back(answers != nullptr ? answers->text : "");
    for (const std::string& key : options_.keep) record.kept.push_back(nearest({key}));
    records_.push_back(std::move(record));
  }

  const RecordOptions& options_;
  Keys answer_keys_;
  std::vector<const JsonNode*> around_;
  std::vector<AnswerRecord> records_;
};

}  // namespace

std::vector<std::string> answer_members(const RecordOptions& options) {
  return options.field.empty() ? Keys{"solution", "completion", "code_list"} : Keys{options.field};
}

std::vector<AnswerRecord> records_in(const JsonNode& value, const RecordOptions& options) {
  return RecordFinder(options).take(value);
}

}  // namespace minmoves
