#include "check/discovery/records.hpp"

#include <fmt/format.h>

#include <ranges>

#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

using Names = MemberNames;

// Adds the path of each text within the node that passes the test.
void add_paths(const JsonNode& node, const std::string& path, bool (*is_wanted)(std::string_view),
               Names& paths) {
  if (node.kind == JsonNode::string && !paths.contains(path) && is_wanted(node.text))
    paths.insert(path);
  for (const JsonNode& child : node)
    add_paths(child, joined({path, std::string(child.key)}, "."), is_wanted, paths);
}

bool is_list_of_blocks(const JsonNode& node) {
  return node.kind == JsonNode::array && has(node, "type") && has(node, "text");
}

// Each item of a list is an answer, unless the items are the blocks of one.
JsonNodes answers_in(const JsonNodes& members) {
  JsonNodes answers;
  for (const JsonNode* const member : members) {
    const bool holds_several = member->kind == JsonNode::array && !is_list_of_blocks(*member);
    for (const JsonNode* const answer :
         holds_several ? answers_in(select(*member, "[]")) : JsonNodes{member})
      answers.push_back(answer);
  }
  return answers;
}

std::string listed(const Names& names, std::string_view separator) {
  constexpr std::size_t most_shown = 20;
  std::vector<std::string> words;
  for (const std::string& name : names) {
    if (words.size() < most_shown) words.push_back(shell_word(name));
  }
  return joined(words, separator);
}

}  // namespace

std::string question_between(const MemberNames& members) {
  return fmt::format("both {} may hold the answer; name the one to judge with --field",
                     listed(members, " and "));
}

std::string question_for_field(std::string_view sought, const MemberNames& offered) {
  return fmt::format(
      "no record has its answer in {}. Their texts are in {}; name the right one with --field",
      sought, offered.empty() ? "no member" : listed(offered, ", "));
}

Result<> RecordReader::add(const JsonNode& item, const AnswerForm& form) {
  form_ = form;
  ++items_;
  around_.clear();
  if (!options_.field.empty()) {
    form_.answers = options_.field;
    form_.text = "";
  }
  if (form.records) {
    for (const JsonNode* const record : select(item, *form.records)) {
      around_ = {&item, record};
      add_record(*record);
    }
    return {};
  }
  const std::size_t known = records_.size();
  Result<> added = add_at_any_depth(item, {});
  // An item with no record in it counts as one with no id and no answer, so that it is reported.
  around_ = {&item};
  if (added && records_.size() == known) add_record(item);
  return added;
}

// A text, a list of texts, or null.
bool RecordReader::has_answers(const JsonNode& object) const {
  const JsonNodes members =
      object.kind == JsonNode::object ? select(object, form_.answers) : JsonNodes();
  const JsonNodes answers = answers_in(members);
  return !members.empty() &&
         std::none_of(answers.begin(), answers.end(),
                      [](const JsonNode* answer) { return answer->kind == JsonNode::object; });
}

bool RecordReader::has_answers_within(const JsonNode& node) const {
  return node.any_child(
      [&](const JsonNode& child) { return has_answers(child) || has_answers_within(child); });
}

// A record is an object with answers, or one with an id and no answers anywhere within it.
Result<> RecordReader::add_at_any_depth(const JsonNode& node, Names solvers_around) {
  if (!node.is_container()) return {};
  const bool is_object = node.kind == JsonNode::object;
  const bool is_record =
      has_answers(node) || (is_object && has(node, *form_.id) && !has_answers_within(node));
  for (const JsonNode& member : node) {
    if (!is_object || !options_.field.empty()) break;
    const bool holds_records = !is_record && (has_answers(member) || has_answers_within(member));
    if (!holds_records)
      add_paths(member, std::string(member.key), answer_holds_solver, solvers_around);
  }
  Result<> added;
  around_.push_back(&node);
  if (is_record) {
    added = check_one_answer(node, solvers_around).map([&] { add_record(node); });
  } else {
    for (const JsonNode& child : node) {
      if (added) added = add_at_any_depth(child, solvers_around);
    }
  }
  around_.pop_back();
  return added;
}

