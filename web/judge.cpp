// judge.wasm: the command's judge, answered by workers. Each call returns the next step: a source
// to build, a batch to run, or the report.
#include "judge/judge.hpp"

#include <fmt/format.h>

#include "exports.hpp"
#include "language_guess.hpp"
#include "languages/diagnosis.hpp"
#include "limits.hpp"
#include "page_report.hpp"
#include "text/quoting.hpp"
#include "word_size.hpp"

namespace minmoves {
namespace {

std::string file_in(const Language& language) {
  return fmt::format("solution.{}", language.extension);
}

// A driver's advice follows a semicolon, and is for a machine.
std::string without_advice(std::string message) {
  const std::size_t advice = message.find("; ");
  const std::size_t line_end = std::min(message.find('\n'), message.size());
  if (advice < line_end) message.replace(advice, line_end - advice, "; the page cannot get that");
  return message;
}

class Session {
 public:
  Session(Draft draft, double timeout)
      : timeout_(timeout),
        on_page_(as_on_page(*draft.language)),
        file_(file_in(*draft.language)),
        older_(in_older_dialect(draft)) {
    take(std::move(draft));
  }

  std::string build_step() const {
    const bool is_widened = is_c_family(*draft_.language) && build_ != Build::narrow;
    std::string source = is_widened ? with_long_widened(adapted_.source) : adapted_.source;
    if (build_ == Build::alone) source = draft_.source;
    return fmt::format(
        R"({{"build":{{"language":"{}","source":{},"owner":{},"entry":{},"runsItself":{},"python2":{},"isBare":{},"isAlone":{}}}}})",
        draft_.language->extension, json_string(source), json_string(adapted_.owner),
        json_string(draft_.entry ? draft_.entry->name : ""), adapted_.runs_itself,
        draft_.in_older_dialect, build_ == Build::bare, build_ == Build::alone);
  }

  std::string after_build(const std::string& errors) {
    if (build_ == Build::usual && !errors.empty() && !first_error_)
      first_error_ = diagnosis_->of_compile_errors(errors, std::nullopt);
    const bool has_bad_syntax = !errors.empty() && diagnosis_->is_of_syntax(errors);
    if (!draft_.objection.empty())
      return finish(
          {has_bad_syntax ? *first_error_ : Ruling{Verdict::not_judged, draft_.objection}});
    if (!errors.empty()) return after_failed_build(errors);
    if (build_ == Build::alone)
      return left_to_command(
          "it compiles as it stands, but not with the code that the page adds to call it");
    if (build_ == Build::narrow)
      return left_to_command("it does not compile once the page has widened its `long` to 64 bits");

    static const Plan plan = standard_plan(1);
    judge_.emplace(plan, Subject{timeout_, false, on_page_.can_be_traced},
                   older_ ? Judge::Depth::verdict_alone : Judge::Depth::full_report);
    return judging_step();
  }

  std::string after_batch(Reply reply, double now) {
    if (reply.ending) {
      std::string& message = reply.ending->message;
      message = diagnosis_->in_users_terms(
          reply.ending->verdict == Verdict::not_judged ? without_advice(message) : message);
    }
    judge_->resume(std::move(reply), now);
    return judging_step();
  }

 private:
  // C and C++ that does not compile is tried in each of these ways before it is blamed.
  enum class Build {
    usual,
    bare,    // without the implicit headers
    narrow,  // with the 32-bit `long`
    alone    // with nothing of ours
  };

  void take(Draft draft) {
    draft_ = std::move(draft);
    adapted_ = adapt(draft_);
    build_ = Build::usual;
    Draft diagnosed = draft_;
    diagnosed.language = &on_page_;
    diagnosis_.emplace(std::move(diagnosed), adapted_, file_);
  }

  std::string after_failed_build(const std::string& errors) {
    if (is_c_family(*draft_.language) && build_ == Build::usual) {
      build_ = Build::bare;
      return build_step();
    }
    std::optional<Draft> reduced = without_escapes_in_comments(draft_);
    if (!reduced) reduced = with_empty_main(draft_);
    if (reduced) {
      take(*reduced);
      return build_step();
    }
    if (build_ == Build::bare && with_long_widened(adapted_.source) != adapted_.source) {
      build_ = Build::narrow;
      return build_step();
    }
    const bool may_be_due_to_driver =
        (build_ == Build::bare || build_ == Build::narrow) && diagnosis_->is_on_users_line(errors);
    if (may_be_due_to_driver) {
      build_ = Build::alone;
      return build_step();
    }
    return finish({*first_error_});
  }

  std::string judging_step() {
    if (const Batch* const batch = judge_->batch()) return batch_step(*batch);
    const Report report = judge_->report();
    if (report.smallest && may_be_due_to_size_t(draft_, *report.smallest)) {
      return left_to_command(fmt::format(
          "it fails on {} here, but perhaps only because size_t has 32 bits on the page",
          to_line(report.smallest->query)));
    }
    return finish(report);
  }

