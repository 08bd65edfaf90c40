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

// The argument's parts, which have zero bytes between them.
inline std::vector<std::string_view> arguments() { return split(buffer, '\0'); }

inline int number_in(std::string_view argument) { return std::atoi(std::string(argument).c_str()); }

inline const char* give_back(std::string json) { return (buffer = std::move(json)).c_str(); }

}  // namespace minmoves

#ifdef __wasm__
#define EXPORT(name) extern "C" __attribute__((export_name(#name)))
#else
#define EXPORT(name) extern "C"
#endif
