#include "claims/pasted_query.hpp"

#include <fmt/format.h>

#include "claims/examples.hpp"
#include "query/fields.hpp"
#include "query/number.hpp"
#include "source/markup.hpp"
#include "text/strings.hpp"

namespace minmoves {

Result<Query<Number>> pasted_query(std::string_view text) {
  const std::vector<Field> fields = split_fields(text);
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
