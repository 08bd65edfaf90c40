#include "data/formats/answers.hpp"

#include <fmt/compile.h>

#include <array>
#include <cstring>

#include <minmoves/batch.hpp>

#include "common/cases/case.hpp"
#include "common/explain/trace.hpp"
#include "common/query/number.hpp"
#include "common/text/quoting.hpp"
#include "library/kernel/words.hpp"

namespace minmoves {
namespace {

constexpr std::size_t queries_at_once = 2048;  // few enough to stay in cache

std::optional<Query<std::uint32_t>> in_32_bits(const Entry& entry) {
  const auto* const q = std::get_if<Entry::InWords>(&entry.query);
  if (q == nullptr || (q->start.x | q->start.y | q->target.x | q->target.y) > UINT32_MAX) {
    return std::nullopt;
  }
  const auto narrow = [](std::uint64_t word) { return static_cast<std::uint32_t>(word); };
  return {{{narrow(q->start.x), narrow(q->start.y)}, {narrow(q->target.x), narrow(q->target.y)}}};
}

std::int64_t answer_of(const Entry& entry) {
  if (const auto* const words = std::get_if<Entry::InWords>(&entry.query))
    return answer_in_words(*words);
  return true_answer(std::get<Query<Number>>(entry.query));
}

std::string route_members(const std::optional<std::vector<Move>>& route) {
  if (!route) return R"(,"moves":-1,"route":null)";
  return fmt::format(FMT_COMPILE(R"(,"moves":{},"route":"{}")"), route->size(), letters(*route));
}

// The plain line of each answer within 32 bits, from -1 on, with its length in the last byte.
constexpr auto plain_lines = [] {
  std::array<std::array<char, 4>, 64> lines{{{'-', '1', '\n', 3}}};
  for (std::size_t moves = 0; moves + 1 < lines.size(); ++moves) {
    const auto tens = static_cast<char>('0' + moves / 10);
    const auto ones = static_cast<char>('0' + moves % 10);
    lines[moves + 1] = moves < 10 ? std::array<char, 4>{ones, '\n', 0, 2}
                                  : std::array<char, 4>{tens, ones, '\n', 3};
  }
  return lines;
}();

void append_answered(std::string& text, Format format,
                     std::span<const Query<std::uint32_t>> queries, const std::int32_t* answers) {
  if (format == Format::jsonl) {
    for (const auto& [start, target] : queries) {
      text += fmt::format(FMT_COMPILE(R"({{"sx":{},"sy":{},"tx":{},"ty":{})"), start.x, start.y,
                          target.x, target.y);
      text += route_members(*answers++ < 0 ? std::nullopt : route(start, target)) + "}\n";
    }
    return;
  }
  const std::size_t size = text.size();
  text.resize(size + queries.size() * (format == Format::csv ? 48 : 4));
  char* end = &text[size];
  for (const auto& [start, target] : queries) {
    if (format == Format::csv) {
      end = fmt::format_to(end, FMT_COMPILE("{},{},{},{},"), start.x, start.y, target.x, target.y);
    }
    const auto& line = plain_lines[static_cast<std::size_t>(*answers++) + 1];
    std::memcpy(end, line.data(), line.size());
    end += line.back();
  }
  text.resize(static_cast<std::size_t>(end - text.data()));
}

void append_digits(std::string& text, const Number& value) { text += decimal(value); }
void append_digits(std::string& text, std::uint64_t value) {
  const fmt::format_int digits(value);
  text.append(digits.data(), digits.size());
}

// For queries beyond 32 bits.
template <class Int>
void append_line(std::string& text, Format format, const Query<Int>& q, const Entry& entry) {
  if (format == Format::jsonl) {
    text += '{' + json_members(entry.wide_query(), route(q.start, q.target)) + "}\n";
    return;
  }
  if (format == Format::csv) {
    for (const Int* value : {&q.start.x, &q.start.y, &q.target.x, &q.target.y}) {
      append_digits(text, *value);
      text += ',';
    }
  }
  const fmt::format_int answer(answer_of(entry));
  text.append(answer.data(), answer.size());
  text += '\n';
}

}  // namespace

std::vector<std::int64_t> answers_of(std::span<const Entry> entries) {
  std::vector<Query<std::uint32_t>> narrow;
  narrow.reserve(entries.size());
  for (const Entry& entry : entries) {
    if (const auto query = in_32_bits(entry)) narrow.push_back(*query);
  }
  std::vector<std::int32_t> narrow_answers(narrow.size());
  min_moves(narrow, narrow_answers);

  std::vector<std::int64_t> answers;
  answers.reserve(entries.size());
  for (auto next = narrow_answers.begin(); const Entry& entry : entries) {
    answers.push_back(in_32_bits(entry) ? *next++ : answer_of(entry));
  }
  return answers;
}

std::string_view heading(Format format) {
  return format == Format::csv ? "sx,sy,tx,ty,moves\n" : "";
}

std::string json_members(const Query<Number>& query,
                         const std::optional<std::vector<Move>>& route) {
  return json_members(query) + route_members(route);
}

std::string error_line(Format format, std::string_view message) {
  if (format == Format::jsonl) return R"({"error":)" + json_string(message) + "}\n";
  return format == Format::csv ? ",,,,error\n" : "error\n";
}

void AnswerLines::add(const Entry& entry) {
  if (const auto narrow = in_32_bits(entry)) {
    waiting_.push_back(*narrow);
  } else {
    std::visit([&](const auto& query) { append_line(ready_text_, format_, query, entry); },
               entry.query);
    ready_.push_back({waiting_.size(), ready_text_.size()});
  }
  if (waiting_.size() >= queries_at_once) answer_waiting();
}

void AnswerLines::add(std::span<const Query<std::uint32_t>> queries) {
  answer_waiting();
  answers_.resize(queries.size());
  min_moves(queries, answers_);
  append_answered(text_, format_, queries, answers_.data());
}

void AnswerLines::answer_waiting() {
  answers_.resize(waiting_.size());
  min_moves(waiting_, answers_);
  ready_.push_back({waiting_.size(), ready_text_.size()});
  Ready done{0, 0};
  for (const Ready& next : ready_) {
    append_answered(text_, format_,
                    std::span(waiting_).subspan(done.before, next.before - done.before),
                    answers_.data() + done.before);
    text_.append(ready_text_, done.end, next.end - done.end);
    done = next;
  }
  waiting_.clear();
  ready_.clear();
  ready_text_.clear();
}

std::string_view AnswerLines::text() {
  answer_waiting();
  return text_;
}

bool is_right_claim(const Result<Entry>& entry) {
  const auto* const claim =
      entry && entry->claim ? std::get_if<std::int64_t>(&*entry->claim) : nullptr;
  return claim != nullptr && *claim == answers_of({&*entry, 1})[0];
}

}  // namespace minmoves
