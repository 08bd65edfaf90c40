// What TypeScript shares with JavaScript.
#pragma once

#include "check/languages/language.hpp"

namespace minmoves::node {

// Turns a module into a script, since the driver must see what it does not export.
void adapt(Editor& editor);

inline bool reads_input(const Tokens& t) {
  return t.has("input (") || t.has_any("stdin readFileSync");
}

std::vector<std::string> required_files(const Tokens& tokens);

inline constexpr std::string_view run =
    "exec node --stack-size=50000 --max-old-space-size=$MEMORY_MB mm3609/driver.js";
inline constexpr std::string_view report_starts = "<--- Last few GCs|FATAL ERROR|# Fatal";
inline constexpr std::string_view out_of_memory =
    "out of memory|invalid size error|invalid array length";

}  // namespace minmoves::node
