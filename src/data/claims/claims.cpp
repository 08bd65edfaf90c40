#include "data/claims/claims.hpp"

#include <array>

#include "common/source/markup.hpp"
#include "data/claims/examples.hpp"
#include "data/claims/forms.hpp"
#include "data/claims/rows.hpp"
#include "data/claims/text_tables.hpp"

namespace minmoves {
namespace {

// The searches read copies of the text with different parts blanked, so offsets are what they
// share.
struct Placed {
  Range bytes;
  Result<Entry> entry;
  bool is_unsure;
};

// Five numbers in a table of source code need not be a case, unless they are all that it offers.
void doubt_unsure_rows(std::vector<Placed>& placed) {
  const auto is_sure_claim = [](const Placed& p) {
    return !p.is_unsure && p.entry && p.entry->claim;
  };
  const bool has_sure_claim = std::any_of(placed.begin(), placed.end(), is_sure_claim);
  for (Placed& row : placed) {
    if (!row.is_unsure) continue;
    if (has_sure_claim)
      row.entry = error(
          "nothing shows that this row is a test of the solver; if it is, name the columns in a "
          "comment above the first row: sx, sy, tx, ty, expected");
    if (row.entry) row.entry->is_bare_row = true;
    if (!row.entry && row.entry.error().kind == Error::unreadable)
      row.entry.error().kind = Error::bare_row;
  }
}

// Lines of numbers in a comment or a string, which are sure only under a header.
FoundClaims tables_in_code(std::string_view text, Purpose purpose, bool are_tests) {
  FoundClaims rows = find_text_tables(text, purpose);
  for (FoundClaim& row : rows) {
    if (row.entry) row.is_unsure = row.entry->is_bare_row = !are_tests && !row.entry->is_named;
  }
  return rows;
}

class ClaimFinder {
 public:
  ClaimFinder(std::string_view text, Purpose purpose) : text_(text), purpose_(purpose) {}

  std::vector<Result<Entry>> take(const Syntax* syntax) {
    const std::string plain = plain_text(text_);
    const bool is_data = syntax != nullptr && syntax->is_data;
    if (purpose_ == Purpose::claims && syntax != nullptr) search_code(text_, text_, *syntax, 0);
    if (purpose_ == Purpose::claims && syntax == nullptr) search_page(plain);
    add_if_new(plain, find_examples(plain, is_data, purpose_));
    if (syntax == nullptr) add_if_new(plain, find_text_tables(plain, purpose_));

    doubt_unsure_rows(placed_);
    std::stable_sort(placed_.begin(), placed_.end(), [](const Placed& a, const Placed& b) {
      return a.bytes.begin < b.bytes.begin;
    });
    std::vector<Result<Entry>> entries;
    std::size_t line = 1;
    std::size_t counted_to = 0;
    for (auto& [bytes, entry, is_unsure] : placed_) {
      line += count_of(text_.substr(counted_to, bytes.begin - counted_to), '\n');
      counted_to = bytes.begin;
      (entry ? entry->line : entry.error().line) = line;
      entries.push_back(std::move(entry));
    }
    return entries;
  }

 private:
  static Range bytes_of(std::string_view copy, std::string_view part) {
    const auto begin = static_cast<std::size_t>(part.data() - copy.data());
    return {begin, begin + part.size()};
  }

  void mark_read(Range bytes) {
    std::fill(is_read_.begin() + bytes.begin, is_read_.begin() + bytes.end, true);
  }

  void add(std::string_view copy, FoundClaims claims) {
    for (FoundClaim& claim : claims) {
      const Range bytes = bytes_of(copy, claim.place);
      mark_read(bytes);
      for (const std::string_view value : claim.borrowed) mark_read(bytes_of(copy, value));
      placed_.push_back({bytes, std::move(claim.entry), claim.is_unsure});
    }
  }

  // What one search has read must not be read again by another.
  void add_if_new(std::string_view copy, FoundClaims claims) {
    std::erase_if(claims, [&](const FoundClaim& claim) {
      const Range bytes = bytes_of(copy, claim.place);
      const auto end = is_read_.begin() + bytes.end;
      return std::find(is_read_.begin() + bytes.begin, end, true) != end;
    });
    add(copy, std::move(claims));
  }

  void search_page(const std::string& plain) {
    std::string prose = plain;
    for (const CodeBlock& block : code_blocks(text_)) {
      const Syntax* const syntax = syntax_named(block.label);
      search_code(text_, block.text, syntax != nullptr ? *syntax : syntax::any, 0);
      prose.replace(bytes_of(text_, block.text).begin, block.text.size(), block.text.size(), ' ');
    }
    search_code(prose, prose, syntax::any, 0);
  }

  // `code` is a part of `copy`. Its comments and strings may hold code too.
  void search_code(std::string_view copy, std::string_view code, const Syntax& syntax, int depth) {
    if (depth > 2 || code.find_first_of("0123456789") == npos) return;
    const Tokens tokens(code, syntax);
    const Calls calls = find_calls(tokens);
    add(copy, calls.claims);
    add(copy, find_rows(tokens, calls));
    add_if_new(copy, calls.others);
    for (const Token& token : tokens) {
      if (token.kind != Token::string) continue;
      search_code(copy, token.contents(), syntax::any, depth + 1);
      if (!contains(token.text, "\n")) continue;
      const bool are_tests = is_in_test_attribute(tokens, token.parent);
      add_if_new(copy, tables_in_code(token.contents(), purpose_, are_tests));
    }
    const std::vector<Token>& comments = tokens.comments();
    for (std::size_t first = 0, last = 0; first < comments.size(); first = ++last) {
      while (last + 1 < comments.size() && comments[last].starts_line &&
             comments[last + 1].starts_line &&
             trimmed({comments[last].end(), comments[last + 1].text.data()}).empty()) {
        ++last;
      }
      search_comments(copy, std::span(comments).subspan(first, last + 1 - first), depth);
    }
  }

  // Code that is commented out may go on over several comments.
  void search_comments(std::string_view copy, std::span<const Token> comments, int depth) {
    const Range bytes = bytes_of(copy, {comments.front().text.data(), comments.back().end()});
    std::string& uncommented = uncommented_[depth];
    uncommented.resize(text_.size(), ' ');
    uncommented.replace(bytes.begin, bytes.size(), bytes.size(), ' ');
    for (const Token& comment : comments) {
      const std::string_view contents = comment.contents();
      const Range inside = bytes_of(copy, contents);
      uncommented.replace(inside.begin, inside.size(), contents);
      if (inside.end < bytes.end) uncommented[inside.end] = '\n';
      // Comments within comments within comments are lines that were run together.
      const std::string_view mark = comment.text.starts_with('#') ? "#" : "//";
      for (std::size_t at = 0; depth > 0 && (at = contents.find(mark, at)) != npos;
           at += mark.size())
        uncommented.replace(inside.begin + at, mark.size(), mark.size(), '\n');
    }
    const std::string_view text = std::string_view(uncommented).substr(bytes.begin, bytes.size());
    search_code(uncommented, text, syntax::any, depth + 1);
    if (count_of(text, '\n') > 0) add_if_new(uncommented, tables_in_code(text, purpose_, false));
  }

  std::string_view text_;
  Purpose purpose_;
  std::vector<Placed> placed_;
  std::vector<bool> is_read_ = std::vector<bool>(text_.size());
  std::array<std::string, 3> uncommented_;  // for each depth
};

}  // namespace

std::vector<Result<Entry>> find_claims(std::string_view text, const Syntax* syntax,
                                       Purpose purpose) {
  return ClaimFinder(text, purpose).take(syntax);
}

}  // namespace minmoves
