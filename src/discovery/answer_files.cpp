#include "discovery/answer_files.hpp"

#include <fmt/format.h>

#include "discovery/model_answer.hpp"
#include "files/input.hpp"
#include "formats/json_tree.hpp"
#include "formats/sign.hpp"
#include "text/quoting.hpp"

namespace minmoves {
namespace {

// The first of the members with these keys that is not null or empty.
const JsonNode* member_of(const JsonNode& record, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    for (const JsonNode& member : record) {
      if (member.key == key && (!member.text.empty() || member.size > 0)) return &member;
    }
  }
  return nullptr;
}

// A record with no code has one empty answer.
std::vector<std::string_view> answers_of(const JsonNode& record) {
  const JsonNode* const code = member_of(record, {"solution", "completion", "code_list"});
  if (code == nullptr) return {""};
  if (!code->is_container()) return {code->text};
  std::vector<std::string_view> answers;
  for (const JsonNode& answer : *code) answers.push_back(answer.text);
  return answers;
}

class AnswerReader {
 public:
  AnswerReader(const std::string& path, Discovery& found) : path_(path), found_(found) {}

  void read() {
    Input input(path_);
    const std::string_view first = input.peek_line();
    const bool is_a_record_a_line =
        !first.starts_with('[') && (folded(extension_of(path_)) == "jsonl" || first.ends_with('}'));
    if (is_a_record_a_line) {
      read_lines(input);
    } else {
      read_value(input.peek(max_document_bytes + 1), 1);
    }
    if (!input.status()) {
      add(path_, failed(input.status().error()), "");
    } else if (count_ == 0) {
      add(path_, error("it holds no model's answer to this problem"), "");
    }
  }

 private:
  void read_lines(Input& input) {
    std::vector<char> storage;
    std::size_t line = 0;
    for (std::string_view block; !(block = input.lines(storage)).empty();) {
      while (!block.empty()) {
        const std::string_view text = eat_line(block);
        if (text.size() > max_line_bytes)
          return reject(
              {"the line is longer than the limit of 16 MiB; the rest of the file was not read",
               line + 1});
        read_value(text, ++line);
      }
    }
  }

  void read_value(std::string_view text, std::size_t line) {
    if (trimmed(text).empty()) return;
    if (text.size() > max_document_bytes)
      return reject({"the JSON is larger than the limit of 1 GiB; write it as JSON Lines", line});
    const auto value = parser_.parse(text, line);
    if (!value) return reject(value.error());
    if ((*value)->kind != JsonNode::array) return read_record(**value);
    for (const JsonNode& record : **value) read_record(record);
  }

  void read_record(const JsonNode& record) {
    const JsonNode* const id = member_of(record, {"task_id", "question_id", "question_title"});
    // The title comes first, since a harness may give another problem the number 3609.
    const JsonNode* const name = member_of(record, {"question_title", "task_id", "question_id"});
    const std::vector<std::string_view> answers = answers_of(record);
    const bool is_ours = (name != nullptr && names_the_problem(name->text, true)) ||
                         std::any_of(answers.begin(), answers.end(), answer_defines_solver);
    if (!is_ours && id == nullptr)
      return reject({"the record has no task_id or question_id, and no solver", record.line});
    if (!is_ours) {
      ++found_.records_passed_over;
      return;
    }
    for (const std::string_view answer : answers) {
      add(fmt::format("{}:{}", path_, ++count_), draft_of_answer(answer),
          id != nullptr ? id->text : "");
    }
  }

  void add(const std::string& name, Result<Draft> draft, std::string_view id) {
    found_.solutions.push_back(
        {name, name, std::move(draft), true, std::string(id), Company::none});
  }

  void reject(const Error& why) { found_.errors.push_back(located(path_, why.line, why.cause)); }

  const std::string& path_;
  Discovery& found_;
  JsonParser parser_;
  std::size_t count_ = 0;
};

}  // namespace

bool is_answer_file(std::string_view path) {
  return is_listed(folded(extension_of(path)), "json jsonl");
}

void read_answer_file(const std::string& path, Discovery& found) {
  AnswerReader(path, found).read();
}

}  // namespace minmoves
