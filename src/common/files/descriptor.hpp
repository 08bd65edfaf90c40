// File descriptors that close themselves, and system calls that throw.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "common/files/interrupt.hpp"

namespace minmoves {

// Passes on the result of a system call, or throws "what: the cause".
template <class Int>
Int checked(Int result, const std::string& what) {
  if (result >= 0) return result;
  const int cause = errno;
  throw_if_interrupted();
  throw std::system_error(cause, std::generic_category(), what);
}

class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor() {
    if (fd_ >= 0) close(fd_);
  }

  int get() const { return fd_; }

 private:
  int fd_;
};

inline void write_all(int fd, std::string_view bytes, const std::string& what) {
  while (!bytes.empty()) {
    bytes.remove_prefix(
        static_cast<std::size_t>(checked(write(fd, bytes.data(), bytes.size()), what)));
  }
}

}  // namespace minmoves
