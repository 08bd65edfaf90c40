// The vector code, once for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace minmoves {

// What the plain rows of a table look like: four numbers within uint32_t, then `extra` integers
// that are not read, with one `separator` between them and LF or CRLF at the end.
struct PlainLayout {
  char separator;
  int extra;
  int coordinate[4];  // for each column, its place in (sx, sy, tx, ty)
};

struct Scanned {
  std::size_t rows;
  const char* end;
};

// How far `scan` may read before and after its text.
inline constexpr std::size_t scan_margin = 128;
// It stops when its output has room for fewer rows than this.
inline constexpr std::size_t scan_group = 256;

// The interface is raw pointers because the objects behind it must instantiate no shared inline
// function: the linker could hand their copy to a processor that cannot run it.
struct Kernel {
  const char* name;
  // Answers `count` queries, each four numbers in a row.
  void (*answer)(const std::uint32_t* queries, std::int32_t* answers, std::size_t count);
  // Reads plain rows up to the first other row, but no more than `most`.
  // The text ends in LF.
  Scanned (*scan)(const char* text, const char* end, const PlainLayout& layout,
                  std::uint32_t* queries, std::size_t most);
};

// The kernels that this processor can run, fastest first.
std::span<const Kernel* const> kernels();

}  // namespace minmoves
