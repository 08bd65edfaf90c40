// What a copy of a C or C++ solution calls to record its run, for the command and for the page.
// See README.md.
#pragma once

#include <stdio.h>

static inline void mm3609_open(char edge, int site) { dprintf(4, "\n\036\037#%c%d", edge, site); }
static inline void mm3609_close(void) { dprintf(4, "\n"); }

static inline int mm3609_test(int site, int is_true) {
  mm3609_open('>', site);
  dprintf(4, "\t%s\n", is_true ? "true" : "false");
  return is_true;
}

#ifndef __cplusplus

// It says `signed`, since a solution may have made `int` a macro.
// clang-format off
#define MM3609_VALUE(x) dprintf(4, _Generic((x),                                          \
    _Bool: "\t%d", short: "\t%d", signed: "\t%d", long: "\t%ld", long long: "\t%lld",    \
    unsigned: "\t%u", unsigned long: "\t%lu", unsigned long long: "\t%llu",              \
    float: "\t%.9g", double: "\t%.17g", default: "\t"), (x))
// clang-format on
#define MM3609_RESULT(site, x) (mm3609_open('>', site), MM3609_VALUE(x), mm3609_close())

#else

#include <exception>
#include <type_traits>

#define MM3609_VALUE(x) (::mm3609::put("\t"), ::mm3609::show(x))

namespace mm3609 {

template <class Type>
concept Number = std::is_arithmetic_v<Type> && sizeof(Type) <= sizeof(long long);

inline void put(const char* text) { dprintf(4, "%s", text); }

// By value, since a reference to a constant would need a definition, or a lambda's capture.
template <Number Type>
void show(Type value) {
  if constexpr (std::is_same_v<Type, bool>) {
    put(value ? "true" : "false");
  } else if constexpr (std::is_floating_point_v<Type>) {
    dprintf(4, "%.17g", static_cast<double>(value));
  } else if constexpr (std::is_signed_v<Type>) {
    dprintf(4, "%lld", static_cast<long long>(value));
  } else {
    dprintf(4, "%llu", static_cast<unsigned long long>(value));
  }
}

template <class Type>
  requires(!Number<Type>)
void show(const Type&) {}

// Marks the end of a `return`: with its value, if that comes after a comma, and else as it is
// destroyed. The value may be void, or a list in braces.
class Leaving {
 public:
  explicit Leaving(int site) : site_(site) {}

  template <Number Type>
  Type operator,(Type value) {
    mm3609_open('>', site_);
    MM3609_VALUE(value);
    mm3609_close();
    has_marked_ = true;
    return value;
  }

  ~Leaving() {
#if __cpp_exceptions
    if (std::uncaught_exceptions() > 0) return;
#endif
    if (has_marked_) return;
    mm3609_open('>', site_);
    mm3609_close();
  }

 private:
  int site_;
  bool has_marked_ = false;
};

}  // namespace mm3609

#endif
