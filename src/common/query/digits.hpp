// Runs of digits, eight bytes at a time. Every number of every row passes through here.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "common/text/strings.hpp"

namespace minmoves {
namespace digits {

// With the first byte lowest, and '0' taken from each, so that a digit is its value.
inline std::uint64_t load_eight(const char* text) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, text, sizeof bytes);
  if constexpr (std::endian::native == std::endian::big) bytes = __builtin_bswap64(bytes);
  return bytes ^ 0x3030303030303030;
}

// Nonzero in the first byte that is no digit, and zero in those before it.
inline std::uint64_t non_digits(std::uint64_t bytes) {
  return ((bytes + 0x7676767676767676) | bytes) & 0x8080808080808080;
}

// Joins neighbouring digits into pairs, pairs into fours, and fours into the whole.
inline std::uint64_t value_of_eight(std::uint64_t bytes) {
  bytes = (bytes * (10 << 8 | 1)) >> 8 & 0x00FF00FF00FF00FF;
  bytes = (bytes * (100 << 16 | 1)) >> 16 & 0x0000FFFF0000FFFF;
  return (bytes * (10000ULL << 32 | 1)) >> 32;
}

}  // namespace digits

// The index of the first byte from `at` on that is no digit, or the size of the text.
inline std::size_t digits_end(std::string_view text, std::size_t at) {
  for (; at + 8 <= text.size(); at += 8) {
    const std::uint64_t stops = digits::non_digits(digits::load_eight(&text[at]));
    if (stops != 0) return at + static_cast<std::size_t>(std::countr_zero(stops)) / 8;
  }
  while (at < text.size() && is_digit(text[at])) ++at;
  return at;
}

// Sets `word` if the text is digits that every reader takes alike: within 64 bits, with no leading
// zero, and with at most a ".0" after them.
[[gnu::always_inline]] inline bool read_plain_word(std::string_view text, std::uint64_t& word) {
  if (text.size() > 2 && text[text.size() - 2] == '.' && text.back() == '0') text.remove_suffix(2);
  constexpr std::string_view largest = "18446744073709551615";
  if (text.empty() || (text[0] == '0' && text.size() > 1)) return false;
  if (text.size() >= largest.size() && (text.size() > largest.size() || text > largest))
    return false;
  if (text.size() < 8) {
    word = 0;
    for (const char c : text) {
      if (!is_digit(c)) return false;
      word = 10 * word + static_cast<unsigned>(c - '0');
    }
    return true;
  }
  // The first group has from one to eight digits. Shifting out the bytes after them puts zeros in
  // front.
  const std::size_t head = (text.size() - 1) % 8 + 1;
  std::uint64_t bytes = digits::load_eight(text.data()) << 8 * (8 - head);
  std::uint64_t stops = digits::non_digits(bytes);
  word = digits::value_of_eight(bytes);
  for (std::size_t at = head; at < text.size(); at += 8) {
    bytes = digits::load_eight(&text[at]);
    stops |= digits::non_digits(bytes);
    word = word * 100'000'000 + digits::value_of_eight(bytes);
  }
  return stops == 0;
}

}  // namespace minmoves
