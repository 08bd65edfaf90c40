#include "session.hpp"

#include <fmt/format.h>

#include "check/languages/c_family.hpp"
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

std::string build_request(const Build& build) {
  const auto& [kind, listing, adapted] = build;
  std::string source = kind == BuildKind::alone ? listing.source : adapted.source;
  if (on_page(*listing.language)->is_compiled_by_clang && kind != BuildKind::narrow &&
      kind != BuildKind::alone)
    source = with_long_widened(source);
  return fmt::format(
      R"({{"build":{{"language":"{}","source":{},"owner":{},"entry":{},"runsItself":{},"python2":{},"isBare":{},"isAlone":{},"warningFlags":"{}"}}}})",
      listing.language->extension, json_string(source), json_string(adapted.owner),
      json_string(listing.entry ? listing.entry->name : ""), adapted.runs_itself,
      listing.in_older_dialect, kind == BuildKind::bare, kind == BuildKind::alone,
      C_FAMILY_WARNINGS);
}

std::string batch_request(const Batch& batch, double now) {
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
      in_ms(batch.deadline.soft - now), in_ms(batch.deadline.hard - now));
}

const Plan& plan_of_page() {
  static const Plan plan = standard_plan(1);
  return plan;
}

Listing in_language(Listing listing, const Language& language) {
  listing.language = &language;
  return listing;
}

// No failure counts that may come from the page's narrow words alone.
void excuse_narrow_words(Report& report, const Listing& listing) {
  for (std::size_t rule = 0; report.rules && rule < walk_rules.size(); ++rule) {
    RuleResult& result = (*report.rules)[rule];
    if (result.failure && narrow_word_behind(*result.failure, listing)) result = {};
  }
  if (!report.lesson) return;
  for (const FailedQuery& failure : {*report.smallest, report.lesson->failure}) {
    const auto word = narrow_word_behind(failure, listing);
    if (!word) continue;
    report = {
        {Verdict::not_judged,
         fmt::format("it fails on {} here, but perhaps only because {} has 32 bits on the page",
                     to_line(failure.query), *word)}};
    return;
  }
}

}  // namespace

std::string file_in(const Language& language) {
  return fmt::format("solution.{}", language.extension);
}

Session::Session(const Listing& listing, double timeout, std::optional<Case> query)
    : on_page_(as_on_page(*listing.language)),
      listing_(in_language(listing, on_page_)),
      of_one_query_{{}, {}, {}, {query.value_or(Case())}, true},
      check_(listing_, {query ? of_one_query_ : plan_of_page(), timeout, file_in(on_page_),
                        kinds_on_page(listing)}) {}

std::string Session::next_request() {
  if (const Build* const build = check_.build()) return build_request(*build);
  if (const Batch* const batch = check_.batch()) return batch_request(*batch, check_.clock());
  Report report = check_.report();
  excuse_narrow_words(report, listing_);
  const Ruling& ruling = report.ruling;
  // The command would not find a module whose name is mistyped either.
  const bool may_command_help =
      ruling.verdict == Verdict::not_judged && !ruling.is_no_attempt && !ruling.may_lack_file;
  const std::string file = file_in(on_page_);
  return report_for_page(file, report, may_command_help ? file : "");
}

std::string Session::after_build(bool has_compiled, std::string_view said) {
  const Build& build = *check_.build();
  const Diagnosis diagnosis(build.listing, build.adapted, file_in(on_page_));
  check_.after_build(has_compiled ? BuildOutcome(said)
                                  : failed(diagnosis.of_compile_errors(said, std::nullopt)));
  return next_request();
}

std::string Session::after_batch(Reply reply) {
  // A driver's advice is on what to install.
  if (reply.ending && !reply.ending->advice.empty())
    reply.ending->advice =
        reply.ending->may_lack_file
            ? "is its name spelled right? The page has the standard library alone"
            : "the page cannot get that";
  check_.after_batch(std::move(reply));
  return next_request();
}

}  // namespace minmoves
