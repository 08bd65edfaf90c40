#include "common/files/encoding.hpp"

#include "common/files/descriptor.hpp"
#include "common/text/strings.hpp"

namespace minmoves {

Decoder::Decoder(std::string_view head) {
  // Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
  const auto zeros_at = [&](std::size_t i) {
    return head.size() >= 4 && head[i] == 0 && head[i + 2] == 0 && head[1 - i] != 0;
  };
  const bool big = head.starts_with("\xFE\xFF") || zeros_at(0);
  const bool little = head.starts_with("\xFF\xFE") || zeros_at(1);
  if (!big && !little) return;
  void* const converter = iconv_open("UTF-8", big ? "UTF-16BE" : "UTF-16LE");
  checked(reinterpret_cast<std::intptr_t>(converter) == -1 ? -1 : 0, "cannot decode UTF-16");
  utf16_.reset(converter);
}

Result<std::string> Decoder::from_utf16(std::string_view bytes) {
  undecoded_ += bytes;
  std::string text(2 * undecoded_.size(), 0);
  char* from = undecoded_.data();
  char* to = text.data();
  std::size_t left = undecoded_.size();
  std::size_t room = text.size();
  const bool invalid = iconv(utf16_.get(), &from, &left, &to, &room) == SIZE_MAX && errno == EILSEQ;
  undecoded_.erase(0, undecoded_.size() - left);
  text.resize(text.size() - room);
  if (text.empty() && (invalid || (bytes.empty() && left > 0))) {
    return error("it starts as UTF-16, but is cut off or is not valid UTF-16");
  }
  return text;
}

Result<std::string> Decoder::decode(std::string_view bytes) {
  auto text = utf16_ ? from_utf16(bytes) : std::string(bytes);
  if (!text || text->empty()) return text;
  if (!cr_ends_lines_) {
    if (text->starts_with("\xEF\xBB\xBF")) text->erase(0, 3);
    // A CR at the very end may be the first half of a CRLF.
    cr_ends_lines_ = !contains(*text, "\n") && text->find('\r') < text->size() - 1;
  }
  if (*cr_ends_lines_) std::replace(text->begin(), text->end(), '\r', '\n');
  return text;
}

}  // namespace minmoves
