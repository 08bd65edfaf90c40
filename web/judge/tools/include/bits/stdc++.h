// GCC's header of all headers, which solutions count on and this compiler's library lacks.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// These take seconds more to compile, so they come in only after a name was not found.
#ifdef MM3609_RARE_HEADERS
#include <any>
#include <bitset>
#include <charconv>
#include <chrono>
#include <complex>
#include <expected>
#include <flat_map>
#include <flat_set>
#include <format>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <list>
#include <memory>
#include <memory_resource>
#include <numbers>
#include <print>
#include <random>
#include <ranges>
#include <regex>
#include <span>
#include <sstream>
#include <valarray>
#include <variant>
#endif

namespace std {

template <class Integer>
constexpr Integer __gcd(Integer a, Integer b) {
  return b == 0 ? a : __gcd<Integer>(b, a % b);
}

template <class Integer>
constexpr Integer __lg(Integer n) {
  return 63 - __builtin_clzll(n);
}

}  // namespace std
