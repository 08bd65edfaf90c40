#include "formats/reader.hpp"

#include "claims/claims.hpp"
#include "formats/table.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

// "input:", "Example 1:", "Wrong Answer" or the like.
bool opens_example(std::string_view line) {
  if (is_json_line(line)) return false;
  const std::string words = folded(line.substr(0, 24));
  if (words.starts_with("example")) return words.size() <= 9 && contains(line, ":");
  return contains(line.substr(0, 20), "输入") || words == "input" || words == "wronganswer" ||
         (words.starts_with("input") && contains(line, ":"));
}

// A line of a licence may look like a header, and a line of a log like a row. So a table has a
// header with numbers below it, or is mostly rows.
bool is_table(std::span<const std::string_view> lines) {
  std::size_t rows = 0;
  std::size_t others = 0;
  bool follows_header = false;
  for (const std::string_view line : lines) {
    if (is_blank(line) || is_comment(trimmed(line)) || is_underline(line)) continue;
    if (follows_header && std::any_of(line.begin(), line.end(), is_digit)) return true;
    follows_header = find_header(line).has_value();
    ++(looks_like_row(trimmed(line)) ? rows : others);
  }
  return rows > 0 && rows >= others;
}

bool is_text(Input& input, std::string_view name) {
  const std::string extension = folded(extension_of(name));
  if (is_listed(extension, "csv tsv json jsonl ndjson in ipynb")) return false;
  if (syntax_named(extension) != nullptr || is_page(name)) return true;
  const std::string_view first = input.peek_line();
  if (opens_example(first)) return true;
  if (looks_like_row(first) || opens_json_document(first)) return false;
  const std::string_view sample = input.peek(1 << 16).substr(0, 1 << 16);
  if (contains_any(sample, {"minMoves(", "MinMoves(", "min_moves(", "candidate("})) return true;
  const std::vector<std::string_view> lines = split(sample, '\n');
  const auto has_example = [](std::string_view line) {
    return contains_any(line, {"Input:", "input:"}) || opens_example(trimmed(line));
  };
  return std::any_of(lines.begin(), lines.end(), has_example) || !is_table(lines);
}

Result<> read_table(Input& input, EntrySink& sink) {
  TableReader reader;
  std::vector<char> storage;
  for (std::string_view block; !sink.has_enough() && !(block = input.lines(storage)).empty();) {
    if (auto done = reader.read(block, sink); !done) return done;
  }
  return !input.status() || sink.has_enough() ? input.status() : reader.finish(sink);
}

}  // namespace

FileKind kind_of(Input& input, std::string_view name, Purpose purpose) {
  // Queries alone are looked for in text only if it starts like an example. Elsewhere, a line that
  // is no query must be an error.
  if (purpose == Purpose::claims ? is_text(input, name) : opens_example(input.peek_line())) {
    return FileKind::text;
  }
  return opens_json_document(input.peek_line()) ? FileKind::json_document : FileKind::table;
}

Result<> read_entries(Input& input, std::string_view name, EntrySink& sink,
                      const std::function<void()>& before_waiting) {
  const FileKind kind = kind_of(input, name, sink.purpose());
  if (kind == FileKind::table) return read_table(input, sink);
  if (kind == FileKind::json_document) return read_json_document(input, sink, before_waiting);
  const auto text = input.whole();
  if (!text) return failed(text.error());
  for (const auto& entry : find_claims(*text, syntax_named(extension_of(name)), sink.purpose())) {
    if (!sink.has_enough()) sink.add(entry);
  }
  return {};
}

}  // namespace minmoves
