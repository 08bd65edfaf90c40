// The system calls that a sandbox refuses, since Landlock does not limit them.
#pragma once

namespace minmoves {

// For this process, and all that it starts. On failure, errno has the cause.
[[nodiscard]] bool filter_system_calls(int landlock_abi, bool may_change_modes);

}  // namespace minmoves
