// Starting a program that is not trusted.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "check/process/sandbox.hpp"
#include "common/files/descriptor.hpp"

namespace minmoves {

// Where a program finds its input and puts its lines.
enum class Channel {
  none,      // it has neither; its standard output joins its standard error
  standard,  // standard input and output
  apart,     // descriptors 3 and 4; its standard output and error join 4, and it has no input
};

struct Launch {
  std::vector<std::string> arguments;  // never passed through a shell
  // NAME=value, or NAME alone to unset it. Outside a sandbox, these come on top of ours.
  std::vector<std::string> environment;
  std::filesystem::path scratch;  // holds all that it may write; empty, if that has no limit
  std::filesystem::path folder;   // where it starts
  std::optional<Sandbox> sandbox = {};
  Channel channel = Channel::none;
  std::string input = {};
};

inline constexpr std::size_t max_file_mb = 256;

struct Child {
  pid_t pid;
  Descriptor lines;  // both are pipes that do not block
  Descriptor errors;
  Descriptor input;  // its offset shows how much the child has read
  // While this is open, the kernel keeps the folder of /proc that the child's sandbox lets it read.
  Descriptor own_folder_in_proc;
};

// Throws std::system_error if the program cannot be started.
Child spawn(const Launch& launch);

}  // namespace minmoves
