// Text as UTF-8 with LF, from UTF-16 or from lines that end in CR alone.
#pragma once

#include <iconv.h>

#include <memory>
#include <optional>

#include "common/text/result.hpp"

namespace minmoves {

class Decoder {
 public:
  // Tells the encoding from the first bytes of a file: four, if it has that many before its first
  // LF.
  explicit Decoder(std::string_view head);

  // Whether decode() would return what it is given.
  bool changes_nothing() const { return !utf16_ && cr_ends_lines_ == false; }

  // The text of the file's next bytes, from its very first. No bytes mean its end.
  Result<std::string> decode(std::string_view bytes);

 private:
  Result<std::string> from_utf16(std::string_view bytes);

  std::unique_ptr<void, int (*)(iconv_t)> utf16_{nullptr, iconv_close};
  std::string undecoded_;              // half a character
  std::optional<bool> cr_ends_lines_;  // the first text decides
};

}  // namespace minmoves
