// walk.wasm: reads a query, and explains and draws its walk.
#include <fmt/format.h>

#include "common/cases/case.hpp"
#include "common/explain/draw.hpp"
#include "common/explain/explain.hpp"
#include "common/query/number.hpp"
#include "common/text/quoting.hpp"
#include "data/claims/pasted_query.hpp"
#include "exports.hpp"

namespace minmoves {
namespace {

// So that it steps in the direction in which a solution does.
constexpr bool as_walk_back = true;

std::string view_in_json(std::string_view text) {
  const auto query = pasted_query(text);
  if (!query) return fmt::format(R"({{"error":{}}})", json_string(query.error().cause));
  const Trace back = trace(*query, as_walk_back);
  const auto cells = [](const TableRow& row) { return json_array(row, json_string); };
  return fmt::format(
      R"({{"query":{},"moves":{},"reason":{},"rows":{},"isAllowed":{}}})",
      json_string(to_text(*query)), back.reached() ? static_cast<int>(back.walk.moves.size()) : -1,
      json_string(reason(*query, back.walk)), json_array(table_rows(back), cells), allowed(*query));
}

}  // namespace

EXPORT(view) const char* view() { return give_back(view_in_json(argument("text"))); }

// Takes a query that view() gave, and the members of a Frame.
EXPORT(picture) const char* picture() {
  const Frame frame{number_argument("width"), number_argument("height"),
                    static_cast<std::size_t>(number_argument("currentStep")),
                    number_argument("gridTop")};
  const FramedPicture drawn =
      draw_in_frame(trace(*pasted_query(argument("query")), as_walk_back), frame);
  return give_back(
      fmt::format(R"({{"svg":{},"gridTop":{}}})", json_string(drawn.svg), drawn.grid_top));
}

EXPORT(key) const char* key() {
  return give_back(json_array(key_of_frames(), [](const KeyEntry& entry) {
    return fmt::format("[{},{}]", json_string(entry.symbol), json_string(entry.words));
  }));
}

}  // namespace minmoves
