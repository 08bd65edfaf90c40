// A value, or the reason that there is none. The browser build cannot catch exceptions, so all of
// src/text returns its errors.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace minmoves {

struct Refusal {
  std::string cause;
};

template <class T>
class Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Refusal refusal) : refusal_(std::move(refusal)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *value_; }
  const T& operator*() const { return *value_; }
  const T* operator->() const { return &*value_; }
  const Refusal& refusal() const { return refusal_; }
  const std::string& cause() const { return refusal_.cause; }

 private:
  std::optional<T> value_;
  Refusal refusal_;
};

}  // namespace minmoves
