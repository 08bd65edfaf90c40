// What the page calls: it writes a query into a buffer, and gets JSON back.
#include <fmt/core.h>

#include "explain/draw.hpp"
#include "explain/explain.hpp"
#include "query/query.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

template <class Range, class Convert>
std::string json_array(const Range& range, Convert convert) {
  std::string text;
  for (const auto& element : range) text += (text.empty() ? "" : ",") + convert(element);
  return '[' + text + ']';
}

std::string view_in_json(std::string_view text) {
  const auto query = parse_query(text);
  if (!query) return fmt::format(R"({{"error":{}}})", json_string(query.cause()));
  const Trace back = trace(*query);
  const auto cells = [](const TableRow& row) { return json_array(row, json_string); };
  return fmt::format(R"({{"query":{},"moves":{},"reason":{},"picture":{},"rows":{}}})",
                     json_string(to_text(*query)),
                     back.reached() ? static_cast<int>(back.walk.moves.size()) : -1,
                     json_string(reason(*query, back.walk)), json_string(draw(back, true)),
                     json_array(table_rows(back), cells));
}

std::string buffer;

}  // namespace

extern "C" char* reserve(std::size_t size) {
  buffer.resize(size);
  return buffer.data();
}

// Ends with a zero byte.
extern "C" const char* view() {
  buffer = view_in_json(buffer);
  return buffer.c_str();
}

}  // namespace minmoves

// Debian's 128-bit division is built with a stack protector, which its WASI library lacks.
extern "C" {
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
unsigned long __stack_chk_guard = 0x5EED;
void __stack_chk_fail() { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
}
