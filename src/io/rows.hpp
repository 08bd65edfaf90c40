// What every reader produces: rows, each a query or the reason that it could not be read.
#pragma once

#include <functional>

#include "query/query.hpp"

namespace minmoves {

struct Row {
  std::size_t line;
  Result<Query<Number>> query;
  std::optional<Number> claimed;  // the answer that the file expects
};

// With Want::queries, answers are passed over unread.
enum class Want { queries, claims };

// Where a reader puts its rows, in the order of the file.
struct Rows {
  Want want;
  std::function<void(Row)> take;

  void add(std::size_t line, std::span<const Field> fields) const;
  void add(std::size_t line, Query<Number> query, const std::optional<Result<Number>>& claim) const;
  void refuse(std::size_t line, std::string cause) const {
    take({line, Refusal{std::move(cause)}, {}});
  }
};

}  // namespace minmoves
