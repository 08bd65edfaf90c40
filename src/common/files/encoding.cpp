#include "common/files/encoding.hpp"

#include <iconv.h>

#include <cstdint>

#include "common/files/descriptor.hpp"

namespace minmoves {

Result<std::string> utf8_from_utf16(std::string bytes) {
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  checked(reinterpret_cast<std::intptr_t>(converter) == -1 ? -1 : 0, "cannot decode UTF-16");
  std::string text(2 * bytes.size(), 0);
  char* from = bytes.data();
  char* to = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &left, &to, &room);
  iconv_close(converter);
  if (left > 0) return error("it starts as UTF-16, but is cut off or is not valid UTF-16");
  text.resize(text.size() - room);
  return text;
}

}  // namespace minmoves