// Home-made files often copy the data set's own solution into each record.
Result<> RecordReader::check_one_answer(const JsonNode& record, Names solvers) const {
  if (!options_.field.empty() || !has_answers(record) || solvers.empty()) return {};
  const JsonNode& usual = *select(record, form_.answers).front();
  solvers.emplace(usual.key);
  // A reply may be a refusal or a bare body, and then holds no solver.
  for (const char* const name : {"completion", "response", "generation"}) {
    for (const JsonNode* const reply : select(record, name)) {
      if (reply->kind == JsonNode::string && !contains(usual.text, trimmed(reply->text)))
        solvers.insert(name);
    }
  }
  return solvers.size() > 1 ? Result<>(error(question_between(solvers), record.line)) : Result<>();
}

std::optional<std::string> RecordReader::nearest(AnswerForm::Path path) const {
  for (const JsonNode* const object : std::views::reverse(around_)) {
    if (!path || object->kind != JsonNode::object) continue;
    const JsonNodes found = select(*object, *path);
    const bool is_null =
        found.empty() || (found[0]->kind == JsonNode::scalar && is_empty(*found[0]));
    if (!is_null) return text_of(*found[0]);
  }
  return std::nullopt;
}

Result<std::string> RecordReader::text_of_answer(const JsonNode& answer) const {
  std::string text;
  for (const JsonNode* const block : flattened(select(answer, form_.text))) {
    // Other blocks hold thoughts, or calls of tools.
    for (const JsonNode* const part :
         select(*block, block->is_container() ? "[type=text].text|[type=output_text].text" : ""))
      text += part->text;
  }
  if (!trimmed(text).empty()) return text;
  for (const JsonNode* const refusal :
       form_.refusal ? select(answer, *form_.refusal) : JsonNodes()) {
    if (!is_empty(*refusal))
      return error(fmt::format("the model refused: {:.200}", refusal->text), 0,
                   Error::other_problem);
  }
  return blank_answer();
}

void RecordReader::add_record(const JsonNode& node) {
  const std::optional<std::string> round = nearest(form_.round);
  if (!first_round_) first_round_ = round;
  if (round && round != first_round_) return;

  const auto text_at = [&](AnswerForm::Path path) { return nearest(path).value_or(""); };
  AnswerRecord record{node.line,
                      form_.ids,
                      form_.ids == Ids::positions ? std::to_string(items_ - 1) : text_at(form_.id),
                      text_at(form_.title),
                      {text_at(form_.prompt), text_at(form_.language)}};
  // A harness may keep the data set's row, and so the id, in a member.
  if (record.id.empty() && !form_.records) {
    record.id = text_at("*.task_id|*.question_id");
    record.title = text_at("*.question_title|*.task_id");
  }

  const JsonNodes members =
      form_.records || has_answers(node) ? select(node, form_.answers) : JsonNodes();
  for (const JsonNode* const answer : answers_in(members))
    record.answers.push_back(text_of_answer(*answer));
  const std::optional<std::string> failure =
      record.answers.empty() ? nearest(form_.failure) : std::nullopt;
  if (record.answers.empty())
    record.answers.emplace_back(
        failure ? error(fmt::format("the request failed: {:.200}", *failure)) : blank_answer());
  record.has_answer_member = !members.empty() || (failure && options_.field.empty());

  Names& judged = members_by_form_[form_.name];
  if (members.empty()) {
    sought_.insert(replaced(form_.answers, "|", " or "));
    add_paths(
        node, "", [](std::string_view) { return true; }, offered_);
  } else {
    const bool is_a_choice = options_.field.empty() && !form_.records;
    judged.insert(joined(
        {std::string(is_a_choice ? members[0]->key : form_.answers), std::string(form_.text)},
        "."));
  }
  for (const std::string& name : options_.keep)
    record.kept.push_back(nearest(name == "model" ? form_.model.value_or(name) : name));
  records_.push_back(std::move(record));
}

AnswerRecords RecordReader::take() {
  std::string words;
  for (const auto& [form, members] : members_by_form_) {
    const std::string one =
        joined({std::string(form), listed(members, " or ")}, ", with the answers in ");
    words = joined({words, one}, "; and as ");
  }
  return {std::move(records_), words};
}

std::string RecordReader::question() const {
  return question_for_field(joined({sought_.begin(), sought_.end()}, " or "), offered_);
}

}  // namespace minmoves
