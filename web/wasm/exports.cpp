#include "exports.hpp"

EXPORT(reserve) char* reserve(std::size_t size) {
  minmoves::buffer.resize(size);
  return minmoves::buffer.data();
}

// Debian's 128-bit division is built with a stack protector, which its WASI library lacks.
extern "C" {
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
unsigned long __stack_chk_guard = 0x5EED;
void __stack_chk_fail() { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
}
