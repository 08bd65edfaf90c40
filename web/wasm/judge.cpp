// What judge.wasm exports. session.hpp has the requests that these functions return.
#include <fmt/format.h>

#include "exports.hpp"
#include "language_guess.hpp"
#include "limits.hpp"
#include "page_report.hpp"
#include "session.hpp"

namespace minmoves {
namespace {

std::optional<Session> session;

const Language* language_of_source() {
  return language_of_code(*language_with(syntax_named(argument("chosen"))), argument("source"));
}

// From four plain numbers; or nothing.
std::optional<Case> query_in(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  if (words.size() != 4) return std::nullopt;
  const auto number = [&](std::size_t index) {
    return std::atoll(std::string(words[index]).c_str());
  };
  return Case{{number(0), number(1)}, {number(2), number(3)}};
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(eat_line(text));
  return lines;
}

std::string first_request() {
  const auto refusal = [](const std::string& why, std::string_view arguments) {
    return report_for_page("solution", {{Verdict::not_judged, why}}, arguments);
  };
  const Language* const language = language_of_source();
  if (language == nullptr)
    return refusal("this is in a language that the page cannot run", "--command 'YOUR PROGRAM'");
  if (on_page(*language) == nullptr)
    return refusal(fmt::format("this is {}, which the page cannot run", language->name),
                   file_in(*language));
  auto listing = listing_of(*language, argument("source"));
  if (!listing) return report_for_page("solution", {ruling_on(listing.error())}, "");
  if (const auto obstacle = obstacle_to(*listing)) return refusal(*obstacle, file_in(*language));
  if (language->extension != argument("chosen"))
    listing->note = trimmed(fmt::format("{}\nit was judged as {}", listing->note, language->name));
  return session.emplace(*listing, number_argument("queryMs") / 1000.0, query_in(argument("query")))
      .next_request();
}

}  // namespace

// Gives the language in which the page would judge the source.
EXPORT(identify) const char* identify() {
  const Language* const language = language_of_source();
  const bool is_on_page = language != nullptr && on_page(*language) != nullptr;
  return give_back(
      fmt::format(R"({{"language":"{}"}})", is_on_page ? language->extension : argument("chosen")));
}

EXPORT(start) const char* start() { return give_back(first_request()); }

EXPORT(built) const char* built() {
  const bool has_compiled = argument("errors").empty();
  return give_back(
      session->after_build(has_compiled, argument(has_compiled ? "warnings" : "errors")));
}

EXPORT(resume) const char* resume() {
  const auto text = [](std::string_view name) { return std::string(argument(name)); };
  Reply reply{.has_started = argument("hasStarted") == "true",
              .printed = text("printed"),
              .seconds = number_argument("ms") / 1000.0};
  for (const std::string_view answer : lines_of(argument("answers")))
    reply.answers.emplace_back(answer);
  for (const std::string_view mark : lines_of(argument("marks")))
    reply.marks.push_back(mark_in(mark));
  if (const auto verdict = verdict_named(argument("verdict"))) {
    reply.ending = {*verdict, text("cause"), text("advice"), text("quoted")};
    reply.ending->may_lack_file = argument("lacksFile") == "true";
  }
  return give_back(session->after_batch(std::move(reply)));
}

}  // namespace minmoves
