#include "data/claims/pasted_query.hpp"

#include <fmt/format.h>

#include "common/query/fields.hpp"
#include "common/query/number.hpp"
#include "common/source/lexer.hpp"
#include "common/source/markup.hpp"
#include "common/text/strings.hpp"
#include "data/claims/examples.hpp"

namespace minmoves {
namespace {

// Of `Solution().minMoves(1, 2, 5, 4);` or the like. Any other text stays as it is.
std::string_view arguments_in(std::string_view text) {
  const Tokens t(text, syntax::words);
  const std::size_t close = t.size() - (t[t.size() - 1].is(";") ? 2 : 1);
  const std::size_t open = t[close].partner;
  const bool is_call = t[close].is(")") && folded(t[open - 1].text) == "minmoves";
  return is_call ? t.text_of({open + 1, close}) : text;
}

}  // namespace

Result<Query<Number>> pasted_query(std::string_view text) {
  const std::vector<Field> fields = split_fields(arguments_in(text));
  const auto bare = read_fields(fields, Purpose::queries, 0);
  const auto is_named = [](const Field& field) { return is_coordinate(field.label); };
  if ((bare && fields.size() == 4) || std::all_of(fields.begin(), fields.end(), is_named)) {
    return bare.map(&Entry::wide_query);
  }

  const std::string plain = plain_text(text);
  const FoundClaims examples = find_examples(plain, false, Purpose::queries);
  if (examples.size() == 1) return examples[0].entry.map(&Entry::wide_query);
  if (examples.size() > 1) {
    return error(fmt::format("expected one query, but found {} examples", examples.size()));
  }
  const auto is_number = [](const Field& field) {
    return std::any_of(field.text.begin(), field.text.end(), is_digit);
  };
  const auto numbers = std::count_if(fields.begin(), fields.end(), is_number);
  if (!bare && (fields.size() == 4 || numbers == std::ssize(fields))) return failed(bare.error());
  if (numbers == 4) {
    const std::string_view word = std::find_if_not(fields.begin(), fields.end(), is_number)->text;
    return failed(parse_integer(word).error());
  }
  return error(fmt::format("expected the 4 numbers sx sy tx ty, but found {}", numbers));
}

}  // namespace minmoves
