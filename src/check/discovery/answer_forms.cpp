#include "check/discovery/answer_forms.hpp"

#include <algorithm>
#include <functional>

namespace minmoves {
namespace {

constexpr AnswerForm forms[] = {
    {.name = "lm-evaluation-harness's samples",
     .fits = [](const JsonNode& item) { return has(item, "doc_id") && has(item, "resps"); },
     .records = "",
     .answers = "resps",
     .id = "doc_id",
     .title = "doc.question_title|doc.title|doc.task_id",
     .prompt = "doc.prompt|doc.starter_code|arguments.gen_args_0.arg_0|arguments.0.0",
     .round = "filter"},

    {.name = "Inspect's log",
     .fits = [](const JsonNode& item) { return has(item, "eval.task") && has(item, "samples"); },
     .records = "samples[]",
     .answers = "output.choices",
     .failure = "error.message|output.error",
     .text = "message.content",
     .id = "id",
     .title = "id",
     .prompt = "input",
     .model = "output.model|eval.model"},

    {.name = "OpenAI's batch",
     .fits =
         [](const JsonNode& item) {
           return has(item, "custom_id") && has(item, "response.body.output");
         },
     .records = "",
     .ids = Ids::requests,
     .answers = "response.body",
     .text = "output[type=message].content",
     .refusal = "output.content.refusal",
     .id = "custom_id",
     .model = "response.body.model"},

    {.name = "OpenAI's batch",
     .fits =
         [](const JsonNode& item) {
           return has(item, "custom_id") && has(item, "response.status_code|error.code");
         },
     .records = "",
     .ids = Ids::requests,
     .answers = "response.body.choices",
     .failure = "error.message|error.code|response.body.error.message|response.status_code",
     .text = "message.content",
     .refusal = "message.refusal",
     .id = "custom_id",
     .model = "response.body.model"},

    {.name = "Anthropic's batch",
     .fits =
         [](const JsonNode& item) { return has(item, "custom_id") && has(item, "result.type"); },
     .records = "",
     .ids = Ids::requests,
     .answers = "result.message",
     .failure = "result.error.error.message|result.error.message|result.type",
     .text = "content",
     .refusal = "[stop_reason=refusal].stop_reason",
     .id = "custom_id",
     .model = "result.message.model"},

    {.name = "LiveCodeBench's generations",
     .fits =
         [](const JsonNode& item) { return has(item, "code_list") && has(item, "question_id"); },
     .records = "",
     .answers = "code_list",
     .id = "question_id",
     .title = "question_title",  // its question_id is not the problem's public number
     .prompt = "starter_code"},

    {.name = "MultiPL-E's completions",
     .fits =
         [](const JsonNode& item) {
           return has(item, "completions") && has(item, "name") && has(item, "prompt");
         },
     .records = "",
     .answers = "completions",
     .id = "name",
     .title = "name",
     .prompt = "prompt",
     .language = "language"},

    {.name = "bigcode-evaluation-harness's generations",
     .fits =
         [](const JsonNode& item) {
           return item.kind == JsonNode::array &&
                  !item.any_child(std::mem_fn(&JsonNode::is_container));
         },
     .records = "",
     .ids = Ids::positions,
     .answers = "[]"},

    // HumanEval and EvalPlus write these too.
    {.name = "records",
     .fits = [](const JsonNode&) { return true; },
     .records = {},
     .answers = "solution|completion|code_list",
     .id = "task_id|question_id|question_title",
     .title = "question_title|task_id",
     .prompt = "prompt",
     .language = "language"},
};

}  // namespace

const AnswerForm& form_of(const JsonNode& item) {
  return *std::find_if(std::begin(forms), std::end(forms),
                       [&](const AnswerForm& form) { return form.fits(item); });
}

}  // namespace minmoves
