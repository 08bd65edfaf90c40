// judge.wasm: the command's judge, answered by a worker.
#include "judge/judge.hpp"

#include <fmt/format.h>

#include "exports.hpp"
#include "judge/report.hpp"
#include "languages/diagnosis.hpp"
#include "languages/entry_point.hpp"
#include "text/quoting.hpp"

namespace minmoves {
namespace {

// The draft in the language that the code is in, which may not be the one that was chosen.
Result<Draft> draft_for_page(const Language& chosen, std::string_view source) {
  const Tokens tokens(source, *chosen.syntax);
  const Language* language = language_by_look(source);
  const bool is_javascript_too =
      &chosen == &language::typescript && language == &language::javascript;
  if (is_javascript_too || (chosen.looks_like(tokens) && language != &language::typescript))
    language = &chosen;
  // Swift, Ruby, PHP and Scala.
  if (language == nullptr && (tokens.has("func minMoves") || tokens.has("end end") ||
                              tokens.has("( $") || tokens.has(": Int"))) {
    return error(
        fmt::format("this is not {}. A program in any language is judged by: minmoves check "
                    "--command 'YOUR PROGRAM'",
                    chosen.name));
  }
  if (language == nullptr) language = &chosen;
  const std::string command = fmt::format("minmoves check solution.{}", language->extension);
  if (!language->is_script) {
    return error(
        fmt::format("this is {}, which the page cannot run. On Linux, this command judges it: {}",
                    language->name, command));
  }
  auto draft = draft_of(*language, source);
  if (draft && draft->is_program()) {
    return error(
        "this is a whole program, and the page calls only a function minMoves. On Linux, this "
        "command judges it: " +
        command);
  }
  if (draft && !draft->objection.empty()) return error(draft->objection);
  if (draft && language != &chosen)
    draft->note = trimmed(fmt::format("{}\nit was judged as {}", draft->note, language->name));
  return draft;
}

// The innermost line of the solution that a message names: the last in Python, and else the first.
std::size_t error_line(std::string_view message, const std::string& file) {
  std::size_t line = 0;
  for (const std::string_view text : split(message, '\n')) {
    if (line == 0 || file.ends_with(".py")) line = line_named(text, file).value_or(line);
  }
  return line;
}

std::string report_step(const std::string& file, const Report& report) {
  return fmt::format(R"({{"report":{{{},"lesson":{},"how_small":{},"line":{}}}}})",
                     json_members(file, report), json_string(as_if_of_whole(report)),
                     json_string(report.smallest ? how_small(*report.smallest, report) : ""),
                     error_line(report.ruling.message, file));
}

class Session {
 public:
  Session(Draft draft, double timeout) : timeout_(timeout), older_(in_older_dialect(draft)) {
    begin(std::move(draft));
  }

  void resume(Reply reply, double now) {
    if (reply.ending) reply.ending->message = diagnosis_->in_users_terms(reply.ending->message);
    judge_->resume(std::move(reply), now);
  }

  // The next batch, or the report.
  std::string next_step() {
    if (const Batch* const batch = judge_->batch()) return batch_step(*batch);
    Report report = judge_->report();
    if (older_ && report.ruling.verdict != Verdict::accepted) {
      begin(*std::exchange(older_, std::nullopt));
      return next_step();
    }
    report.ruling.message = trimmed(report.ruling.message + '\n' + draft_.note);
    return report_step(file_, report);
  }

 private:
  void begin(Draft draft) {
    static const Plan plan = standard_plan(1);
    draft_ = std::move(draft);
    file_ = fmt::format("solution.{}", draft_.language->extension);
    adapted_ = adapt(draft_);
    diagnosis_.emplace(draft_, adapted_, file_);
    judge_.emplace(plan, Subject{timeout_, false},
                   older_ ? Judge::Depth::verdict_alone : Judge::Depth::full_report);
  }

  std::string batch_step(const Batch& batch) const {
    std::string numbers;
    for (std::size_t i = 0; i < batch.queries.size(); ++i) {
      const auto& [start, target] = batch.queries[i];
      for (const std::int64_t number : {start.x, start.y, target.x, target.y, batch.expected[i]}) {
        numbers.append(fmt::format_int(static_cast<int>(number)).c_str()) += ',';
      }
    }
    numbers.pop_back();
    const auto in_ms = [](double seconds) {
      return static_cast<int>(1000 * std::min(seconds, 3600.0));
    };
    return fmt::format(
        R"({{"solution":{{"language":"{}","source":{},"owner":{},"entry":{},"runsItself":{},"python2":{}}},)"
        R"("batch":{{"phase":{},"numbers":[{}],"startMs":{},"softMs":{},"hardMs":{}}}}})",
        draft_.language->extension, json_string(adapted_.source), json_string(adapted_.owner),
        json_string(draft_.entry->name), adapted_.runs_itself, draft_.in_older_dialect,
        json_string(batch.phase), numbers, in_ms(batch.start_seconds), in_ms(batch.deadline.soft),
        in_ms(batch.deadline.hard));
  }

  double timeout_;
  std::optional<Draft> older_;  // for a second round
  Draft draft_;
  std::string file_;
  Adapted adapted_;
  std::optional<Diagnosis> diagnosis_;
  std::optional<Judge> judge_;
};

std::optional<Session> session;

double seconds_of(std::string_view milliseconds) {
  return std::stoi(std::string(milliseconds)) / 1000.0;
}

}  // namespace

// Takes the language's extension, the time for a query in ms, and the source.
EXPORT(start) const char* start() {
  const std::vector<std::string_view> parts = arguments();
  auto draft = draft_for_page(*language_with(syntax_named(parts[0])), parts[2]);
  if (!draft)
    return give_back(report_step("solution", {{Verdict::not_judged, draft.error().cause}}));
  return give_back(session.emplace(std::move(*draft), seconds_of(parts[1])).next_step());
}

// Takes the time in ms, "started" if the solution did, the verdict and the message of its ending if
// it had one, what it printed, and then each answer.
EXPORT(resume) const char* resume() {
  const std::vector<std::string_view> parts = arguments();
  Reply reply{
      {parts.begin() + 5, parts.end()}, std::nullopt, parts[1] == "started", std::string(parts[4])};
  if (const auto verdict = verdict_named(parts[2]))
    reply.ending = {*verdict, std::string(parts[3])};
  session->resume(std::move(reply), seconds_of(parts[0]));
  return give_back(session->next_step());
}

}  // namespace minmoves
