// Confining a stranger's program. Landlock limits its files, and seccomp closes what Landlock
// leaves open. Neither needs a privilege. docs/sandbox.md states the promise.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/text/result.hpp"

namespace minmoves {

using Paths = std::vector<std::filesystem::path>;

// A folder stands for all that is inside it. A path that does not exist is passed over.
struct Sandbox {
  Paths readable;  // besides the system's programs and libraries
  Paths writable;
  Paths listable = {};  // the names in these folders can be read, but not the files
  // A linker makes its output executable. The kernel cannot allow that for one folder alone, so
  // this is only for a build that runs no code of the solution.
  bool may_change_modes = false;
};

// Which generation of Landlock this kernel has, or why it has none.
Result<int> landlock_abi();

// The folder through which the sandbox lets a program read the path, if there is one.
std::optional<std::filesystem::path> open_folder_around(const std::filesystem::path& path,
                                                        const Sandbox& sandbox);

// Confines this process, and all that it starts, for good. On failure, errno has the cause.
[[nodiscard]] bool enter(const Sandbox& sandbox);

}  // namespace minmoves
