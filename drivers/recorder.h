// What a copy of a C or C++ solution calls to record its run, for the command and for the page.
// See README.md. The macros say `signed`, since a solution may have made `int` a macro.
#pragma once

#include <stdio.h>

static inline int mm3609_call(void) {
  static int calls = 0;
  return calls++;
}

static inline void mm3609_put(const char* text) { dprintf(4, "%s", text); }

static inline void mm3609_open(char edge, int site, int frame) {
  dprintf(4, "\n\036\037#%c%d %d", edge, site, frame);
}

static inline int mm3609_test(int site, int frame, int is_true) {
  mm3609_open('>', site, frame);
  mm3609_put(is_true ? "\ttrue\n" : "\tfalse\n");
  return is_true;
}

enum { mm3609_longest = 4 };  // of an array that is shown

#ifndef __cplusplus

static inline void mm3609_array(const void* items, size_t size, size_t size_of_each) {
  if (size_of_each == 0 || size > mm3609_longest * size_of_each) return;
  for (size_t i = 0; i < size / size_of_each; ++i) {
    dprintf(4, "%s%lld", i == 0 ? "{" : ", ",
            size_of_each == sizeof(int) ? ((const int*)items)[i] : ((const long long*)items)[i]);
  }
  mm3609_put("}");
}

static inline void mm3609_no_record(int unused, ...) { (void)unused; }

// clang-format off
#define MM3609_NUMBER(x, otherwise) dprintf(4, _Generic((x),                          \
    _Bool: "%d", short: "%d", signed: "%d", long: "%ld", long long: "%lld",           \
    unsigned: "%u", unsigned long: "%lu", unsigned long long: "%llu",                 \
    float: "%.9g", double: "%.17g", default: (otherwise)), (x))

// After a comma, an array has become a pointer.
#define MM3609_ARRAY(x) mm3609_array(                                                 \
    _Generic((x), signed*: (x), long*: (x), long long*: (x), default: 0), sizeof(x),  \
    __builtin_types_compatible_p(__typeof__(x), __typeof__((void)0, (x))) ? 0 :       \
    _Generic((x), signed*: sizeof(signed), long*: sizeof(long), long long*: 8, default: 0))

// The further arguments pair each type of structure with the function that shows it.
#define MM3609_VALUE(x, ...) (mm3609_put("\t"), MM3609_NUMBER(x, ""), MM3609_ARRAY(x), \
    _Generic((x), __VA_ARGS__ default: mm3609_no_record)(0, (x)))
// clang-format on

#define MM3609_FIELD(x) (mm3609_put(mm3609_gap), MM3609_NUMBER(x, "…"), mm3609_gap = ", ")
#define MM3609_POINTS(x) ((x) != NULL)

#else

#include <array>
#include <exception>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#define MM3609_VALUE(x, ...) (mm3609_put("\t"), ::mm3609::show(x))
#define MM3609_POINTS(x) ::mm3609::points(x)

// Only the library's own types are looked into, since any other could run the solution's code.
namespace mm3609 {

template <class Type>
concept Number = std::is_arithmetic_v<Type> && sizeof(Type) <= sizeof(long long);

// By value, since a reference to a constant would need a definition, or a lambda's capture.
template <Number Type>
void show(Type value) {
  if constexpr (std::is_same_v<Type, bool>) {
    mm3609_put(value ? "true" : "false");
  } else if constexpr (std::is_floating_point_v<Type>) {
    dprintf(4, "%.17g", static_cast<double>(value));
  } else if constexpr (std::is_signed_v<Type>) {
    dprintf(4, "%lld", static_cast<long long>(value));
  } else {
    dprintf(4, "%llu", static_cast<unsigned long long>(value));
  }
}

// The first argument is there so that each of the others can follow a comma.
template <class... Types>
void show_fields(int, const Types&... fields) {
  if constexpr (sizeof...(Types) > 0 && (Number<Types> && ...)) {
    const char* gap = "{";
    ((mm3609_put(std::exchange(gap, ", ")), show(fields)), ...);
    mm3609_put("}");
  }
}

template <class Type>
void show_items(const Type* items, std::size_t count) {
  if constexpr (Number<Type>) {
    if (count > mm3609_longest) return;
    mm3609_put("{");
    for (std::size_t i = 0; i < count; ++i) mm3609_put(i == 0 ? "" : ", "), show(items[i]);
    mm3609_put("}");
  }
}

template <class Type>
  requires(!Number<Type>)
void show(const Type& value) {
  if constexpr (std::is_bounded_array_v<Type>) {
    show_items(+value, std::extent_v<Type>);
  } else if constexpr (requires { value.mm3609_show(); }) {
    value.mm3609_show();
  }
}

template <class First, class Second>
void show(const std::pair<First, Second>& pair) {
  show_fields(0, pair.first, pair.second);
}

template <class... Types>
void show(const std::tuple<Types...>& tuple) {
  std::apply([](const auto&... fields) { show_fields(0, fields...); }, tuple);
}

template <class Type, std::size_t count>
void show(const std::array<Type, count>& items) {
  show_items(items.data(), count);
}

template <class Type>
  requires(!std::is_same_v<Type, bool>)
void show(const std::vector<Type>& items) {
  show_items(items.data(), items.size());
}

template <class Type>
bool points(const Type& value) {
  if constexpr (std::is_pointer_v<Type>) return value != nullptr;
  return std::is_array_v<Type>;
}

// Marks the end of a `return`: with its value, if that comes after a comma, and else as it is
// destroyed. The value may be void, or a list in braces. `Result` is void where it is deduced.
template <class Result = void>
class Leaving {
 public:
  Leaving(int site, int frame) : site_(site), frame_(frame) {}

  template <Number Type>
  Type operator,(Type value) {
    if constexpr (Number<Result>) {
      mark(static_cast<Result>(value));
    } else if constexpr (std::is_void_v<Result>) {
      mark(value);
    }
    return value;
  }

  template <class Type, class Bare = std::remove_cvref_t<Type> >
    requires(!Number<Bare> && (std::is_void_v<Result> || std::is_same_v<Result, Bare>))
  Type&& operator,(Type&& value) {
    mark(value);
    return std::forward<Type>(value);
  }

  ~Leaving() {
#if __cpp_exceptions
    if (std::uncaught_exceptions() > 0) return;
#endif
    if (!has_marked_) mark(nullptr);
  }

 private:
  template <class Type>
  void mark(const Type& value) {
    mm3609_open('>', site_, frame_);
    MM3609_VALUE(value, );
    mm3609_put("\n");
    has_marked_ = true;
  }

  int site_;
  int frame_;
  bool has_marked_ = false;
};

}  // namespace mm3609

#endif
