// walk.wasm: reads a query, and explains and draws its walk.
#include <fmt/format.h>

#include "claims/pasted_query.hpp"
#include "explain/draw.hpp"
#include "explain/explain.hpp"
#include "exports.hpp"
#include "query/number.hpp"
#include "text/quoting.hpp"

namespace minmoves {
namespace {

template <class Range, class Convert>
std::string json_array(const Range& range, Convert convert) {
  std::string text;
  for (const auto& element : range) text += (text.empty() ? "" : ",") + convert(element);
  return '[' + text + ']';
}

std::string view_in_json(std::string_view text, std::string_view framing) {
  const auto query = pasted_query(text);
  if (!query) return fmt::format(R"({{"error":{}}})", json_string(query.error().cause));
  const Trace back = trace(*query);
  const ExplorablePicture picture =
      draw_explorable(back, trace(pasted_query(framing).value_or(*query)));
  const auto cells = [](const TableRow& row) { return json_array(row, json_string); };
  return fmt::format(R"({{"query":{},"moves":{},"reason":{},"plane":{},"key":{},"rows":{}}})",
                     json_string(to_text(*query)),
                     back.reached() ? static_cast<int>(back.walk.moves.size()) : -1,
                     json_string(reason(*query, back.walk)), json_string(picture.plane),
                     json_string(picture.key), json_array(table_rows(back), cells));
}

}  // namespace

// Takes the text of a query, and that of the query whose grid it is drawn on.
EXPORT(view) const char* view() {
  return give_back(view_in_json(arguments().front(), arguments().back()));
}

}  // namespace minmoves
