#include "check/process/jobs.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <list>
#include <vector>

#include "common/files/descriptor.hpp"
#include "common/files/interrupt.hpp"

namespace minmoves {
namespace {

// A copy of this process, which writes one result to a pipe.
class Job {
 public:
  Job(std::size_t index, const std::function<std::string(std::size_t)>& work) : index_(index) {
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
      write_all(to_parent.get(), work(index), "cannot pass a result on");
    } catch (...) {
      _exit(1);
    }
    _exit(0);
  }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // The signal lets a job remove its programs and files first.
  ~Job() {
    if (pid_ == 0) return;
    kill(pid_, SIGTERM);
    pipe_ = Descriptor();
    wait_for_exit();
  }

  std::size_t index() const { return index_; }
  int pipe() const { return pipe_.get(); }

  // Waits for all of it.
  std::string result() {
    std::string text;
    std::array<char, 1 << 16> bytes;
    for (ssize_t count = 0; (count = read(pipe(), bytes.data(), bytes.size())) > 0;)
      text.append(bytes.data(), static_cast<std::size_t>(count));
    throw_if_interrupted();
    if (wait_for_exit() != 0) throw std::runtime_error("a job died before it gave its verdict");
    return text;
  }

 private:
  int wait_for_exit() {
    int status = 0;
    while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
    }
    pid_ = 0;
    return status;
  }

  std::size_t index_;
  Descriptor pipe_;
  pid_t pid_ = 0;
};

std::list<Job>::iterator first_to_finish(std::list<Job>& jobs) {
  std::vector<pollfd> pipes;
  for (const Job& job : jobs) pipes.push_back({job.pipe(), POLLIN, 0});
  while (poll(pipes.data(), pipes.size(), 100) <= 0) throw_if_interrupted();
  const auto ready = std::find_if(pipes.begin(), pipes.end(),
                                  [](const pollfd& pipe) { return pipe.revents != 0; });
  return std::next(jobs.begin(), ready - pipes.begin());
}

}  // namespace

void do_jobs(std::size_t count, std::size_t at_once,
             const std::function<std::string(std::size_t)>& work,
             const std::function<void(std::size_t, const std::string&)>& on_result) {
  if (at_once == 1) {
    for (std::size_t index = 0; index < count; ++index) on_result(index, work(index));
    return;
  }
  const DeferInterrupts defer;
  std::list<Job> running;
  for (std::size_t next = 0; next < count || !running.empty();) {
    while (next < count && running.size() < at_once) running.emplace_back(next++, work);
    const auto finished = first_to_finish(running);
    on_result(finished->index(), finished->result());
    running.erase(finished);
  }
}

}  // namespace minmoves
