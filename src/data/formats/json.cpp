#include "data/formats/json.hpp"

#include <fmt/format.h>

#include "common/query/case_values.hpp"
#include "common/text/strings.hpp"
#include "data/formats/json_values.hpp"
#include "data/formats/opening.hpp"

namespace minmoves {
namespace {

// Finds where one value ends, in text that comes a piece at a time.
class ValueEnd {
 public:
  // The offset in `piece` just after the value, or npos.
  std::size_t find(std::string_view piece) {
    for (std::size_t at = 0; at < piece.size(); ++at) {
      const char c = piece[at];
      if (std::exchange(escaped_, false)) continue;
      escaped_ = in_string_ && c == '\\';
      if (c == '"') in_string_ = !in_string_;
      if (in_string_) continue;
      if (c == '[' || c == '{') ++depth_;
      if ((c == ']' || c == '}') && --depth_ <= 0) return at + 1;
    }
    return npos;
  }

  bool is_in_string() const { return in_string_; }

 private:
  std::ptrdiff_t depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
};

}  // namespace

Result<> JsonReader::read(std::string_view text, std::size_t line, std::vector<Label>& columns,
                          EntrySink& sink) {
  const auto parsed = parser_.parse(text, line);
  const auto is_container = std::mem_fn(&JsonNode::is_container);
  if (parsed && awaits_answers() && (*parsed)->kind == JsonNode::array &&
      !is_list_of_queries(**parsed) && !(*parsed)->any_child(is_container) &&
      ((*parsed)->size == unanswered_.size() || sink.purpose() == Purpose::claims)) {
    add_answers(**parsed, sink);
    return {};
  }
  finish(sink);
  if (!parsed) return failed(parsed.error());
  const JsonNode& value = **parsed;

  if (std::vector<Label> names = header_row(value); !missing_coordinate(names)) {
    columns = std::move(names);
  } else if (columns.empty() && is_list_of_queries(value) && value.size <= max_fields) {
    EntryList list(sink.purpose());
    read_json_value(value, {}, list);
    const auto has_claim = [](const Result<Entry>& entry) { return entry && entry->claim; };
    const bool is_answered = std::any_of(list.entries.begin(), list.entries.end(), has_claim);
    // Queries go out at once, as someone may be waiting for their answers.
    if (is_answered || sink.purpose() == Purpose::queries) {
      for (const Result<Entry>& entry : list.entries) sink.add(entry);
    }
    if (!is_answered) unanswered_ = std::move(list.entries);
  } else {
    read_json_value(value, columns, sink);
  }
  return {};
}

void JsonReader::add_answers(const JsonNode& answers, EntrySink& sink) {
  if (answers.size != unanswered_.size()) {
    sink.reject({fmt::format("this list has {}, but the list above it has {}",
                             counted(answers.size, "answer", "answers"),
                             counted(unanswered_.size(), "query", "queries")),
                 answers.line, unanswered_[0] ? Error::unreadable : Error::other_shape});
  } else if (sink.purpose() == Purpose::claims) {
    for (auto entry = unanswered_.begin(); const JsonNode& answer : answers) {
      const auto claimed = *entry ? add_claim(**entry, answer.text) : Result<>();
      if (!claimed) *entry = failed(claimed.error());
      ++entry;
    }
  }
  finish(sink);
}

void JsonReader::finish(EntrySink& sink) {
  if (unanswered_.empty()) return;
  if (sink.purpose() == Purpose::claims) {
    for (const Result<Entry>& entry : unanswered_) sink.add(entry);
  }
  unanswered_.clear();
}

bool opens_json_document(std::string_view line) {
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  ValueEnd end;
  const bool is_closed = end.find(line) != npos;
  if (line.size() > max_line_bytes) return true;
  // No string goes on to the next line, so a line that ends inside one is a broken row.
  if (is_closed || end.is_in_string()) return false;
  const bool breaks_between_values = contains("[{,", line.substr(line.size() - 1));
  return breaks_between_values || (line.starts_with('[') && is_json_line(line));
}

Result<> read_json_document(Input& input, EntrySink& sink,
                            const std::function<void()>& after_each) {
  JsonReader reader;
  std::vector<Label> columns;
  std::string value;
  ValueEnd end;
  std::size_t line = 1;
  const auto read_value = [&] {
    std::string_view text = value;
    line += count_of(eat_while(text, is_space), '\n');
    auto done = text.empty() ? Result<>() : reader.read(text, line, columns, sink);
    // Settings with comments in them are broken JSON too, but about something else.
    if (!done && !contains_any(text, {"\"sx\"", "\"input", "[["}) && text.starts_with('{')) {
      done.error().kind = Error::other_shape;
    }
    line += count_of(text, '\n');
    value.clear();
    end = {};
    after_each();
    return done;
  };
  std::vector<char> storage;
  for (std::string_view block; !sink.has_enough() && !(block = input.lines(storage)).empty();) {
    for (std::size_t size = 0; (size = end.find(block)) != npos; block.remove_prefix(size)) {
      value += block.substr(0, size);
      if (auto done = read_value(); !done) return done;
    }
    value += block;
    if (value.size() > max_document_bytes) {
      return error("the JSON is larger than the limit of 1 GiB; write it as JSON Lines", line);
    }
  }
  auto done = input.status() ? read_value() : input.status();
  reader.finish(sink);
  return done;
}

}  // namespace minmoves
