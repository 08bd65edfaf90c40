#include "data/formats/reader.hpp"

#include "common/text/strings.hpp"
#include "data/claims/claims.hpp"
#include "data/formats/table.hpp"

namespace minmoves {
namespace {

// "input:", "Example 1:", "Wrong Answer" or the like.
bool opens_example(std::string_view line) {
  if (is_json_line(line)) return false;
  const std::string words = folded(line.substr(0, 24));
  if (words.starts_with("example")) return words.size() <= 9 && contains(line, ":");
  return contains(line.substr(0, 20), "输入") ||
         is_listed(words,
                   "input wronganswer runtimeerror timelimitexceeded memorylimitexceeded "
                   "outputlimitexceeded lastexecutedinput") ||
         (words.starts_with("input") && contains(line, ":"));
}

bool is_left_aside(std::string_view line) {
  return is_blank(line) || is_comment(trimmed(line)) || is_underline(line);
}

// Neither a title nor a comment decides: a table is a file whose lines are mostly rows.
bool is_mostly_rows(std::span<const std::string_view> lines) {
  std::size_t rows = 0;
  std::size_t others = 0;
  std::optional<Header> header;
  std::vector<std::string_view> cells;
  bool is_in_example = false;  // whose numbers may stand on lines of their own
  for (const std::string_view line : lines) {
    if (is_left_aside(line)) continue;
    is_in_example = is_in_example || opens_example(trimmed(line));
    const bool fits_header = header && split_cells(line, header->separator, cells) &&
                             header->read_row(cells, Purpose::queries, 0);
    const auto own_header = fits_header ? std::nullopt : find_header(line);
    if (own_header) {
      header = own_header;
    } else {
      ++(!is_in_example && (fits_header || looks_like_row(trimmed(line))) ? rows : others);
    }
  }
  return rows >= others && (rows > 0 || header);
}

bool is_text(Input& input, std::string_view name) {
  const std::string extension = folded(extension_of(name));
  if (is_listed(extension, "csv tsv json jsonl ndjson in ipynb")) return false;
  if (syntax_named(extension) != nullptr || is_page(name)) return true;
  const std::string_view first = input.peek_line();
  if (opens_example(first)) return true;
  if (is_json_line(first) || opens_json_document(first)) return false;
  constexpr std::size_t sample_bytes = 1 << 16;
  return !is_mostly_rows(split(input.peek(sample_bytes).substr(0, sample_bytes), '\n'));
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

bool is_plain_data(Input& input, std::string_view name) {
  if (const Syntax* const syntax = syntax_named(extension_of(name))) return syntax->is_data;
  return !is_page(name) && (opens_example(input.peek_line()) || !is_text(input, name));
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
