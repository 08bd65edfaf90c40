#include "data/formats/sign.hpp"

#include "common/query/header.hpp"
#include "data/claims/calls.hpp"
#include "data/formats/reader.hpp"

namespace minmoves {
namespace {

// A sign stands near the top of a file, or else all through it.
constexpr std::size_t bytes_searched = 1 << 20;
constexpr std::size_t entries_searched = 1000;

class LabelSearch : public EntrySink {
 public:
  explicit LabelSearch(std::string_view first_line) : EntrySink(Purpose::claims) {
    const auto header = find_header(first_line);
    has_header_ =
        header && std::count_if(header->labels.begin(), header->labels.end(), is_coordinate) >= 4;
  }

  void take(const Entry& entry) override { note(entry.is_named && entry.claim); }
  // A row that cannot be read is labelled all the same, if its header is.
  void reject(const Error& error) override { note(has_header_ && error.kind == Error::unreadable); }

  bool has_found() const { return has_found_; }

 private:
  void note(bool is_labelled) {
    has_found_ = has_found_ || is_labelled;
    has_enough_ = has_found_ || ++entries_ > entries_searched;
  }

  bool has_header_ = false;
  bool has_found_ = false;
  std::size_t entries_ = 0;
};

// The text without its JSON, and without the rows of its tables.
std::string without_listings(std::string_view path, std::string_view text) {
  const std::string extension = folded(extension_of(path));
  if (is_listed(extension, "json jsonl ndjson")) return "";
  std::string rest;
  for (const std::string_view line : split(text, '\n')) {
    const bool is_row = is_listed(extension, "csv tsv")
                            ? !line.starts_with('#')
                            : count_of(line, '|') > 1 || contains(line, "<td");
    if (!is_row) rest.append(line) += '\n';
  }
  return rest;
}

}  // namespace

bool names_the_problem(std::string_view text, bool is_path) {
  if (contains_any(folded(text),
                   {"minimummovestoreachtargetingrid", "minimummovestoreachtargetinagrid"}))
    return true;
  // In a text, the number alone may be anything.
  for (std::size_t at = 0; (at = text.find("3609", at)) != npos; at += 4) {
    std::string_view before = text.substr(0, at);
    chop_while(before, [](char c) { return c == '0'; });
    const std::string_view after = text.substr(at + 4, 1);
    const bool is_whole =
        (before.empty() || !is_digit(before.back())) && (after.empty() || !is_digit(after[0]));
    const std::string lead =
        folded(before.substr(before.size() - std::min<std::size_t>(before.size(), 16)));
    const bool is_cited = lead.ends_with("leetcode") || lead.ends_with("problem") ||
                          lead.ends_with("lc") || before.ends_with("id=");
    if (is_whole && (is_path || is_cited)) return true;
  }
  return false;
}

Sign sign_of(const std::string& path) {
  if (names_the_problem(path, true)) return Sign::full;
  Input input(path);
  const std::string_view text = input.peek(bytes_searched).substr(0, bytes_searched);
  const Sign by_name = names_the_problem(text, false) ? Sign::listed : Sign::none;
  if (by_name != Sign::none && names_the_problem(without_listings(path, text), false))
    return Sign::full;
  // Most files have neither word, and need not be parsed.
  const std::string letters = folded(text);
  const bool may_use_solver = contains(letters, "minmoves");
  const Syntax* const syntax = syntax_named(extension_of(path));
  if (may_use_solver &&
      find_calls(Tokens(text, syntax != nullptr ? *syntax : syntax::words)).has_our_solver)
    return Sign::full;
  if (!may_use_solver && !contains_any(letters, {"sx", "startx"})) return by_name;
  LabelSearch search(input.peek_line());
  read_entries(input, path, search).has_value();
  return search.has_found() ? Sign::full : by_name;
}

}  // namespace minmoves
