// Queries, as people write them.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "query/number.hpp"

namespace minmoves {

// What a label says that its value is.
enum class Role { sx, sy, tx, ty, answer, start, target, input, other, unlabelled };

inline constexpr std::array<std::string_view, 4> coordinate_names{"sx", "sy", "tx", "ty"};

Role role_of(std::string_view label);

struct Field {
  Role role;
  std::string_view text;
};

// No row has more; splitting stops there, so that a hostile line costs little.
inline constexpr std::size_t max_fields = 4096;

// The values in "1 2 5 4", "1,2,5,4", "(1,2) -> (5,4)", "sx = 1, sy = 2, …" and the like.
// Commas separate, unless they are quoted or something else already gives four fields.
std::vector<Field> split_fields(std::string_view text);

// Appends the parts of one value that has the given role, such as the two numbers of a start.
void append_fields(std::vector<Field>& fields, Role role, std::span<const Field> parts);

// A query and the text of the answer beside it, which may be empty.
struct Labelled {
  Query<Number> query;
  std::string_view answer;
};

// Labels decide which field is which; without them the order is sx, sy, tx, ty, answer.
Result<Labelled> read_fields(std::span<const Field> fields);

// Exactly one query, with no answer.
Result<Query<Number>> parse_query(std::string_view text);

// "(1, 2)" and "1 2 5 4", with long numbers shortened.
std::string to_text(const Point<Number>& point);
std::string to_text(const Query<Number>& query);

}  // namespace minmoves
