// walk.wasm: reads a query, and explains and draws its walk.
#include <fmt/format.h>

#include "common/explain/draw.hpp"
#include "common/explain/explain.hpp"
#include "common/query/number.hpp"
#include "common/text/quoting.hpp"
#include "data/claims/pasted_query.hpp"
#include "exports.hpp"

namespace minmoves {
namespace {

std::string view_in_json(std::string_view text) {
  const auto query = pasted_query(text);
  if (!query) return fmt::format(R"({{"error":{}}})", json_string(query.error().cause));
  const Trace back = trace(*query);
  const auto cells = [](const TableRow& row) { return json_array(row, json_string); };
  return fmt::format(R"({{"query":{},"moves":{},"reason":{},"rows":{}}})",
                     json_string(to_text(*query)),
                     back.reached() ? static_cast<int>(back.walk.moves.size()) : -1,
                     json_string(reason(*query, back.walk)), json_array(table_rows(back), cells));
}

}  // namespace

// Takes the text of a query.
EXPORT(view) const char* view() { return give_back(view_in_json(arguments().front())); }

// Takes a query that view() gave, and the members of a Frame.
EXPORT(picture) const char* picture() {
  const std::vector<std::string_view> parts = arguments();
  const Frame frame{number_in(parts[1]), number_in(parts[2]),
                    static_cast<std::size_t>(number_in(parts[3])), number_in(parts[4])};
  const FramedPicture drawn = draw_in_frame(trace(*pasted_query(parts[0])), frame);
  return give_back(
      fmt::format(R"({{"svg":{},"gridTop":{}}})", json_string(drawn.svg), drawn.grid_top));
}

EXPORT(key) const char* key() {
  return give_back(json_array(key_of_frames(), [](const KeyEntry& entry) {
    return fmt::format("[{},{}]", json_string(entry.symbol), json_string(entry.words));
  }));
}

}  // namespace minmoves
