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
  apart,     // descriptors 3 and 4; its standard input is empty and its standard output is dropped
};

struct Launch {
  std::vector<std::string> arguments;    // never passed through a shell
  std::vector<std::string> environment;  // NAME=value, on top of ours
  std::filesystem::path scratch;         // in a sandbox, the only place that it can write to
  std::filesystem::path folder;          // where it starts
  bool sandbox = false;                  // by bubblewrap, which also cuts off the network
  Channel channel = Channel::none;
  std::string input;
};

struct Child {
  pid_t pid;
  Descriptor lines;  // both are pipes that do not block
  Descriptor errors;
};

// Throws std::system_error if the program cannot be started.
Child spawn(const Launch& launch);

bool is_on_path(const std::string& program);

}  // namespace minmoves
