// Doing several jobs at once. Each gets a process, since a process can watch only one program.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/files/descriptor.hpp"

namespace minmoves {

// A copy of this process, which does some work and passes one result back. It ends with this
// object.
class Job {
 public:
  explicit Job(const std::function<std::string()>& work);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  int pipe() const { return pipe_.get(); }

  // Waits for all of it. Nothing, if the job dies.
  std::optional<std::string> result();

 private:
  int wait_for_exit();

  Descriptor pipe_;
  pid_t pid_ = 0;
};

// Does work(0) to work(count - 1), and passes each result to `on_result` as it comes; or nothing,
// for a job that died. No job outlives the call. Throws if one cannot be started.
void do_jobs(std::size_t count, std::size_t at_once,
             const std::function<std::string(std::size_t)>& work,
             const std::function<void(std::size_t, const std::optional<std::string>&)>& on_result);

}  // namespace minmoves
