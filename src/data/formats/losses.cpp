#include "data/formats/losses.hpp"

#include <fmt/format.h>

#include "common/query/number.hpp"
#include "common/source/lexer.hpp"
#include "common/text/quoting.hpp"
#include "data/formats/opening.hpp"
#include "data/formats/reader.hpp"

namespace minmoves {
namespace {

struct ColumnName {
  std::string_view text;
  Label label;
};

// The cells of a header, or else the keys and labels of a row.
std::vector<ColumnName> names_on(std::string_view line) {
  std::vector<ColumnName> names;
  if (is_json_line(line) && line.starts_with('[') && !contains(line, ":")) {
    eat_while(line, [](char c) { return c == '['; });
    chop_while(line, [](char c) { return c == ']' || c == ','; });
  }
  if (const auto header = find_header(line)) {
    std::vector<std::string_view> cells;
    split_cells(line, header->separator, cells);
    // A Markdown table has a bar at its left edge.
    for (std::size_t i = line.starts_with('|') ? 1 : 0; i < cells.size(); ++i)
      names.push_back({cells[i], header->labels[i]});
    return names;
  }
  const Tokens t(line, syntax::c);
  for (std::size_t at = 0; at < t.size(); ++at) {
    const std::string_view name = t[at].is_word() ? t[at].text : t[at].contents();
    const bool is_key = t[at + 1].is_any(": =") && !name.empty() && !is_digit(name[0]);
    if (is_key && !is_listed(name, "x y sep")) names.push_back({name, label_of(name)});
  }
  return names;
}

// Any word that is neither the name of a value nor a route, as in a title.
std::optional<std::string_view> other_word_on(std::string_view line) {
  for (const Token& token : Tokens(line, syntax::words)) {
    const bool is_route = token.text.find_first_not_of("RU") == npos;
    const bool is_notation = is_listed(folded(token.text), "x y sep from to route null");
    if (token.is_word() && !is_known(label_of(token.text)) && !is_route && !is_notation)
      return token.text;
  }
  return std::nullopt;
}

std::optional<std::string> first_lost_text(Input input, Format format) {
  std::optional<Label> answer;
  std::vector<char> storage;
  for (std::string_view block; !(block = input.lines(storage)).empty();) {
    while (!block.empty()) {
      std::string_view line = eat_line(block);
      chop(line, "\r");
      if (contains(line, "#")) return "the text " + excerpt(line.substr(line.find('#')));
      if (std::all_of(line.begin(), line.end(),
                      [](char c) { return is_ascii(c) && !is_letter(c); }))
        continue;
      for (const auto& [text, label] : names_on(line)) {
        if (is_answer(label) && !answer) answer = label;
        const bool is_kept_route = folded(text) == "route" && format == Format::jsonl;
        if (!names_query(label) && label != answer && !is_kept_route)
          return "its column or member " + excerpt(text);
      }
      if (const auto word = other_word_on(line)) return "the text " + excerpt(*word);
    }
  }
  return std::nullopt;
}

// An answer in the file is kept only if it is the true one.
struct LostAnswers : EntrySink {
  LostAnswers() : EntrySink(Purpose::claims) {}

  void take(const Entry& entry) override {
    if (entry.claim && !is_right_claim(entry))
      lose(fmt::format("the answer {} on line {}, which is not the true one,",
                       shortened(entry.wide_claim()), entry.line));
  }
  void reject(const Error& error) override {
    lose(fmt::format("line {} ({})", error.line, error.cause));
  }

  void lose(std::string what) {
    if (!std::exchange(has_enough_, true)) first = std::move(what);
  }

  std::optional<std::string> first;
};

}  // namespace

std::optional<std::string> first_loss(const std::string& path, Format format) {
  if (format == Format::plain) return "its queries";
  if (auto text = first_lost_text(Input(path), format)) return text;
  Input input(path);
  LostAnswers answers;
  read_entries(input, "", answers).has_value();  // batch itself reports what ends the file
  return answers.first;
}

}  // namespace minmoves
