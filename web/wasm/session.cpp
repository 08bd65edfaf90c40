#include "session.hpp"

#include <fmt/format.h>

#include "check/languages/subject.hpp"
#include "check/recording/run.hpp"
#include "common/text/quoting.hpp"
#include "exports.hpp"
#include "limits.hpp"
#include "page_report.hpp"
#include "word_size.hpp"

namespace minmoves {
namespace {

std::set<BuildKind> kinds_on_page(const Listing& listing) {
  if (!on_page(*listing.language)->is_compiled_by_clang) return {};
  if (with_long_widened(listing.source) == listing.source)
    return {BuildKind::bare, BuildKind::alone};
  return {BuildKind::bare, BuildKind::narrow, BuildKind::alone};
}

std::string build_step(const Build& build) {
  const auto& [kind, listing, adapted] = build;
  std::string source = kind == BuildKind::alone ? listing.source : adapted.source;
  if (on_page(*listing.language)->is_compiled_by_clang && kind != BuildKind::narrow &&
      kind != BuildKind::alone)
    source = with_long_widened(source);
  return fmt::format(
      R"({{"build":{{"language":"{}","source":{},"owner":{},"entry":{},"runsItself":{},"python2":{},"isBare":{},"isAlone":{}}}}})",
      listing.language->extension, json_string(source), json_string(adapted.owner),
      json_string(listing.entry ? listing.entry->name : ""), adapted.runs_itself,
      listing.in_older_dialect, kind == BuildKind::bare, kind == BuildKind::alone);
}

std::string batch_step(const Batch& batch) {
  const auto in_json = [](std::int64_t number) {
    return fmt::format_int(static_cast<int>(std::clamp<std::int64_t>(number, INT32_MIN, INT32_MAX)))
        .str();
  };
  std::vector<std::int64_t> numbers;
  for (const auto& [start, target] : batch.queries)
    numbers.insert(numbers.end(), {start.x, start.y, target.x, target.y});
  const auto in_ms = [](double seconds) {
    return static_cast<int>(1000 * std::min(seconds, 3600.0));
  };
  return fmt::format(
      R"({{"batch":{{"phase":{},"numbers":{},"expected":{},"mostMarks":{},"startMs":{},"queryMs":{},"softMs":{},"hardMs":{}}}}})",
      json_string(batch.phase), json_array(numbers, in_json), json_array(batch.expected, in_json),
      batch.most_marks, in_ms(batch.start_seconds), in_ms(batch.query_seconds),
      in_ms(batch.deadline.soft), in_ms(batch.deadline.hard));
}

}  // namespace

std::string file_in(const Language& language) {
  return fmt::format("solution.{}", language.extension);
}

Session::Session(const Listing& listing, double timeout)
    : timeout_(timeout),
      on_page_(as_on_page(*listing.language)),
      file_(file_in(*listing.language)),
      older_(in_older_dialect(listing)) {
  begin(listing);
}

void Session::begin(const Listing& listing) {
  listing_ = listing;
  builds_.emplace(listing, kinds_on_page(listing));
}

Diagnosis Session::diagnosis_of(const Build& build) const {
  Listing listing = build.listing;
  listing.language = &on_page_;
  return {std::move(listing), build.adapted, file_};
}

std::string Session::after_build(const std::string& errors) {
  if (recording_) {
    // Recording makes a script many times slower.
    constexpr double seconds_to_record = 2;
    const Batch batch = batch_to_record(report_->lesson->failure.query, seconds_to_record);
    return errors.empty() ? batch_step(batch) : report_step(false);
  }
  Result<void, BuildError> outcome;
  if (!errors.empty())
    outcome = failed(diagnosis_of(*builds_->next()).of_compile_errors(errors, std::nullopt));
  builds_->note(outcome);
  return building_step();
}

std::string Session::building_step() {
  if (const Build* const build = builds_->next()) return build_step(*build);
  if (!builds_->result()) return finish({builds_->result().error()});
  listing_ = builds_->result()->listing;
  static const Plan plan = standard_plan(1);
  judge_.emplace(plan, subject_of(listing_, timeout_),
                 older_ ? Judge::Depth::verdict_alone : Judge::Depth::full_report);
  return judging_step();
}

std::string Session::after_batch(Reply reply, double now) {
  if (std::optional<Ruling>& ending = reply.ending) {
    ending = diagnosis_of(*builds_->result()).quoting(*ending, ending->quoted);
    // A driver's advice is on what to install.
    if (!ending->advice.empty()) ending->advice = "the page cannot get that";
  }
  if (recording_) {
    report_->lesson->run = run_in(reply, recording_->sites, report_->lesson->failure);
    return report_step(false);
  }
  judge_->resume(std::move(reply), now);
  return judging_step();
}

std::string Session::judging_step() {
  if (const Batch* const batch = judge_->batch()) return batch_step(*batch);
  Report report = judge_->report();
  if (!report.lesson) return finish(report);
  for (const FailedQuery& failure : {*report.smallest, report.lesson->failure}) {
    if (const auto word = narrow_word_behind(failure, listing_)) {
      return finish(
          {{Verdict::not_judged,
            fmt::format("it fails on {} here, but perhaps only because {} has 32 bits on the page",
                        to_line(failure.query), *word)}});
    }
  }
  for (std::size_t rule = 0; report.rules && rule < walk_rules.size(); ++rule) {
    RuleResult& result = (*report.rules)[rule];
    if (result.failure && narrow_word_behind(*result.failure, listing_)) result = {};
  }
  return finish(report);
}

std::string Session::finish(Report report) {
  if (older_ && report.ruling.verdict != Verdict::accepted) {
    begin(*std::exchange(older_, std::nullopt));
    return building_step();
  }
  report.notes.push_back(listing_.note);
  if (report.lesson) recording_ = recording_of(*builds_->result(), report.lesson->failure);
  report_ = std::move(report);
  return report_step(recording_.has_value());
}

std::string Session::record() const { return build_step(recording_->copy); }

std::string Session::report_step(bool awaits_run) const {
  const bool is_pages_fault =
      report_->ruling.verdict == Verdict::not_judged && listing_.objection.empty();
  return report_for_page(file_, *report_, is_pages_fault ? file_ : "", awaits_run);
}

}  // namespace minmoves
