// Doing several jobs at once. Each gets a process, since a process can watch only one program.
#pragma once

#include <functional>
#include <string>

namespace minmoves {

// Does work(0) to work(count - 1), and passes each result to `on_result` as it comes. No job
// outlives the call. Throws if one cannot be started, or dies.
void do_jobs(std::size_t count, std::size_t at_once,
             const std::function<std::string(std::size_t)>& work,
             const std::function<void(std::size_t, const std::string&)>& on_result);

}  // namespace minmoves
