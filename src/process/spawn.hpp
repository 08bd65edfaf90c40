// Starting a program that is not trusted.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/descriptor.hpp"

namespace minmoves {

// Where a program finds its input and puts its lines.
enum class Channel {
  none,      // it has neither; its standard output joins its standard error
  standard,  // standard input and output
  apart,     // descriptors 3 and 4; its standard output and error join 4, and it has no input
};

struct Launch {
  std::vector<std::string> arguments;    // never passed through a shell
  std::vector<std::string> environment;  // NAME=value on top of ours, or NAME alone to unset it
  std::filesystem::path scratch;         // its TMPDIR
  std::filesystem::path folder;          // where it starts
  bool sandbox = false;                  // by bubblewrap, which also cuts off the network
  Channel channel = Channel::none;
  std::string input = {};
  std::filesystem::path cache = {};  // in a sandbox, it can write only here and in `scratch`
};

inline constexpr std::size_t max_file_mb = 256;

struct Child {
  pid_t pid;
  Descriptor lines;  // both are pipes that do not block
  Descriptor errors;
  Descriptor input;  // its offset shows how much the child has read
};

// Throws std::system_error if the program cannot be started.
Child spawn(const Launch& launch);

}  // namespace minmoves
