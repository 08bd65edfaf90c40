// What judge.wasm exports. session.hpp has the steps that these functions return.
#include <fmt/format.h>

#include "exports.hpp"
#include "language_guess.hpp"
#include "limits.hpp"
#include "page_report.hpp"
#include "session.hpp"

namespace minmoves {
namespace {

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
  if (on_page(*language) == nullptr)
    return refusal(fmt::format("this is {}, which the page cannot run", language->name),
                   file_in(*language));
  auto listing = listing_of(*language, parts[1]);
  if (!listing) return refusal(listing.error().cause, "");
  if (const auto obstacle = obstacle_to(*listing)) return refusal(*obstacle, file_in(*language));
  if (language->extension != parts[0])
    listing->note = trimmed(fmt::format("{}\nit was judged as {}", listing->note, language->name));
  return session.emplace(*listing, number_in(parts[2]) / 1000.0).next_step();
}

}  // namespace

// Takes the chosen language and the source. Gives the language in which the page would judge it.
EXPORT(identify) const char* identify() {
  const std::vector<std::string_view> parts = arguments();
  const Language* const language = language_in(parts);
  return give_back(fmt::format(
      R"({{"language":"{}"}})",
      language != nullptr && on_page(*language) != nullptr ? language->extension : parts[0]));
}

// Takes the same, and the time for a query in ms.
EXPORT(start) const char* start() { return give_back(first_step(arguments())); }

// Takes the compiler's errors, if it had any, and else its warnings.
EXPORT(built) const char* built() {
  const std::vector<std::string_view> parts = arguments();
  return give_back(session->after_build(parts[0].empty(), parts[0].empty() ? parts[1] : parts[0]));
}

// After a report that awaits its run.
EXPORT(record) const char* record() { return give_back(session->record()); }

EXPORT(resume) const char* resume() {
  // The arguments, in their order. The four from `verdict` on are those of its ending, if it had
  // one.
  enum { time_in_ms, started, verdict, cause, advice, quoted, printed, marks, first_answer };
  const std::vector<std::string_view> parts = arguments();
  const auto text = [&](std::size_t index) { return std::string(parts[index]); };
  Reply reply{{parts.begin() + first_answer, parts.end()},
              std::nullopt,
              parts[started] == "started",
              text(printed)};
  if (const auto named = verdict_named(parts[verdict]))
    reply.ending = {*named, text(cause), text(advice), text(quoted)};
  for (std::string_view rest = parts[marks]; !rest.empty();)
    reply.marks.push_back(mark_in(eat_line(rest)));
  reply.seconds = number_in(parts[time_in_ms]) / 1000.0;
  return give_back(session->after_batch(std::move(reply)));
}

}  // namespace minmoves
