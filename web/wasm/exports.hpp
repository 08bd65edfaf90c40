// How a script calls a module: it writes text into reserve(size), calls a function, and reads the
// JSON that this returns, up to a zero byte.
#pragma once

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/strings.hpp"

namespace minmoves {

inline std::string buffer;

// The text holds names and values in turn, with a zero byte after each. One that is absent is
// empty.
inline std::string_view argument(std::string_view name) {
  const std::vector<std::string_view> parts = split(buffer, '\0');
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    if (parts[i] == name) return parts[i + 1];
  }
  return "";
}

inline int number_argument(std::string_view name) {
  return std::atoi(std::string(argument(name)).c_str());
}

inline const char* give_back(std::string json) { return (buffer = std::move(json)).c_str(); }

}  // namespace minmoves

#ifdef __wasm__
#define EXPORT(name) extern "C" __attribute__((export_name(#name)))
#else
#define EXPORT(name) extern "C"
#endif
