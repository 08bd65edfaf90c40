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
    "exec node --stack-size=50000 --max-old-space-size=$MEMORY_MB "
    "\"$BUILD_FOLDER/mm3609/driver.js\"";
inline constexpr std::string_view report_starts = "<--- Last few GCs|FATAL ERROR|# Fatal";
inline constexpr std::string_view out_of_memory =
    "out of memory|invalid size error|invalid array length";

inline constexpr Recorder recorder{
    .grammar = {.is_dynamic = true,
                .has_implied_semicolons = true,
                .has_destructured_parameters = true},
    .begin = "mm3609_mark('<', $id, [$values], (mm3609_name) => eval(mm3609_name))",
    .end = "mm3609_mark('>', $id, [$values], (mm3609_name) => eval(mm3609_name))",
    .value = "'$name',",
    .entry = "const $frame = mm3609_call(); $end; @",
    .condition = "mm3609_test($id, $begin, (@))",
    .result = " mm3609_result($id, $begin, (@))",
};

}  // namespace minmoves::node
