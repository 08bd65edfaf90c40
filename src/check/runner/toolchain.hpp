// What a sandbox must open, so that programs which are installed outside the system's folders run.
#pragma once

#include <string_view>

#include "check/process/spawn.hpp"

namespace minmoves {

// A setting for the environment, with which pyenv reads the .python-version of the current folder.
std::string choice_of_python();

// Lets a sandboxed launch run these programs, which have spaces between them, and gives it its
// PATH.
void allow_programs(Launch& launch, std::string_view programs);

// The same for a command of the shell. It may read the files that its words name, and the entries
// of the current folder that are not hidden.
void allow_command(Launch& launch, std::string_view command);

}  // namespace minmoves
