// Keeping users' text harmless where it is written.
#pragma once

#include <string>
#include <string_view>

namespace minmoves {

// For a terminal: control characters other than tabs become \xNN or \uNNNN, and broken UTF-8
// U+FFFD.
std::string printable(std::string_view text);

// Broken UTF-8 becomes U+FFFD.
std::string valid_utf8(std::string_view text);

// "FILE:LINE: text", or "FILE: text" for line 0.
std::string located(std::string_view file, std::size_t line, std::string_view text);

// For a message: in single quotes, and cut short if long.
std::string excerpt(std::string_view text);

// A JSON string, with its quotes. Broken UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

// `in_json` gives the JSON of each item.
template <class Items, class Convert>
std::string json_array(const Items& items, Convert in_json) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ",") + in_json(item);
  return '[' + text + ']';
}

// A cell of CSV that a spreadsheet shows as text, and never runs as a formula.
std::string csv_text(std::string_view text);

// One word for a POSIX shell, with no control character in it.
std::string shell_word(std::string_view text);

}  // namespace minmoves
