#include "common/files/encoding.hpp"

#include <iconv.h>

#include <cstdint>
#include <optional>

#include "common/files/descriptor.hpp"

namespace minmoves {
namespace {

std::optional<std::string> utf8_from(const char* encoding, std::string bytes) {
  constexpr std::size_t most_growth = 3;
  iconv_t converter = iconv_open("UTF-8", encoding);
  checked(reinterpret_cast<std::intptr_t>(converter) == -1 ? -1 : 0,
          std::string("cannot decode ") + encoding);
  std::string text(most_growth * bytes.size(), 0);
  char* from = bytes.data();
  char* to = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &left, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace

Result<std::string> utf8_from_utf16(std::string bytes) {
  std::optional<std::string> text = utf8_from("UTF-16", std::move(bytes));
  if (!text) return error("it starts as UTF-16, but is cut off or is not valid UTF-16");
  return std::move(*text);
}

// Every byte has a meaning there.
std::string utf8_from_cp437(std::string bytes) { return *utf8_from("CP437", std::move(bytes)); }

}  // namespace minmoves
