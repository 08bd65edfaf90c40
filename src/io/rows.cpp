#include "io/rows.hpp"

namespace minmoves {

void Rows::add(std::size_t line, std::span<const Field> fields) const {
  auto read = read_fields(fields);
  if (!read) return refuse(line, read.cause());
  const bool claims = want == Want::claims && !read->answer.empty();
  add(line, std::move((*read).query),
      claims ? std::optional(parse_claim(read->answer)) : std::nullopt);
}

void Rows::add(std::size_t line, Query<Number> query,
               const std::optional<Result<Number>>& claim) const {
  if (!claim || want == Want::queries) return take({line, std::move(query), {}});
  if (!*claim) return refuse(line, "the expected answer: " + claim->cause());
  take({line, std::move(query), **claim});
}

}  // namespace minmoves