  std::string finish(Report report) {
    const Verdict verdict = report.ruling.verdict;
    if (older_ && verdict != Verdict::accepted) {
      first_error_.reset();
      take(*std::exchange(older_, std::nullopt));
      return build_step();
    }
    report.ruling.message = trimmed(report.ruling.message + '\n' + draft_.note);
    const bool is_pages_fault = verdict == Verdict::not_judged && draft_.objection.empty();
    return report_for_page(file_, report, is_pages_fault ? file_ : "");
  }

  std::string left_to_command(const std::string& why) {
    return finish({{Verdict::not_judged, why}});
  }

  static std::string batch_step(const Batch& batch) {
    const auto in_json = [](std::int64_t number) {
      return fmt::format_int(
                 static_cast<int>(std::clamp<std::int64_t>(number, INT32_MIN, INT32_MAX)))
          .str();
    };
    std::vector<std::int64_t> numbers;
    for (const auto& [start, target] : batch.queries)
      numbers.insert(numbers.end(), {start.x, start.y, target.x, target.y});
    const auto in_ms = [](double seconds) {
      return static_cast<int>(1000 * std::min(seconds, 3600.0));
    };
    return fmt::format(
        R"({{"batch":{{"phase":{},"numbers":{},"expected":{},"isTraced":{},"startMs":{},"queryMs":{},"softMs":{},"hardMs":{}}}}})",
        json_string(batch.phase), json_array(numbers, in_json), json_array(batch.expected, in_json),
        batch.is_traced, in_ms(batch.start_seconds), in_ms(batch.query_seconds),
        in_ms(batch.deadline.soft), in_ms(batch.deadline.hard));
  }

  double timeout_;
  Language on_page_;
  std::string file_;
  std::optional<Draft> older_;  // for a second round
  Draft draft_;
  Adapted adapted_;
  Build build_ = Build::usual;
  std::optional<Ruling> first_error_;
  std::optional<Diagnosis> diagnosis_;
  std::optional<Judge> judge_;
};

std::optional<Session> session;

// The arguments start with the chosen language's extension and the source.
const Language* language_in(const std::vector<std::string_view>& parts) {
  return language_of_code(*language_with(syntax_named(parts[0])), parts[1]);
}

std::string first_step(const std::vector<std::string_view>& parts) {
  const auto refusal = [](const std::string& why, std::string_view arguments) {
    return report_for_page("solution", {{Verdict::not_judged, why}}, arguments);
  };
  const Language* const language = language_in(parts);
  if (language == nullptr)
    return refusal("this is in a language that the page cannot run", "--command 'YOUR PROGRAM'");
  if (!runs_on_page(*language))
    return refusal(fmt::format("this is {}, which the page cannot run", language->name),
                   file_in(*language));
  auto draft = draft_of(*language, parts[1]);
  if (!draft) return refusal(draft.error().cause, "");
  if (const auto obstacle = obstacle_to(*draft)) return refusal(*obstacle, file_in(*language));
  if (language->extension != parts[0])
    draft->note = trimmed(fmt::format("{}\nit was judged as {}", draft->note, language->name));
  return session.emplace(std::move(*draft), number_in(parts[2]) / 1000.0).build_step();
}

}  // namespace

// Takes the chosen language and the source. Gives the language in which the page would judge it.
EXPORT(identify) const char* identify() {
  const std::vector<std::string_view> parts = arguments();
  const Language* const language = language_in(parts);
  return give_back(
      fmt::format(R"({{"language":"{}"}})",
                  language != nullptr && runs_on_page(*language) ? language->extension : parts[0]));
}

// Takes the same, and the time for a query in ms.
EXPORT(start) const char* start() { return give_back(first_step(arguments())); }

// Takes the compiler's errors, if it had any.
EXPORT(built) const char* built() {
  return give_back(session->after_build(std::string(arguments().front())));
}

// Takes the time in ms, "started" if the solution did, the verdict and the message of its ending if
// it had one, what it printed, its traced steps, and then each answer.
EXPORT(resume) const char* resume() {
  const std::vector<std::string_view> parts = arguments();
  Reply reply{
      {parts.begin() + 6, parts.end()}, std::nullopt, parts[1] == "started", std::string(parts[4])};
  if (const auto verdict = verdict_named(parts[2]))
    reply.ending = {*verdict, std::string(parts[3])};
  for (const std::string_view step : split(parts[5], '\n')) reply.steps.emplace_back(step);
  return give_back(session->after_batch(std::move(reply), number_in(parts[0]) / 1000.0));
}

}  // namespace minmoves
