// Text is UTF-8, or UTF-16 where a byte order mark says so.
#pragma once

#include "common/text/result.hpp"

namespace minmoves {

inline bool has_mark_of_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

Result<std::string> utf8_from_utf16(std::string bytes);

// The names in a zip may be in this code page.
std::string utf8_from_cp437(std::string bytes);

}  // namespace minmoves
