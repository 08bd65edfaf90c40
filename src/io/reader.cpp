#include "io/reader.hpp"

#include "io/json.hpp"
#include "io/prose.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

// "input:", "Example 1:" or the like.
bool starts_with_example(std::string_view line) {
  const std::string words = folded(line.substr(0, 20));
  if (words.starts_with("example")) return words.size() <= 9 && contains(line, ":");
  return contains(line.substr(0, 20), "输入") ||
         (words.starts_with("input") && contains(line, ":"));
}

// Whether to search the text for claims, and not to demand that every line is a row.
bool is_prose(Input& input, std::string_view name) {
  const std::string extension = folded(name.substr(std::min(name.rfind('.'), name.size())));
  if (is_one_of(extension, {"csv", "tsv", "json", "jsonl", "ndjson", "in"})) return false;
  if (is_one_of(extension,
                {"c",  "cc", "cpp", "cs", "go", "h",   "hpp",  "htm", "html", "java", "js",
                 "kt", "md", "py",  "rb", "rs", "tex", "toml", "ts",  "yaml", "yml"})) {
    return true;
  }
  const std::string_view first = input.peek_line();
  if (starts_with_example(first)) return true;
  if (looks_like_row(first) || opens_json_document(first)) return false;
  const std::string_view sample = input.peek(1 << 16).substr(0, 1 << 16);
  if (contains_any(sample, {"minMoves(", "min_moves(", "candidate(", "Input:", "input:", "输入"})) {
    return true;
  }
  const std::vector<std::string_view> lines = split(sample, '\n');
  return std::none_of(lines.begin(), lines.end(),
                      [](std::string_view line) { return looks_like_row(trimmed(line)); });
}

}  // namespace

void read_rows(Input& input, std::string_view name, const Rows& rows,
               const ReadPlainRows& read_plain) {
  if (rows.want == Want::claims ? is_prose(input, name) : starts_with_example(input.peek_line())) {
    return read_prose(input.rest(), rows);
  }
  if (opens_json_document(input.peek_line())) return read_json_document(input, rows);
  Table table(rows);
  const auto on_wait = input.on_wait;
  input.on_wait = [&] {
    table.release();
    if (on_wait) on_wait();
  };
  while (const auto line = input.line()) {
    table.add_line(*line);
    if (!read_plain || !table.plain_layout()) continue;
    input.on_wait = nullptr;
    read_plain(input, table);
  }
  input.on_wait = nullptr;
  table.finish();
}

}  // namespace minmoves
