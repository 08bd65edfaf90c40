#include "check/process/spawn.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>

namespace minmoves {
namespace {

// Moves a new descriptor above those that the child is given, so that none overwrites another.
Descriptor lifted(int fd) {
  const Descriptor original(checked(fd, "cannot open a descriptor"));
  return Descriptor(checked(fcntl(fd, F_DUPFD_CLOEXEC, 10), "cannot open a descriptor"));
}

struct Pipe {
  Descriptor from, to;
  Pipe() {
    std::array<int, 2> ends{};
    checked(pipe(ends.data()), "cannot make a pipe");
    from = lifted(ends[0]);
    to = lifted(ends[1]);
  }
};

using Resource = decltype(RLIMIT_CORE);

// The program cannot raise this again.
void limit(Resource resource, rlim_t value) {
  rlimit limits{};
  getrlimit(resource, &limits);
  limits.rlim_cur = limits.rlim_max = std::min(value, limits.rlim_max);
  setrlimit(resource, &limits);
}

// A solution may ask for a deeper stack, as many do. The limit on memory covers that.
void give_stack(rlim_t bytes) {
  rlimit limits{};
  getrlimit(RLIMIT_STACK, &limits);
  limits.rlim_cur = std::min(bytes, limits.rlim_max);
  setrlimit(RLIMIT_STACK, &limits);
}

// What we have inherited, the program must not.
bool close_on_exec_from(std::size_t first) {
  constexpr long close_range_call = 436;  // older C libraries have no name for either
  constexpr unsigned only_on_exec = 1 << 2;
  return syscall(close_range_call, first, ~0U, only_on_exec) == 0;
}

// Runs in the child, and returns only if it fails. The parent has no other thread, so this may
// allocate.
void become(const Launch& launch, const std::array<int, 5>& descriptors) {
  setsid();  // away from the terminal and its signals
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  std::signal(SIGXFSZ, SIG_DFL);
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_FSIZE, max_file_mb << 20);
  give_stack(64 << 20);
  for (std::size_t i = 0; i < descriptors.size(); ++i) dup2(descriptors[i], static_cast<int>(i));
  if (chdir(launch.folder.c_str()) < 0) return;
  if (launch.sandbox) {
    if (!close_on_exec_from(descriptors.size()) || !enter(*launch.sandbox)) return;
    clearenv();
  }
  std::vector<std::string> environment = launch.environment;
  for (std::string& setting : environment) putenv(setting.data());
  std::vector<std::string> words = launch.arguments;
  std::vector<char*> argv(words.size() + 1);
  std::transform(words.begin(), words.end(), argv.begin(),
                 [](std::string& word) { return word.data(); });
  execvp(argv[0], argv.data());
}

}  // namespace

Child spawn(const Launch& launch) {
  Descriptor input = lifted(memfd_create("queries", 0));
  write_all(input.get(), launch.input, "cannot pass the queries on");
  lseek(input.get(), 0, SEEK_SET);
  const Descriptor null = lifted(open("/dev/null", O_RDWR));
  Pipe lines;
  Pipe errors;
  Pipe failure;  // closes on a successful exec

  const int nothing = null.get();
  std::array descriptors{nothing, errors.to.get(), errors.to.get(), nothing, nothing};
  if (launch.channel == Channel::standard) {
    descriptors = {input.get(), lines.to.get(), errors.to.get(), nothing, nothing};
  }
  if (launch.channel == Channel::apart) {
    descriptors = {nothing, lines.to.get(), lines.to.get(), input.get(), lines.to.get()};
  }

  const std::string what = "cannot start " + launch.arguments.front();
  const pid_t pid = checked(fork(), what);
  if (pid == 0) {
    become(launch, descriptors);
    const int cause = errno;
    _exit(write(failure.to.get(), &cause, sizeof cause) < 0 ? 126 : 127);
  }
  Descriptor in_proc(open(("/proc/" + std::to_string(pid)).c_str(), O_PATH | O_CLOEXEC));
  failure.to = Descriptor();
  if (int cause = 0; read(failure.from.get(), &cause, sizeof cause) > 0) {
    throw std::system_error(cause, std::generic_category(), what);
  }
  for (const Pipe* output : {&lines, &errors}) fcntl(output->from.get(), F_SETFL, O_NONBLOCK);
  return {pid, std::move(lines.from), std::move(errors.from), std::move(input), std::move(in_proc)};
}

}  // namespace minmoves
