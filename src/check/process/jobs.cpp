#include "check/process/jobs.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <vector>

#include "common/files/temporary.hpp"

namespace minmoves {
namespace {

using Jobs = std::map<std::size_t, Job>;

Jobs::iterator first_to_finish(Jobs& jobs) {
  std::vector<pollfd> pipes;
  for (const auto& [index, job] : jobs) pipes.push_back({job.pipe(), POLLIN, 0});
  while (poll(pipes.data(), pipes.size(), 100) <= 0) throw_if_interrupted();
  const auto ready = std::find_if(pipes.begin(), pipes.end(),
                                  [](const pollfd& pipe) { return pipe.revents != 0; });
  return std::next(jobs.begin(), ready - pipes.begin());
}

}  // namespace

Job::Job(const std::function<std::string()>& work) {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "cannot make a pipe");
  pipe_ = Descriptor(ends[0]);
  const Descriptor to_parent(ends[1]);
  pid_ = checked(fork(), "cannot start a job");
  if (pid_ != 0) return;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  try {
    // Otherwise a long result could wait for ever for a parent that is gone.
    pipe_ = Descriptor();
    write_all(to_parent.get(), work(), "cannot pass a result on");
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

// The signal lets a job remove its programs and files first.
Job::~Job() {
  if (pid_ == 0) return;
  kill(pid_, SIGTERM);
  pipe_ = Descriptor();
  wait_for_exit();
}

std::optional<std::string> Job::result() {
  std::string text;
  std::array<char, 1 << 16> bytes;
  for (ssize_t count = 0; (count = read(pipe(), bytes.data(), bytes.size())) > 0;)
    text.append(bytes.data(), static_cast<std::size_t>(count));
  throw_if_interrupted();
  return wait_for_exit() == 0 ? std::optional(text) : std::nullopt;
}

int Job::wait_for_exit() {
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  pid_ = 0;
  return status;
}

void do_jobs(std::size_t count, std::size_t at_once,
             const std::function<std::string(std::size_t)>& work,
             const std::function<void(std::size_t, const std::optional<std::string>&)>& on_result) {
  if (at_once == 1) {
    for (std::size_t index = 0; index < count; ++index) on_result(index, work(index));
    return;
  }
  // A job that is killed cannot remove its own files.
  const TemporaryFolder of_jobs;
  Jobs running;
  for (std::size_t next = 0; next < count || !running.empty();) {
    for (; next < count && running.size() < at_once; ++next)
      running.try_emplace(next, [&] {
        setenv("TMPDIR", of_jobs.path().c_str(), 1);
        return work(next);
      });
    const auto finished = first_to_finish(running);
    on_result(finished->first, finished->second.result());
    running.erase(finished);
  }
}

}  // namespace minmoves
