// Plain rows of text to queries, with vectors.
#pragma once

#include <hwy/highway.h>

#include "kernel/kernel.hpp"

namespace minmoves {
namespace {

#if HWY_TARGET == HWY_SCALAR || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__

// Here every row is left to the general reader.
Scanned scan(const char* text, const char*, const Layout&, std::uint32_t*, std::size_t) {
  return {0, text};
}

#else

namespace hn = hwy::HWY_NAMESPACE;

// A number's digits as values, aligned to the right behind zeros.
struct alignas(16) Digits {
  std::uint8_t values[16];
};

// Bit i is set if text[i] is no digit.
HWY_INLINE std::uint64_t non_digits(const char* text) {
  constexpr hn::CappedTag<std::int8_t, 64> i8;
  std::uint64_t found = 0;
  for (std::size_t i = 0; i < 64; i += hn::MaxLanes(i8)) {
    // The sum moves the digits to the ten lowest signed values.
    const auto bytes = hn::LoadU(i8, reinterpret_cast<const std::int8_t*>(text + i));
    const auto other = bytes + hn::Set(i8, 128 - '0') > hn::Set(i8, -128 + 9);
    std::uint64_t part = 0;
    hn::StoreMaskBits(i8, other, reinterpret_cast<std::uint8_t*>(&part));
    found |= part << i;
  }
  return found;
}

HWY_INLINE void copy_digits(const char* end, std::size_t length, Digits& to) {
  static constexpr std::uint8_t keep[32] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
                                            15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
  constexpr hn::FixedTag<std::uint8_t, 16> u8;
  const auto bytes = hn::LoadU(u8, reinterpret_cast<const std::uint8_t*>(end - 16));
  hn::Store(hn::And(bytes, hn::LoadU(u8, keep + length)), u8, to.values);
}

// The start of the next row, or null if this one is not plain.
HWY_INLINE const char* split_row(const char* row, const Layout& layout, Digits* numbers) {
  std::uint64_t stops = non_digits(row);
  std::size_t begin = 0;
  std::size_t end = 0;
  const auto next_stop = [&] {
    end = stops == 0 ? 64 : static_cast<std::size_t>(__builtin_ctzll(stops));
    stops &= stops - 1;
  };
#pragma GCC unroll 4
  for (int column = 0; column < 4; ++column) {
    next_stop();
    const std::size_t length = end - begin;
    if (HWY_UNLIKELY(length - 1 > 8) && (length != 10 || row[begin] > '3')) return nullptr;
    if (HWY_UNLIKELY(column < 3 && row[end] != layout.separator)) return nullptr;
    copy_digits(row + end, length, numbers[layout.coordinate[column]]);
    begin = end + 1;
  }
  for (int column = 0; HWY_UNLIKELY(column < layout.extra); ++column) {
    if (row[end] != layout.separator) return nullptr;
    const std::uint64_t sign = row[begin] == '-' ? 1 : 0;
    stops &= stops - sign;
    next_stop();
    if (end == begin + sign || end >= 63) return nullptr;
    begin = end + 1;
  }
  if (HWY_LIKELY(row[end] == '\n')) return row + end + 1;
  return row[end] == '\r' && row[end + 1] == '\n' ? row + end + 2 : nullptr;
}

// `count` is a multiple of 16.
HWY_INLINE void convert(const Digits* numbers, std::size_t count, std::uint32_t* values) {
  constexpr hn::CappedTag<std::uint32_t, 16> words;
  constexpr hn::Repartition<std::uint16_t, decltype(words)> halves;
  const auto four_digits = [&](auto digits) {
    const auto pairs = hn::ShiftRight<8>(hn::BitCast(halves, digits) * hn::Set(halves, 10 << 8 | 1));
    return hn::ShiftRight<16>(hn::BitCast(words, pairs) * hn::Set(words, 100 << 16 | 1));
  };
  const auto myriad = hn::Set(words, 10000);
  for (std::size_t i = 0; i < count; i += hn::MaxLanes(words)) {
    hn::Vec<decltype(words)> zeros, high, middle, low;
    hn::LoadInterleaved4(words, reinterpret_cast<const std::uint32_t*>(numbers + i), zeros, high,
                         middle, low);
    const auto value = (four_digits(high) * myriad + four_digits(middle)) * myriad + four_digits(low);
    hn::StoreU(value, words, values + i);
  }
}

HWY_FLATTEN Scanned scan(const char* text, const char* end, const Layout& shared_layout,
                         std::uint32_t* queries, std::size_t most) {
  const Layout layout = shared_layout;  // a copy that no store can alias stays in registers
  Digits numbers[4 * scan_group] = {};
  std::size_t rows = 0;
  for (std::size_t n = scan_group; n == scan_group && rows < most; rows += n) {
    for (n = 0; n < scan_group && text < end; ++n) {
      const char* next = split_row(text, layout, numbers + 4 * n);
      if (next == nullptr) break;
      text = next;
    }
    if (n > 0) convert(numbers, 4 * scan_group, queries + 4 * rows);
  }
  return {rows, text};
}

#endif

}  // namespace
}  // namespace minmoves
