// Plain rows of text to queries, with vectors.
#pragma once

#include <hwy/highway.h>

#include <cstring>

#include "library/kernel/kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace minmoves {
namespace {

#if HWY_TARGET == HWY_SCALAR || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__

// Here every row is left to the general reader.
Scanned scan(const char* text, const char*, const PlainLayout&, std::uint32_t*, std::size_t) {
  return {0, text};
}

#else

namespace hn = hwy::HWY_NAMESPACE;

// A number's digits as values, aligned to the right behind zeros.
struct alignas(16) Digits {
  std::uint8_t values[16];
};

// Text is taken a window at a time. Finding all its stops first keeps that work out of the chain
// that leads from one row to the next.
constexpr std::size_t window = 8 * scan_group;  // no plain row is shorter than 8 bytes
constexpr std::size_t longest_row = 56;

// Sets a bit for each byte that is no digit, in whole blocks of 64.
HWY_INLINE void find_stops(const char* text, std::size_t size, std::uint8_t* bits) {
  constexpr hn::CappedTag<std::int8_t, 64> i8;
  for (std::size_t i = 0; i < (size + 63) / 64 * 64; i += hn::MaxLanes(i8)) {
    // The sum moves the digits to the ten lowest signed values.
    const auto bytes = hn::LoadU(i8, reinterpret_cast<const std::int8_t*>(text + i));
    hn::StoreMaskBits(i8, bytes + hn::Set(i8, 128 - '0') > hn::Set(i8, -128 + 9), bits + i / 8);
  }
}

HWY_INLINE void copy_digits(const char* end, std::size_t length, Digits& to) {
  static constexpr std::uint8_t keep[32] = {0, 0, 0, 0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
                                            0, 0, 0, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15};
  constexpr hn::FixedTag<std::uint8_t, 16> u8;
  const auto bytes = hn::LoadU(u8, reinterpret_cast<const std::uint8_t*>(end - 16));
  hn::Store(hn::And(bytes, hn::LoadU(u8, keep + length)), u8, to.values);
}

// The length of a row with its ending, or 0 if it is not plain. `stops` has a bit for each of its
// bytes that is no digit, and all bits from longest_row on.
HWY_INLINE std::size_t split_row(const char* row, std::uint64_t stops, const PlainLayout& layout,
                                 Digits* numbers) {
  std::size_t begin = 0;
  std::size_t end = 0;
  const auto next_stop = [&] {
    end = static_cast<std::size_t>(__builtin_ctzll(stops));
    stops &= stops - 1;
  };
  // The 000 of `1,000` may be no number of its own.
  const auto is_padded = [&] {
    return layout.separator == ',' && row[begin] == '0' && end - begin > 1;
  };
#pragma GCC unroll 4
  for (int column = 0; column < 4; ++column) {
    next_stop();
    const std::size_t length = end - begin;
    if (HWY_UNLIKELY(length - 1 > 8) && (length != 10 || row[begin] > '3')) return 0;
    if (HWY_UNLIKELY(column < 3 && row[end] != layout.separator)) return 0;
    if (HWY_UNLIKELY(column > 0 && is_padded())) return 0;
    copy_digits(row + end, length, numbers[layout.coordinate[column]]);
    begin = end + 1;
  }
  for (int column = 0; HWY_UNLIKELY(column < layout.extra); ++column) {
    if (row[end] != layout.separator) return 0;
    const std::uint64_t sign = row[begin] == '-' ? 1 : 0;
    stops &= stops - sign;
    next_stop();
    if (end == begin + sign || end >= longest_row || is_padded()) return 0;
    begin = end + 1;
  }
  if (HWY_LIKELY(row[end] == '\n')) return end + 1;
  return row[end] == '\r' && row[end + 1] == '\n' ? end + 2 : 0;
}

// May convert up to 15 numbers more than `count`.
HWY_INLINE void convert(const Digits* numbers, std::size_t count, std::uint32_t* values) {
  constexpr hn::CappedTag<std::uint32_t, 16> words;
  constexpr hn::Repartition<std::uint16_t, decltype(words)> halves;
  const auto four_digits = [&](auto digits) {
    const auto pairs =
        hn::ShiftRight<8>(hn::BitCast(halves, digits) * hn::Set(halves, 10 << 8 | 1));
    return hn::ShiftRight<16>(hn::BitCast(words, pairs) * hn::Set(words, 100 << 16 | 1));
  };
  const auto myriad = hn::Set(words, 10000);
  for (std::size_t i = 0; i < count; i += hn::MaxLanes(words)) {
    hn::Vec<decltype(words)> zeros, high, middle, low;
    hn::LoadInterleaved4(words, reinterpret_cast<const std::uint32_t*>(numbers + i), zeros, high,
                         middle, low);
    const auto value =
        (four_digits(high) * myriad + four_digits(middle)) * myriad + four_digits(low);
    hn::StoreU(value, words, values + i);
  }
}

HWY_FLATTEN Scanned scan(const char* text, const char* end, const PlainLayout& shared_layout,
                         std::uint32_t* queries, std::size_t most) {
  const PlainLayout layout = shared_layout;  // a copy that no store can alias stays in registers
  Digits numbers[4 * scan_group];
  std::uint8_t bits[window / 8 + 16];
  std::size_t rows = 0;
  for (bool plain = true; plain && text < end && rows + scan_group <= most;) {
    const auto size = HWY_MIN(window, static_cast<std::size_t>(end - text));
    find_stops(text, size + 64, bits);
    std::size_t at = 0;
    Digits* next = numbers;
    for (; at < size; next += 4) {
      std::uint64_t stops;
      std::memcpy(&stops, bits + at / 8, sizeof stops);
      const std::size_t length =
          split_row(text + at, stops >> at % 8 | ~0ULL << longest_row, layout, next);
      if (HWY_UNLIKELY(length == 0)) {
        plain = false;
        break;
      }
      at += length;
    }
    const auto count = static_cast<std::size_t>(next - numbers);
    convert(numbers, count, queries + 4 * rows);
    rows += count / 4;
    text += at;
  }
  return {rows, text};
}

#endif

}  // namespace
}  // namespace minmoves
HWY_AFTER_NAMESPACE();
